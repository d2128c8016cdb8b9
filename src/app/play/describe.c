#include "app/play/describe.h"

#include "app/play/pencil.h"
#include "app/play/playback.h"
#include "app/play/way_on.h"
#include "levels/sources/twin.h"
#include "model/look.h"
#include "model/place.h"
#include "model/words.h"

/* The position after the move that is to be framed as the one that lost; or 0. */
static int32_t blamed_ply(const Play *play, const Scene *scene) {
    const Round *round = play->round;
    if (round->attempt.shown_mistake_ply > 0 && !round->attempt.guided) {
        return round->attempt.shown_mistake_ply;
    }
    const bool lost =
        game_over(scene->game) && !role_wins(scene->viewer, scene->game->result) &&
        (scene->game->result != RESULT_DRAW || role_wins(scene->viewer, round->slipped_from));
    return lost && !play->looks_back && round_state(round) != ROUND_SET_BACK ? round->losing_ply
                                                                             : 0;
}

static void show_position(const Play *play, bool points_out_move, View *view) {
    const Game *game = &play->round->game;
    const PlayerAids *aids = &play->aids;
    PlayView *shown = &view->play;
    Scene scene = play_scene(play);
    scene.points_out_move =
        points_out_move || play->round->attempt.shown_mistake_ply > 0 || play_can_finish(play);
    const int32_t blamed = blamed_ply(play, &scene);
    if (blamed > 0) {
        scene.has_blame = true;
        scene.blame = notation_of(game, blamed - 1)->where(game, blamed - 1);
    }
    *shown = (PlayView){
        .looking = aids->looking || aids->pencilling,
        .spectating = play_spectating(play),
        .concluded = play_is_decided(play),
        .running = play->playback.running,
        .plies_a_second = play_plies_a_second(play),
        .usual_speed = play_has_usual_speed(play),
        .step_seconds = play_step_seconds(play),
    };
    view_show_scene(view, scene);
    if (shown->looking) {
        shown->scene.focus = aids->looking ? aids->look : aids->cursor;
    }
    if (!shown->spectating && !aids->pencilling) {
        shown->pad = game->setup.type->controls.pad(&shown->scene);
    }
}

static void advise(Story *story, Phrase text) {
    story_add(story, (Paragraph){STYLE_PLAIN, text, PARAGRAPH_ADVICE});
}

static Phrase prompt_of(const Scene *scene) {
    Phrase prompt = scene_say(scene, TOPIC_PROMPT);
    return *prompt != '\0' ? prompt
                           : phrase(_("Your move, %s."),
                                    words_side(scene->game->setup.type, scene_side(scene)));
}

/* On the display it also stands during the computer's short turn, so that the text holds still. */
static void tell_what_to_do(Story *story, const PlayView *shown, const Play *play,
                            EnterOffer enter) {
    const Scene *scene = &shown->scene;
    if (shown->spectating || shown->concluded || !(scene->awaits_move || scene->board_is_shown)) {
        return;
    }
    if (play->aids.pencilling) {
        story_say(story, STYLE_STRONG, _("Pencil a number."));
        advise(story, _("Go to a square and press a digit. The same digit again rubs it out."));
        return;
    }
    const Coaching coaching = play_coaching(play);
    const bool decided = play_can_finish(play);
    if (*coaching.news != '\0') {
        story_say(story, decided ? STYLE_GOOD : STYLE_NEWS, coaching.news);
    } else {
        story_say(story, decided ? STYLE_GOOD : STYLE_STRONG,
                  decided ? _("You have found the way.") : prompt_of(scene));
    }
    if (scene->hint_step != HINT_NONE) {
        return;
    }
    advise(story, scene->analysis ? "" : decided ? scene_say(scene, TOPIC_DECIDED) : coaching.text);
    advise(story, enter.sentence != NULL ? _(enter.sentence) : "");
}

static void tell_position(Story *story, const PlayView *shown, const Play *play) {
    const Game *game = &play->round->game;
    const Scene *scene = &shown->scene;
    /* First, since all else follows from it. A level that goes back to a move names that itself. */
    if (game->ply != play->round->attempt.shown_mistake_ply || play->round->attempt.guided) {
        story_add(story, (Paragraph){STYLE_PLAIN, words_last_move(game), PARAGRAPH_ASIDE});
    }
    if (play->aids.hint_step != HINT_NONE) {
        advise(story,
               scene_say(scene, play->aids.hint_step == HINT_NUDGE ? TOPIC_NUDGE : TOPIC_ANSWER));
    }
    round_tell(play->round, scene, story);
    story_add(story, (Paragraph){STYLE_PLAIN, look_at_pencil(scene), PARAGRAPH_ASIDE});
}

