#include "app/play/game_screen.h"

#include "app/editor/opening.h"
#include "app/match/screen.h"
#include "app/play/describe.h"
#include "app/play/input.h"
#include "app/play/playback.h"
#include "app/play/review.h"
#include "app/play/typed.h"
#include "app/play/way_on.h"
#include "app/play/why.h"
#include "levels/sources/custom.h"

/* Play has done its part first, so these are allowed in this round. */
static bool open_screen_for(Play *play, Action action) {
    switch (action) {
    case ACTION_REVIEW:
    case ACTION_PREVIOUS_TURNING_POINT:
    case ACTION_NEXT_TURNING_POINT:
        review_open(play, action);
        return true;
    case ACTION_EDIT:
        editor_copy_round(play);
        return true;
    default:
        return false;
    }
}

static bool act(Screen *screen, Action action) {
    return why_act(screen->state, action) || open_screen_for(screen->state, action);
}

static const ScreenType game_screen = {
    .describe = play_describe,
    .act = act,
    .submit = play_submit,
    .click = play_click,
    .uses = play_uses,
    .enter = play_enter,
    .close = play_close,
    .advance = play_advance,
    .tick = play_tick,
    .prepare = play_prepare,
};

Play *game_open_round(App *app, const Round *round) {
    return play_open(app, &game_screen, sizeof(Play), round);
}

bool game_open_level(App *app, Level level) {
    return play_open_level(app, &game_screen, level);
}

bool game_open_named(App *app, const char *word) {
    Level level;
    Phrase error = "";
    return level_of_word(&app->profile, word, &level, &error) ? game_open_level(app, level)
                                                              : app_fail(app, error);
}

bool game_resume(App *app, const char *path) {
    Round round;
    Phrase error = "";
    if (!round_resume(&round, &app->profile, path, &error)) {
        return app_fail(app, error);
    }
    if (round.attempt.match.step != MATCH_NONE) {
        match_open(app, &round);
    } else {
        play_run(game_open_round(app, &round), false);
    }
    app_tell(app, round.save.torn ? _(TORN_NOTICE) : "");
    return true;
}
