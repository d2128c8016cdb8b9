#include "app/playback.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/work.h"

/* Each column that the board glides repaints it all; any faster would pass 60 KB a second. */
static const double encore_beat = 0.5;
static const double setback_seconds = 2.5; /* to see how a plan has failed */
static const int32_t plies_a_second[] = {1, 2, 4, 8, 30, 240, 6000};
enum { USUAL_SPEED = 1, FRAMES_A_SECOND = 30, PLIES_PLAYED_ON = 200 };

int32_t play_plies_a_second(const Play *play) {
    return plies_a_second[USUAL_SPEED + play->playback.faster];
}

double play_encore_delay(const Play *play) {
    const Game *game = &play->round.game;
    const bool due = game_over(game) && !play->review.open && game->setup.type->endless != NULL &&
                     play->playback.encore < game->setup.type->endless->encore(game);
    return due ? encore_beat : -1;
}

void play_encore_tick(Play *play) {
    play->playback.encore++;
}

double play_step_seconds(const Play *play) {
    static const double brisk = 0.18;
    if (play->playback.encore > 0) {
        return encore_beat;
    }
    return play->playback.running ? 0.8 / greater(play_plies_a_second(play), 2) : brisk;
}

void play_change_speed(Play *play, int32_t notches) {
    play->playback.faster = clamp(play->playback.faster + notches, -USUAL_SPEED,
                                  COUNT_OF(plies_a_second) - 1 - USUAL_SPEED);
}

/* A move with a note waits until the caption that it will replace has been read. */
static int32_t beats_to_wait(const Play *play) {
    const Game *game = &play->round.game;
    const bool replaces = game->ply + 1 == game->end_ply || *game_note(game, game->ply + 1) != '\0';
    return replaces ? greater(play->playback.unread, 1) : 1;
}

double play_delay(const Play *play) {
    const Game *game = &play->round.game;
    const SideType *sides = game->setup.type->sides;
    if (play_spectating(play)) {
        const double beat = (double)beats_to_wait(play) / play_plies_a_second(play);
        return !play->playback.running        ? -1
               : beat > 1.0 / FRAMES_A_SECOND ? beat
                                              : 1.0 / FRAMES_A_SECOND;
    }
    if (play->playback.finishing) {
        return 1.0 / FRAMES_A_SECOND;
    }
    if (round_state(&play->round) == ROUND_SET_BACK) {
        return setback_seconds;
    }
    if (round_state(&play->round) == ROUND_REFUTING) {
        return game->ply == play->round.attempt.mistake_ply
                   ? 0.6
                   : sides[round_solver(&play->round)].pace.refutation_pause;
    }
    return play_awaits_move(play) || play_next_step(play) != NEXT_NOTHING
               ? -1
               : sides[game_to_move(game)].pace.pause;
}

/* False if the player stops the search for the move. */
static bool advance(Play *play) {
    if (!round_advance(&play->round)) {
        play->playback.running = play->playback.finishing = false;
        return false;
    }
    return true;
}

void play_tick(Play *play) {
    const Game *game = &play->round.game;
    Playback *playback = &play->playback;
    const double deadline = clock_seconds() + 1.0 / FRAMES_A_SECOND;
    int32_t plies = play_spectating(play) ? play_plies_a_second(play) / FRAMES_A_SECOND
                    : playback->finishing ? game->last_turn / FRAMES_A_SECOND
                                          : 1;
    playback->unread = greater(playback->unread - beats_to_wait(play), 0);
    while (advance(play) && --plies > 0 && play_can_advance(play) &&
           play_next_step(play) == NEXT_NOTHING && clock_seconds() < deadline) {
    }
    /* A game that is played on has no ending to stop it. */
    if (playback->running && game->plays_on && game->ply >= playback->from + PLIES_PLAYED_ON) {
        playback->running = false;
        text_set(play->notice, _("Paused after 100 moves. This could go on forever."));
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
    Game *game = &play->round.game;
    const int32_t from = game->count;
    const int32_t last =
        game->last_turn > 0 ? lesser(ply, game_ply_after(game, game->last_turn)) : ply;
    game_seek(game, ply);
    while (game->ply < ply && play_can_advance(play) &&
           work_goes_on(game->ply - from, last - from) && advance(play)) {
    }
    if (game->ply < ply && play_can_advance(play)) {
        text_set(play->notice, say_stopped(game));
    } else if (game->ply + 1 < ply && ply != INT32_MAX) {
        text_set(play->notice, say_no_further(game));
    }
}

void play_jump(Play *play, int32_t ply) {
    const char *refusal = round_refusal(&play->round, ACTION_UNDO);
    if (refusal != NULL) {
        text_set(play->notice, refusal);
        return;
    }
    play->playback.winning_moves = 0;
    play->playback.finishing = false;
    if (play_spectating(play)) {
        advance_to(play, ply);
    } else {
        round_go_to(&play->round, ply);
    }
    play->playback.running = false;
    play_settle(play);
}

Forward play_forward_offered(const Play *play) {
    const Game *game = &play->round.game;
    const GameType *type = game->setup.type;
    if (play_spectating(play) || round_state(&play->round) != ROUND_OPEN || game->plays_on ||
        setup_role(&game->setup) == ROLE_BOTH ||
        round_refusal(&play->round, ACTION_FORWARD) != NULL) {
        return FORWARD_NONE;
    }
    if (type->shows_win != NULL && play->playback.winning_moves >= type->moves_to_show_win) {
        return FORWARD_FINISH;
    }
    return type->opponents != NULL && type->opponents->can_skip(game) ? FORWARD_OPENING
                                                                      : FORWARD_NONE;
}

Forward play_forward_kind(const Play *play) {
    return play_awaits_move(play) ? play_forward_offered(play) : FORWARD_NONE;
}

void play_forward(Play *play) {
    const Forward kind = play_forward_kind(play);
    if (kind == FORWARD_NONE) {
        text_set(play->notice, play_awaits_move(play)
                                   ? _("Nothing can be skipped yet: first find the way to win.")
                                   : NO_MOVE_NOTICE);
        return;
    }
    game_drop_future(&play->round.game);
    if (kind == FORWARD_OPENING) {
        const bool announced = play_scene(play).coached;
        text_set(play->notice,
                 play->round.game.setup.type->opponents->skip(&play->round.game, announced));
        round_conclude(&play->round);
    }
    play->playback.finishing = kind == FORWARD_FINISH;
    play_settle(play);
}
