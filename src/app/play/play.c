#include "app/play/play.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "model/words.h"

#include <stdlib.h>
#include <string.h>

/* Far more than anyone will watch, and few enough for a record at any coordinates. */
enum { MOST_PLIES = 200000 };

/* In line mode a replay waits for its listener. */
static void wait_for_listener(Play *play) {
    play->playback.running &= play->app->profile.on_display || !play_replaying(play);
}

static void begin(Play *play, const Round *round) {
    *play->round = *round;
    *play = (Play){play->app, play->round, play->round, .board_number = ++play->app->last_number,
                   .aids.cursor = round->game.geometry.home};
    round_conclude(play->round); /* it may have ended just before a crash */
    play_settle(play);
    play_run(play, true);
}

Play *play_open(App *app, const ScreenType *type, size_t size, const Round *round) {
    Play *play = app_push(app, type, size)->state;
    *play = (Play){app, .round = allocate(1, sizeof(Round))};
    begin(play, round);
    return play;
}

Play play_above(const Play *below) {
    Play play = *below;
    play.playback = (Playback){0};
    return play;
}

static void free_captions(Playback *playback) {
    text_free(&playback->caption);
    strings_free(&playback->captions_read);
}

void play_replace_round(Play *play, const Round *round) {
    const bool keeps_analysis = play->aids.analysis && !round_has_stakes(round);
    Prompt *prompt = &play->app->prompt;
    round_free(play->round);
    free_captions(&play->playback);
    /* A question outlasts the round, or its answer would be taken for a move in the next. */
    prompt->open &= prompt->answer != NULL;
    app_tell(play->app, "");
    begin(play, round);
    wait_for_listener(play);
    play->aids.analysis = keeps_analysis;
}

void play_enter(Screen *screen) {
    wait_for_listener(screen->state);
}

void play_close(Screen *screen) {
    Play *play = screen->state;
    if (!play->looks_back) {
        round_free(play->round);
        free(play->round);
    }
    free_captions(&play->playback);
}

bool play_prepare(Screen *screen) {
    const Round *own = ((const Play *)screen->state)->real_round;
    return round_series(own)->prepare != NULL && round_series(own)->prepare(own);
}

bool play_replaying(const Play *play) {
    return play->round->is_replay || play->looks_back;
}

bool play_spectating(const Play *play) {
    return play_replaying(play) || setup_role(&play->round->game.setup) == ROLE_NONE;
}

bool play_awaits_move(const Play *play) {
    return !play_replaying(play) && !play->playback.finishing &&
           game_human_to_move(&play->round->game) && round_state(play->round) == ROUND_OPEN;
}

OwnKeys play_own_keys(const Play *play) {
    const Controls *controls = &play->round->game.setup.type->controls;
    return controls->keys_on_move != NULL && play_awaits_move(play)
               ? (OwnKeys){controls->keys_on_move, controls->keys.count}
               : controls->keys;
}

bool play_is_explained(const Play *play) {
    return play->round->game.setup.type->explain != NULL;
}

bool play_has_coach(const Play *play) {
    const Setup *setup = &play->round->game.setup;
    return setup->type->opponents != NULL && setup_role(setup) == ROLE_FIRST &&
           !play_spectating(play) && round_refusal(play->round, ACTION_COACH) == NULL;
}

Scene play_scene(const Play *play) {
    const Game *game = &play->round->game;
    const PlayerAids *aids = &play->aids;
    const Round *own = play->real_round;
    return (Scene){
        .game = game,
        .viewer = play_spectating(play) ? ROLE_NONE : setup_role(&game->setup),
        .seen_from = round_solver(own),
        .board_is_shown = play->round->profile->on_display,
        .awaits_move = play_awaits_move(play),
        .analysis = aids->analysis,
        .coached = play_has_coach(play) && !play->round->profile->coach_is_off && !game_over(game),
        .in_level = round_has_stakes(play->round),
        .is_secret = own->level.kind->keeps_secret && round_state(own) == ROUND_OPEN,
        .plays_for_draw = play->round->asks_for_draw,
        .has_cursor = aids->pencilling ||
                      (play_awaits_move(play) && notation_of(game, game->ply)->uses_cursor),
        .cursor = aids->cursor,
        .pencil = &own->attempt.pencil,
        .considering = aids->considering,
        .considered = aids->considered,
        .hint_step = aids->hint_step,
        .hint = aids->hint};
}

