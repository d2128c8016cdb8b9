#include "app/play/playback.h"

#include "base/clock.h"
#include "base/work.h"

#include <stdlib.h>
#include <string.h>

static const double play_out_beat = 0.4;
static const double setback_seconds = 2.5; /* to see how a plan has failed */
enum {
    USUAL_SPEED = 1,
    FRAMES_A_SECOND = 30,
    SLOW_PLIES = 24, /* the last of a win that is played out; any before them are hurried */
    MOVES_PLAYED_ON = 100,
    MOVES_PLAYED_ON_IN_LINE_MODE = 10
};

/* Line mode tells every move, so it has no other. */
static int32_t speed_of(const Play *play) {
    const int32_t chosen = settings_recall(&play->app->settings, speed_setting);
    return chosen != SETTING_UNSET && play->app->profile.on_display ? chosen : USUAL_SPEED;
}

int32_t play_plies_a_second(const Play *play) {
    return (int32_t)strtol(speed_setting.values[speed_of(play)], NULL, 10);
}

bool play_has_usual_speed(const Play *play) {
    return speed_of(play) == USUAL_SPEED;
}

double play_step_seconds(const Play *play) {
    static const double brisk = 0.18;
    return play->playback.running ? 0.8 / greater(play_plies_a_second(play), 2) : brisk;
}

void play_change_speed(Play *play, int32_t notches) {
    if (play_spectating(play) && play->app->profile.on_display) {
        app_set(play->app, &speed_setting,
                clamp(speed_of(play) + notches, 0, speed_setting.count - 1));
    }
}

static int32_t beats_to_wait(const Play *play) {
    return play->playback.waits ? greater(play->playback.unread, 1) : 1;
}

/* While a win is played out. */
static int32_t plies_to_hurry(const Game *game) {
    const PlayOut *play_out = game->setup.type->play_out;
    return play_out->plies_left != NULL ? greater(play_out->plies_left(game) - SLOW_PLIES, 0) : 0;
}

double play_delay(const Play *play) {
    const Game *game = &play->round->game;
    const SideType *sides = game->setup.type->sides;
    if (play_spectating(play)) {
        const double beat = (double)beats_to_wait(play) / play_plies_a_second(play);
        return !play->playback.running        ? -1
               : beat > 1.0 / FRAMES_A_SECOND ? beat
                                              : 1.0 / FRAMES_A_SECOND;
    }
    if (play->playback.finishing) {
        return plies_to_hurry(game) > 0 ? 1.0 / FRAMES_A_SECOND : play_out_beat;
    }
    if (round_state(play->round) == ROUND_SET_BACK) {
        return setback_seconds;
    }
    if (round_state(play->round) == ROUND_REFUTING) {
        return game->ply == play->round->attempt.shown_mistake_ply
                   ? 0.6
                   : sides[round_solver(play->round)].pace.refutation_pause;
    }
    return play_awaits_move(play) || play_is_decided(play) ? -1
                                                           : sides[game_to_move(game)].pace.pause;
}

/* False if the player stops the search for the move. */
static bool advance(Play *play) {
    Game *game = &play->round->game;
    if (play->playback.finishing && game->setup.type->play_out->move != NULL) {
        game_play(game, game->setup.type->play_out->move(game));
        round_conclude(play->round);
        return true;
    }
    if (!round_advance(play->round)) {
        play->playback.running = play->playback.finishing = false;
        return false;
    }
    return true;
}

/* A move that would take a caption away too soon is put off, and stays in the history till then. */
static void wait_for_reader(Play *play, int32_t ply) {
    Playback *playback = &play->playback;
    Game *game = &play->round->game;
    playback->waits = play->app->profile.on_display && playback->unread > 0 &&
                      game->ply == ply + 1 &&
                      strcmp(play_caption(play), text_string(&playback->caption)) != 0;
    if (playback->waits) {
        game_seek(game, ply);
    }
}

