#include "pty/steps.h"

#include "games/common/king_steps.h"
#include "model/notation.h"
#include "model/record.h"
#include "support/games.h"

static void send_move(Pty *pty, bool steps, Move move) {
    pty_send(pty, steps         ? phrase(":%s\r", typed_step(move))
                  : move.x == 0 ? phrase("%d", move.number)
                                : phrase(":%d %d %d\r", move.number, move.y, move.x));
}

/* On a copy of the game. The player's moves are typed into the binary, which makes the rest. */
static void play_best(Pty *pty, Game *game) {
    const Move move = game_computer_move(game);
    if (game_human_to_move(game)) {
        send_move(pty, notation_of(game, game->ply) == &step_notation, move);
    }
    game_play(game, move);
}

static void solve(Pty *pty, Round *round) {
    Game *game = &round->game;
    const Side solver = round_solver(round);
    for (int32_t made = 0; !goal_is_reached(round, made); play_best(pty, game)) {
        made += game_to_move(game) == solver;
    }
    round_free(round);
}

START_TEST(a_wrong_move_is_refuted_and_retried) {
    Pty *pty = START("puzzle", "catch-a-slip");
    PRESS(pty, "1", "Not that one.");
    EXPECT(pty, "Bob a repair.");
    PRESS(pty, "\r222", "Solved, after a wrong move.");
    quit(pty);
    pty = START("puzzle", "opposition");
    PRESS(pty, "l", "Black missed the opposition");
    PRESS(pty, "rka", "Black is winning");
    EXPECT_GONE(pty, "Not that one.");
    quit(pty);
}
END_TEST

START_TEST(the_daily_result_is_left_on_the_terminal) {
    Round round = open_round("daily", 0);
    Pty *pty = START("daily");
    solve(pty, &round);
    PRESS(pty, ":", "_");
    PRESS(pty, ESC "q", "3 of 3 stars, streak 1");
    ck_assert_int_eq(pty_finish(pty), 0);
    ASSERT_HAS(strstr(pty->output.bytes, ESC "[?1049l"), "parity ");
    pty_free(pty);
}
END_TEST

TEST_GROUP(learning, a_wrong_move_is_refuted_and_retried, the_daily_result_is_left_on_the_terminal)