Coaching play_coaching(const Play *play) {
    const Scene scene = play_scene(play);
    return scene.coached ? scene.game->setup.type->opponents->coach(&scene)
                         : (Coaching){"", .text = ""};
}

bool play_can_advance(const Play *play) {
    const Game *game = &play->round->game;
    const bool full = game->last_turn == 0 && game->count >= MOST_PLIES;
    return game->ply < game->count || !(play_replaying(play) || game_over(game) || full);
}

bool play_can_resign(const Play *play) {
    return round_flow(play->round)->resign != NULL && !play_spectating(play) &&
           round_state(play->round) == ROUND_OPEN;
}

EnterOffer play_way_on(const Play *play) {
    return play->looks_back ? (EnterOffer){0} : round_flow(play->round)->offer_enter(play->round);
}

bool play_is_decided(const Play *play) {
    return play_way_on(play).step != NEXT_NOTHING;
}

bool play_can_play_on(const Play *play) {
    return play_way_on(play).step == NEXT_LEVEL && !round_has_stakes(play->round) &&
           game_can_go_on(&play->round->game) && !play->round->attempt.is_resigned;
}

Footnote play_footnote(const Play *play) {
    const Game *game = &play->round->game;
    const bool due = game_over(game) && !play->looks_back && !round_has_stakes(play->round);
    if (!due || game->setup.type->endless == NULL) {
        return (Footnote){0};
    }
    const Footnote footnote = game->setup.type->endless->footnote(game);
    const bool is_wanted = play->round->start_was_given || play->aids.analysis;
    return (Footnote){is_wanted ? footnote.text : NULL, footnote.replay};
}

void play_run(Play *play, bool wanted) {
    play->playback.running = wanted && play_spectating(play) && play_can_advance(play);
    play->playback.count_at_start = play->round->game.count;
}

/* A note is about its own position alone. Past the last, the game speaks for itself. */
Phrase play_caption(const Play *play) {
    const Game *game = &play->round->game;
    const Scene scene = play_scene(play);
    const bool is_commented =
        game->note_count > 0 && game->notes[game->note_count - 1].ply >= game->ply;
    return is_commented || game_over(game) ? _(game_note(game, game->ply))
                                           : scene_say(&scene, TOPIC_CAPTION);
}

static void renew_caption(Play *play) {
    enum { LETTERS_A_BEAT = 10 };
    Playback *playback = &play->playback;
    Phrase caption = play_spectating(play) ? play_caption(play) : "";
    if (strcmp(caption, text_string(&playback->caption)) == 0) {
        return;
    }
    const bool is_note = *game_note(&play->round->game, play->round->game.ply) != '\0';
    const bool is_news = !strings_have(&playback->captions_read, caption);
    text_set(&playback->caption, caption);
    playback->unread = is_news ? unicode_width(caption) / LETTERS_A_BEAT : 0;
    playback->waits = false;
    if (is_news && !is_note) {
        strings_add(&playback->captions_read, caption);
    }
}

void play_settle(Play *play) {
    const GameType *type = play->round->game.setup.type;
    if (type->controls.home != NULL) {
        play->aids.cursor = type->controls.home(&play->round->game);
    }
    play->aids.considering = false;
    play->aids.hint_step = HINT_NONE;
    play->aids.looking = false;
    play->aids.pencilling = false;
    play->playback.running &= play_spectating(play) && play_can_advance(play);
    play->playback.finishing &= !play_is_decided(play);
    renew_caption(play);
    if (!play_replaying(play)) {
        round_save(play->round);
    }
}

void play_move(Play *play, Move move) {
    Phrase fault = game_check(&play->round->game, move);
    if (fault != NULL) {
        app_tell(play->app, phrase(_("Not allowed: %s."), fault));
        return;
    }
    if (play_scene(play).has_cursor) {
        play->aids.cursor = move_place(move);
    }
    round_play(play->round, move);
    play_settle(play);
}