static void tell_spectator(Story *story, const Scene *scene, const Play *play) {
    Phrase verdict = scene_say(scene, TOPIC_VERDICT);
    if (*verdict != '\0') {
        story_say(story, result_style(game_best_result(scene->game)), verdict);
    }
    Phrase caption = play_caption(play);
    story_add(story,
              (Paragraph){STYLE_PLAIN, *caption != '\0' ? caption : words_last_move(scene->game),
                          PARAGRAPH_TASK});
}

static bool has_task(const Story *story) {
    bool found = false;
    for (int32_t i = 0; i < story->paragraph_count; i++) {
        found |= story->paragraphs[i].kind == PARAGRAPH_TASK;
    }
    return found;
}

static void tell_task(Story *story, const Scene *scene) {
    Phrase opponent = scene_say(scene, TOPIC_OPPONENT);
    if (*opponent != '\0') {
        /* A nudge leaves the plan to the player, who needs this to make one. */
        story_add(story, (Paragraph){STYLE_PLAIN, opponent,
                                     scene->hint_step == HINT_NUDGE ? PARAGRAPH_STANDING
                                                                    : PARAGRAPH_TASK});
    } else if (scene->board_is_shown) {
        story_add(story, (Paragraph){STYLE_PLAIN, scene_say(scene, TOPIC_GOAL), PARAGRAPH_TASK});
    }
}

static void tell_background(Story *story, const PlayView *shown, const Play *play) {
    const Game *game = &play->round->game;
    const RoundFlow *flow = round_flow(play->round);
    const Scene *scene = &shown->scene;
    const bool watched = shown->spectating && !game_over(game);
    const bool explained =
        scene->hint_step == HINT_ANSWER || (play->looks_back && scene->points_out_move);
    if (scene->board_is_shown && watched) {
        tell_spectator(story, scene, play);
    } else if (!shown->spectating && !shown->concluded && !has_task(story)) {
        tell_task(story, scene);
    }
    if (!explained && scene->analysis && game_can_go_on(game)) {
        advise(story, scene_say(scene, TOPIC_VALUE));
    } else if (!explained && watched) {
        story_add(story,
                  (Paragraph){STYLE_PLAIN, scene_say(scene, TOPIC_COMMENTARY), PARAGRAPH_ASIDE});
    }
    story_add(story, (Paragraph){STYLE_QUIET, scene_say(scene, TOPIC_CAVEAT),
                                 game->ply <= 1 ? PARAGRAPH_STANDING : PARAGRAPH_ASIDE});
    if (play_footnote(play).text != NULL) {
        story_say(story, STYLE_QUIET, play_footnote(play).text);
    }
    if (flow->introduce != NULL) {
        flow->introduce(play->round, scene, story);
    }
}

static void offer_if_allowed(Story *story, const Play *play, Action action, int32_t span,
                             const char *label) {
    if (round_refusal(play->round, action) == NULL) {
        story_offer(story, action, span, label);
    }
}

static void offer_to_spectator(Story *story, const Play *play) {
    story_offer(story, ACTION_PLAY_PAUSE, 1,
                play->playback.running   ? _("pause")
                : play_can_advance(play) ? _("play")
                                         : _("watch again"));
    story_offer(story, ACTION_LEFT, 1, _("step"));
    story_offer(story, ACTION_TAKE_OVER, 1, _("take over"));
    story_offer(story, ACTION_SLOWER, 2, _("speed"));
    story_offer(story, ACTION_UNDO, 2, _("step"));
    if (!play->round->is_replay && !play->round->save.wanted && play->round->game.count > 0) {
        story_offer(story, ACTION_SAVE, 1, _("save"));
    }
}

static void offer_to_player(Story *story, const PlayView *shown, const Play *play) {
    const ControlPad *pad = &shown->pad;
    const HintStep hint_step = play->aids.hint_step;
    for (int32_t i = 0; i < pad->offer_count; i++) {
        const Offer *own = &pad->offers[i];
        story_offer(story, own->action, own->span, own->label);
    }
    if (play_can_skip_ahead(play) && *play_coaching(play).news == '\0') {
        story_offer(story, ACTION_FORWARD, 1, _("skip ahead"));
    }
    if (play->round->level.kind->has_fixed_board) {
        offer_if_allowed(story, play, ACTION_WHAT_IF, 1, _("what if"));
    }
    if (play_has_pencil(play)) {
        offer_if_allowed(story, play, ACTION_PENCIL, 1, _("pencil"));
    }
    if (hint_step != HINT_ANSWER) {
        offer_if_allowed(story, play, ACTION_HINT, 1,
                         hint_step == HINT_NONE ? _("hint") : _("show a move"));
    }
    offer_if_allowed(story, play, ACTION_UNDO, 1, _("undo"));
    if (play->round->game.ply < play->round->game.count) {
        offer_if_allowed(story, play, ACTION_REDO, 1, _("redo"));
    }
    if (play_has_coach(play)) {
        story_offer(story, ACTION_COACH, 1,
                    play->round->profile->coach_is_off ? _("show coach") : _("hide coach"));
    }
}

