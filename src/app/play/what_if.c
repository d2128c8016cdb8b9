#include "app/play/what_if.h"

#include "app/play/describe.h"
#include "app/play/input.h"
#include "app/play/typed.h"
#include "base/memory.h"
#include "levels/kinds/what_if.h"

static bool act(Screen *screen, Action action) {
    App *app = screen->app;
    const Play *play = screen->state;
    if (action == ACTION_WHAT_IF || (action == ACTION_LEAVE && !play->aids.pencilling)) {
        app_back(app);
        app_tell(app, app->profile.on_display ? "" : _("The what-if board is closed."));
        return true;
    }
    return play_act(screen->state, action);
}

static const ScreenType what_if_screen = {
    .describe = play_describe,
    .act = act,
    .submit = play_submit,
    .click = play_click,
    .uses = play_uses,
    .close = play_close,
    .prepare = play_prepare,
};

/* Takes ownership of the round. */
static void push(const Play *below, const Round *round) {
    Play *play = app_push(below->app, &what_if_screen, sizeof(Play))->state;
    *play = play_above(below);
    play->round = allocate(1, sizeof(Round));
    *play->round = *round;
    play->aids.analysis = false;
    play_settle(play);
}

void what_if_open(const Play *below) {
    const bool stands_still = play_awaits_move(below) ||
                              round_state(below->round) == ROUND_FAILED ||
                              round_state(below->round) == ROUND_SOLVED;
    if (play_spectating(below) || !stands_still) {
        app_tell(below->app, _("There is no move of yours to try out now."));
    } else {
        const Round round = what_if_round(below->round, VERDICT_HIDDEN);
        push(below, &round);
    }
}

Round what_if_origin(Profile *profile, const Game *game, int32_t start_ply) {
    const Round real = {.profile = profile,
                        .game = *game,
                        .attempt.start_ply = start_ply,
                        .save.store = &profile->store};
    Round round = what_if_round(&real, VERDICT_SHOWN);
    round.game.setup = game->setup;
    return round;
}

void what_if_open_judged(const Play *below, int32_t ply) {
    Round round = what_if_round(below->round, VERDICT_SHOWN);
    game_seek(&round.game, ply);
    push(below, &round);
}
