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

Play *play_open(App *app, const ScreenType *type, const Round *round) {
    Play *play = app_push(app, type, sizeof(Play))->state;
    *play = (Play){app, .round = allocate(1, sizeof(Round))};
    begin(play, round);
    return play;
}

Play play_above(const Play *below) {
    Play play = *below;
    play.playback = (Playback){.speed_notches = below->playback.speed_notches};
    return play;
}

void play_replace_round(Play *play, const Round *round) {
    const bool keeps_analysis = play->aids.analysis && !round_has_stakes(round);
    Prompt *prompt = &play->app->prompt;
    round_free(play->round);
    text_free(&play->playback.caption);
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
    text_free(&play->playback.caption);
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

bool play_has_coach(const Play *play) {
    const Setup *setup = &play->round->game.setup;
    return setup->type->opponents != NULL && setup_role(setup) == ROLE_FIRST &&
           !play_spectating(play) && round_refusal(play->round, ACTION_COACH) == NULL;
}

Scene play_scene(const Play *play) {
    const Game *game = &play->round->game;
    const PlayerAids *aids = &play->aids;
    const Round *own = play->real_round;
    return (Scene){.game = game,
                   .viewer = play_spectating(play) ? ROLE_NONE : setup_role(&game->setup),
                   .seen_from = round_solver(own),
                   .board_is_shown = play->round->profile->on_display,
                   .awaits_move = play_awaits_move(play),
                   .analysis = aids->analysis,
                   .coached = play_has_coach(play) && !play->round->profile->coach_is_off &&
                              !play->playback.finishing && !game_over(game),
                   .has_cursor = aids->pencilling || (play_awaits_move(play) &&
                                                      notation_of(game, game->ply)->uses_cursor),
                   .cursor = aids->cursor,
                   .pencil = &own->attempt.pencil,
                   .considering = aids->considering,
                   .considered = aids->considered,
                   .hint_step = aids->hint_step,
                   .hint = aids->hint,
                   .encore = play->playback.encore};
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

EnterOffer play_way_on(const Play *play) {
    return play->looks_back ? (EnterOffer){0} : round_flow(play->round)->offer_enter(play->round);
}

bool play_is_decided(const Play *play) {
    return play_way_on(play).step != NEXT_NOTHING;
}

bool play_can_play_on(const Play *play) {
    return play_way_on(play).step == NEXT_LEVEL && !round_has_stakes(play->round) &&
           game_can_go_on(&play->round->game);
}

Footnote play_footnote(const Play *play) {
    const Game *game = &play->round->game;
    const bool due = game_over(game) && !play->looks_back && !round_has_stakes(play->round);
    return due && game->setup.type->endless != NULL ? game->setup.type->endless->footnote(game)
                                                    : (Footnote){0};
}

void play_run(Play *play, bool wanted) {
    play->playback.running = wanted && play_spectating(play) && play_can_advance(play);
    play->playback.count_at_start = play->round->game.count;
}

/* A record's latest note stands until its next. Without notes, the game speaks for itself. */
static Phrase caption_of(const Play *play) {
    const Game *game = &play->round->game;
    const Scene scene = play_scene(play);
    const char *note = _(game_latest_note(game));
    return *note != '\0' || game_over(game) ? note : scene_say(&scene, TOPIC_CAPTION);
}

/* While a game runs, its own caption waits until the last has been read. A note does not wait. */
static void renew_caption(Play *play) {
    enum { LETTERS_A_BEAT = 12 };
    Playback *playback = &play->playback;
    if (playback->running && playback->unread > 0 &&
        *game_note(&play->round->game, play->round->game.ply) == '\0') {
        return;
    }
    Phrase caption = play_spectating(play) ? caption_of(play) : "";
    if (strcmp(caption, text_string(&playback->caption)) != 0) {
        text_set(&playback->caption, caption);
        playback->unread = unicode_width(caption) / LETTERS_A_BEAT;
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
    play->playback.encore = 0;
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
    const GameType *type = play->round->game.setup.type;
    if (type->shows_win != NULL) {
        play->playback.winning_moves =
            type->shows_win(&play->round->game, move) ? play->playback.winning_moves + 1 : 0;
    }
    round_play(play->round, move);
    play_settle(play);
}