void play_advance(Screen *screen) {
    Play *play = screen->state;
    const int32_t ply = play->round->game.ply;
    const Game *game = &play->round->game;
    Playback *playback = &play->playback;
    const double deadline = clock_seconds() + 1.0 / FRAMES_A_SECOND;
    int32_t plies = play_spectating(play) ? play_plies_a_second(play) / FRAMES_A_SECOND
                    : playback->finishing ? plies_to_hurry(game) / SLOW_PLIES
                                          : 1;
    playback->unread = greater(playback->unread - beats_to_wait(play), 0);
    while (advance(play) && --plies > 0 && play_can_advance(play) && !play_is_decided(play) &&
           clock_seconds() < deadline) {
    }
    wait_for_reader(play, ply);
    /* A game that is played on has no ending to stop it. */
    const int32_t moves =
        play->app->profile.on_display ? MOVES_PLAYED_ON : MOVES_PLAYED_ON_IN_LINE_MODE;
    if (playback->running && game->plays_on &&
        game->ply >= playback->count_at_start + SIDES * moves) {
        playback->running = false;
        app_tell(play->app,
                 phrase(plural("Paused after %d move. This could go on forever.",
                               "Paused after %d moves. This could go on forever.", moves),
                        moves));
    }
    play_settle(play);
}

static Phrase say_stopped(const Game *game) {
    const int32_t turn = game_turn_shown(game, true);
    return game->last_turn > 0 ? phrase(_("Stopped at turn %d of %d."), turn, game->last_turn)
                               : phrase(_("Stopped at move %d."), turn);
}

static Phrase say_no_further(const Game *game) {
    const int32_t turn = game_turn_shown(game, true);
    return game->last_turn > 0
               ? phrase(_("The game goes no further than turn %d of %d."), turn, game->last_turn)
               : phrase(_("The game goes no further than move %d."), turn);
}

/* Says so if it stops short, unless it was sent as far as it can go. */
static void advance_to(Play *play, int32_t ply) {
    Game *game = &play->round->game;
    const int32_t from = game->count;
    const int32_t last =
        game->last_turn > 0 ? lesser(ply, game_ply_after(game, game->last_turn)) : ply;
    game_seek(game, ply);
    while (game->ply < ply && play_can_advance(play) &&
           work_goes_on(game->ply - from, last - from) && advance(play)) {
    }
    if (game->ply < ply && play_can_advance(play)) {
        app_tell(play->app, say_stopped(game));
    } else if (game->ply + 1 < ply && ply != INT32_MAX) {
        app_tell(play->app, say_no_further(game));
    }
}

void play_jump(Play *play, int32_t ply) {
    const char *refusal = round_refusal(play->round, ACTION_UNDO);
    if (refusal != NULL) {
        app_tell(play->app, refusal);
        return;
    }
    play->playback.finishing = false;
    if (play_spectating(play)) {
        advance_to(play, ply);
    } else {
        round_go_to(play->round, ply);
    }
    play->playback.running = false;
    play_settle(play);
}

static bool may_go_forward(const Play *play) {
    const Game *game = &play->round->game;
    return !play_spectating(play) && round_state(play->round) == ROUND_OPEN && !game->plays_on &&
           setup_role(&game->setup) != ROLE_BOTH &&
           round_refusal(play->round, ACTION_FORWARD) == NULL;
}

bool play_can_finish(const Play *play) {
    const Round *round = play->round;
    const PlayOut *play_out = round->game.setup.type->play_out;
    return may_go_forward(play) && play_out != NULL &&
           play_out->is_decided(&round->game,
                                greater(round->attempt.start_ply, round->taken_over_at));
}

bool play_can_skip_ahead(const Play *play) {
    const FallibleOpponents *opponents = play->round->game.setup.type->opponents;
    return may_go_forward(play) && !play_can_finish(play) && opponents != NULL &&
           opponents->can_skip(&play->round->game);
}

void play_forward(Play *play) {
    Game *game = &play->round->game;
    const bool finishes = play_can_finish(play);
    if (!play_awaits_move(play) || !(finishes || play_can_skip_ahead(play))) {
        app_tell(play->app, play_awaits_move(play)
                                ? _("Nothing can be skipped yet: first find the way to win.")
                                : NO_MOVE_NOTICE);
        return;
    }
    game_drop_future(game);
    if (!finishes) {
        app_tell(play->app, game->setup.type->opponents->skip(game, play_scene(play).coached));
        round_conclude(play->round);
    }
    play->playback.finishing = finishes;
    play_settle(play);
}

void play_step(Play *play, int32_t plies) {
    const int32_t before = play->round->game.ply;
    const int32_t mistake = play->round->attempt.shown_mistake_ply;
    if (mistake > 0 && plies > 0) {
        return;
    }
    play_jump(play, mistake > 0 ? mistake - 1 : before + plies);
    if (play->round->game.ply == before && !game_over(&play->round->game)) {
        app_tell(play->app,
                 plies < 0 ? _("There is no earlier move.") : _("There is no later move."));
    }
}
