/* The key that skips what is dull. */
#include "support/testing.h"

#include "games/coloring/coloring.h"
#include "games/list.h"
#include "support/games.h"
#include "support/sandbox.h"

START_TEST(a_found_win_is_played_out_and_a_guess_is_not) {
    ASSERT_HAS(run("forward\n", ARGS(PARITY, "puzzle", "regions")).out,
               "first find the way to win");
    const char *trapped = run("3\nforward\n", ARGS(PARITY, "puzzle", "regions")).out;
    ASSERT_HAS(trapped, "Solved!");
    ASSERT_HAS(run("3\nok\n", ARGS(PARITY, "puzzle", "regions")).out, "Solved!");
    ck_assert_ptr_null(strstr(trapped, "second star"));
    ASSERT_HAS(
        run("coach\nforward\n", ARGS(PARITY, "color", "-n3", "--bob=reckless", "--seed=1")).out,
        "no quiet opening");

    const char *const *run_past = ARGS(PARITY, "kings", "--white=0,0", "--black=9,2", "--as=white");
    ck_assert_ptr_null(strstr(run("right\nforward\n", run_past).out, "You win!"));
    ASSERT_HAS(run("right\ndown-right\nforward\n", run_past).out, "You win!");
    ck_assert_ptr_null(strstr(run("right\ndown-right\nundo\nforward\n", run_past).out, "You win!"));
}
END_TEST

START_TEST(without_a_coach_the_opening_ends_a_few_turns_before_the_slip) {
    uint32_t gaps = 0;
    for (int32_t seed = 1; seed <= 12; seed++) {
        Phrase error = "";
        Game game;
        sandbox_enter();
        run("coach\nforward\nsave\n", ARGS(PARITY, "color", "-n7", phrase("--seed=%d", seed)));
        ck_assert(record_load(only_record("unfinished").text, all_games, RECORD_WHOLE, &game, NULL,
                              &error));
        const int32_t skipped = game.ply;
        while (oracle_leader(&game) == SIDE_SECOND && !game_over(&game)) {
            game_play(&game, game_computer_move(&game));
        }
        ck_assert(skipped >= 20 && game.ply - skipped >= 4 && game.ply - skipped <= 8);
        gaps |= 1U << (game.ply - skipped);
        game_free(&game);
    }
    ck_assert_int_gt(__builtin_popcount(gaps), 1);
    ASSERT_HAS(run("forward\n", ARGS(PARITY, "color", "-n7", "--seed=1")).out, "Bob has slipped!");
    const char *perfect = run("forward\n", ARGS(PARITY, "color", "--bob=perfect")).out;
    ASSERT_HAS(perfect, "nothing to skip to");
    ck_assert_ptr_null(strstr(perfect, "Turn 2"));
}
END_TEST

START_TEST(one_key_never_wins_the_default_game) {
    for (int32_t seed = 0; seed < 30; seed++) {
        Text keys = {0};
        for (int32_t turn = 0; turn < 25; turn++) {
            text_add(&keys, "%d\n", seed % 3 + 1);
        }
        ASSERT_HAS(run(keys.bytes, ARGS(PARITY, "color", phrase("--seed=%d", seed))).out,
                   "You lose");
        text_free(&keys);
    }
}
END_TEST

TEST_GROUP(forward, a_found_win_is_played_out_and_a_guess_is_not,
           without_a_coach_the_opening_ends_a_few_turns_before_the_slip,
           one_key_never_wins_the_default_game)
