#include "app/match/screen.h"

#include "app/match/changing.h"
#include "app/match/choosing.h"
#include "app/play/describe.h"
#include "app/play/input.h"
#include "app/play/playback.h"
#include "app/play/typed.h"
#include "app/play/way_on.h"
#include "app/play/what_if.h"
#include "app/play/why.h"
#include "levels/kinds/match.h"

static void begin_game(MatchScreen *screen) {
    if (screen->play.round->attempt.match.step == MATCH_CHANGING) {
        changing_begin(screen);
    }
}

/* It begins at the move that lost the point, if one did. */
static void explain(Play *play) {
    Round *round = play->round;
    if (play_is_explained(play)) {
        PlayLine wrong = play_line_of(&round->game, round->losing_ply);
        why_open(play->app, &round->game, 0, &wrong);
        play_line_free(&wrong);
    } else {
        what_if_open_judged(play, round->losing_ply);
    }
}

static bool act_in_play(Screen *screen, Action action) {
    Play *play = screen->state;
    const bool is_decided = play_is_decided(play);
    if (is_decided && action == ACTION_CONFIRM) {
        const Round next = match_next_round(play->round);
        play_replace_round(play, &next);
        begin_game(screen->state);
    } else if (is_decided && action == ACTION_WHY) {
        explain(play);
    } else if (action == ACTION_WHAT_IF) {
        what_if_open(play);
    } else {
        return play_act(play, action);
    }
    return true;
}

/* A game's keys end with the way out, unless the pencil is in hand. */
static void describe_play(Screen *screen, View *view) {
    Story *story = &view->story;
    play_describe(screen, view);
    const Offer last = story->offers[story->offer_count - 1];
    if (!view->play.concluded && last.action == ACTION_LEAVE) {
        story->offer_count--;
        story_offer(story, ACTION_WHAT_IF, 1, _("what if"));
        story_offer(story, last.action, last.span, last.label);
    }
}

static bool uses_in_play(const Screen *screen, const View *view, Action action) {
    return action == ACTION_WHY ? story_offers(&view->story, action)
                                : play_uses(screen, view, action);
}

static const StepType playing_step = {describe_play, act_in_play, play_submit, play_click,
                                      .uses = uses_in_play};

/* The steps share one screen, since each game leads on to the first step of the next. */
static const StepType *step_of(const Screen *screen) {
    const MatchStep step = ((const Play *)screen->state)->round->attempt.match.step;
    return step == MATCH_PLAYING    ? &playing_step
           : step == MATCH_CHANGING ? &changing_step
                                    : &choosing_step;
}

static void describe(Screen *screen, View *view) {
    step_of(screen)->describe(screen, view);
}

static bool act(Screen *screen, Action action) {
    const char *refusal = round_refusal(((const Play *)screen->state)->round, action);
    if (step_of(screen)->act(screen, action)) {
        return true;
    }
    if (refusal != NULL) {
        app_tell(screen->app, refusal);
    }
    return refusal != NULL;
}

static bool submit(Screen *screen, const char *typed, Action named) {
    return step_of(screen)->submit(screen, typed, named);
}

static void click(Screen *screen, Click clicked) {
    if (step_of(screen)->click != NULL) {
        step_of(screen)->click(screen, clicked);
    }
}

static bool uses(const Screen *screen, const View *view, Action action) {
    if (step_of(screen)->uses != NULL) {
        return step_of(screen)->uses(screen, view, action);
    }
    return action == ACTION_OWN || bindings[action].only_looks ||
           story_offers(&view->story, action);
}

static void close_match(Screen *screen) {
    changing_end(&((MatchScreen *)screen->state)->change);
    play_close(screen);
}

static const ScreenType match_screen = {
    describe, act, submit, click, .uses = uses, .close = close_match, .advance = play_advance};

void match_open(App *app, const Round *round) {
    play_open(app, &match_screen, sizeof(MatchScreen), round);
    begin_game(app->top->state);
}
