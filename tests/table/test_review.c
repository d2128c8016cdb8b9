#include "support/testing.h"

#include "base/random.h"
#include "base/work.h"
#include "games/explain.h"
#include "support/oracle.h"
#include "table/review.h"

static Side true_leader(const Game *game) {
    if (!game_is_coloring(game)) {
        return side_of_king(oracle_king_winner(&game->kings));
    }
    const Grid grid = grid_of(&game->board);
    const bool bob_wins = game_ban(game) == EMPTY
                              ? oracle_bob_wins(&grid)
                              : !colors_have(oracle_winning_colors(&grid), game_ban(game));
    return bob_wins && game->board.conflicts == 0 ? SIDE_SECOND : SIDE_FIRST;
}

static void play_carelessly(Game *game, Random *random) {
    for (int32_t plies = random_between(random, 8, 60); plies > 0 && !game_over(game); plies--) {
        Move move = {.step = king_steps[random_below(random, DIRECTIONS)]};
        const char *error = "";
        if (game_is_coloring(game) || random_below(random, 4) != 0 ||
            !game_check(game, move, &error)) {
            game->setup.bob = random_below(random, 4) == 0 ? BOB_RECKLESS : BOB_PERFECT;
            move = game_computer_move(game);
        }
        game_play(game, move);
    }
}

START_TEST(marks_and_hints_agree_with_the_oracle) {
    Random random = {5};
    int32_t marks[GAME_KINDS][SIDES] = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        Setup setup = setup_default((GameKind)(seed % GAME_KINDS));
        setup_seat(&setup, ROLE_NONE);
        setup.alice = ALICE_RANDOM;
        setup.size = random_between(&random, 3, 5);
        setup.seed = seed;
        Game game;
        Review review = {0};
        game_init(&game, &setup);
        play_carelessly(&game, &random);
        review_run(&review, &game);
        for (int32_t ply = 0; ply < game.count; ply++) {
            game_seek(&game, ply);
            const Side before = true_leader(&game);
            REQUIRE(before == game_leader(&game));
            game_seek(&game, ply + 1);
            REQUIRE(review_marks(&review, ply + 1) == (true_leader(&game) != before));
            if (review_marks(&review, ply + 1)) {
                REQUIRE(strlen(explain_mistake(&game)) > 20);
                marks[setup.kind][before]++;
            }
        }
        game_seek(&game, random_below(&random, game.count));
        const Side mover = game_to_move(&game);
        const bool winning = true_leader(&game) == mover;
        game_play(&game, explain_hint(&game).move);
        REQUIRE(!winning || true_leader(&game) == mover);
        review_free(&review);
        game_free(&game);
    }
    for (int32_t i = 0; i < GAME_KINDS * SIDES; i++) {
        ck_assert_int_gt(marks[i / SIDES][i % SIDES], 10);
    }
}
END_TEST

static bool allow_calls(void *left, int32_t percent) {
    (void)percent;
    return --*(int32_t *)left >= 0;
}

START_TEST(stopped_work_leaves_the_sly_bob_his_true_moves) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Setup setup = setup_default(GAME_COLORING);
        setup_seat(&setup, ROLE_NONE);
        setup.bob = BOB_SLY;
        setup.seed = seed;
        Game calm;
        Game pestered;
        game_init(&calm, &setup);
        game_init(&pestered, &setup);
        int32_t stops = 0;
        while (!game_over(&calm)) {
            int32_t left = 1;
            work_oversee(allow_calls, &left);
            Move move = game_computer_move(&pestered);
            const bool stopped = work_stopped();
            work_oversee(NULL, NULL);
            stops += stopped;
            move = stopped ? game_computer_move(&pestered) : move;
            const Move wanted = game_computer_move(&calm);
            REQUIRE(move.cell == wanted.cell && move.color == wanted.color);
            game_play(&calm, move);
            game_play(&pestered, move);
        }
        ck_assert_int_gt(stops, 0);
        game_free(&calm);
        game_free(&pestered);
    }
}
END_TEST

TEST_GROUP(review, marks_and_hints_agree_with_the_oracle,
           stopped_work_leaves_the_sly_bob_his_true_moves)