/* The key for a footnote comes right after Enter, so that there is room for it. */
static void offer_ways_on(Story *story, const PlayView *shown, const Play *play) {
    const RoundFlow *flow = round_flow(play->round);
    if (play_footnote(play).text != NULL) {
        story_offer(story, ACTION_WHY, 1,
                    lasting(phrase(_("watch %s"), play_footnote(play).replay)));
    }
    if (play_is_explained(play)) {
        offer_if_allowed(story, play, ACTION_WHY, 1, _("why"));
    }
    if (flow->offer_more != NULL) {
        flow->offer_more(play->round, &shown->scene, story);
    }
    if (play_can_play_on(play)) {
        story_offer(story, ACTION_FORWARD, 1, _("play on"));
    }
}

static void offer_with_pencil(Story *story, const Play *play) {
    story_offer(story, ACTION_OWN, play->round->game.setup.type->controls.keys.count, _("write"));
    story_offer(story, ACTION_LEFT, 4, _("move"));
    story_offer(story, ACTION_PENCIL, 1, _("done"));
}

static void offer(Story *story, const PlayView *shown, const Play *play, EnterOffer enter) {
    const Round *round = play->round;
    const bool concluded = shown->concluded;
    const bool reviewing = play->looks_back;
    if (enter.label != NULL) {
        story_offer(story, ACTION_CONFIRM, 1, _(enter.label));
    }
    if (concluded) {
        offer_ways_on(story, shown, play);
    }
    if (play_spectating(play)) {
        offer_to_spectator(story, play);
    } else if (!concluded) {
        offer_to_player(story, shown, play);
    }
    if (twin_is_due(round)) {
        story_offer(story, ACTION_TWIN, 1, _("twin"));
    }
    if (round->credited && !concluded && !reviewing) {
        story_offer(story, ACTION_RETRY, 1, _("again"));
    }
    if (round_series(round)->skip != NULL && !round->credited && !reviewing) {
        story_offer(story, ACTION_SKIP, 1, _("skip"));
    }
    if (round->credited && concluded && round->game.setup.type->editable_count > 0) {
        offer_if_allowed(story, play, ACTION_EDIT, 1, _("edit a copy"));
    }
    if (round->is_replay && !concluded && !reviewing) {
        story_offer(story, play_is_explained(play) ? ACTION_WHY : ACTION_REVIEW, 1,
                    play_is_explained(play) ? _("why") : _("review"));
    }
    if (game_can_go_on(&round->game)) {
        offer_if_allowed(story, play, ACTION_ANALYSIS, 1, _("analysis"));
    }
    if (play_can_resign(play)) {
        story_offer(story, ACTION_RESIGN, 1, _("resign"));
    }
    story_offer(story, ACTION_LEAVE, 1,
                reviewing                                ? _("end review")
                : round->level.kind->leave_label != NULL ? _(round->level.kind->leave_label)
                                                         : _("menu"));
}

void play_fill_view(const Play *play, bool points_out_move, View *view) {
    Story *story = &view->story;
    const PlayView *shown = &view->play;
    const LevelKind *kind = play->round->level.kind;
    const EnterOffer enter = play_enter_offer(play);
    show_position(play, points_out_move, view);
    tell_position(story, shown, play);
    tell_what_to_do(story, shown, play, enter);
    tell_background(story, shown, play);
    if (play->aids.pencilling) {
        offer_with_pencil(story, play);
    } else {
        offer(story, shown, play, enter);
    }
    view->keys = play_own_keys(play);
    view->board_number = play->board_number;
    view->prompt = shown->scene.awaits_move && shown->pad.prompt != NULL
                       ? shown->pad.prompt
                       : place_prompt(shown->scene.game);
    view->guards_escape =
        play->round == play->real_round && !play->looks_back && !play->aids.pencilling;
    view->pause = play_delay(play);
    view->holds_keys = view->pause >= 0 && !shown->spectating && !shown->concluded;
    view->alarm = kind->alarm != NULL ? kind->alarm(play->round) : 0;
}

void play_describe(Screen *screen, View *view) {
    play_fill_view(screen->state, false, view);
}
