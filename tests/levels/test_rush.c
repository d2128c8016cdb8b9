#include "support/testing.h"

#include "base/clock.h"
#include "games/list.h"
#include "levels/rush.h"
#include "support/sandbox.h"

START_TEST(a_rush_alternates_its_games_and_gets_harder) {
    Rush rush = {.seed = 3};
    for (int32_t solved = 0; solved < 20; solved++) {
        const Puzzle puzzle = rush_puzzle(&rush, all_games);
        ck_assert_str_eq(puzzle.kind->name, solved % 2 == 0 ? "chase" : "maze");
        ck_assert_int_eq(puzzle.level, solved < 5 ? 1 : solved < 10 ? 2 : 3);
        rush_count(&rush, all_games, true);
    }
    for (int32_t i = 0; i < 3; i++) {
        ck_assert(!rush_is_over(&rush, 1e9));
        const char *name = puzzle_name(rush_puzzle(&rush, all_games));
        rush_count(&rush, all_games, false);
        ck_assert_str_eq(puzzle_name(rush.missed[i]), name);
    }
    ck_assert(rush_is_over(&rush, 0));
}
END_TEST

START_TEST(the_clock_runs_three_minutes_from_the_first_move) {
    ck_assert(!rush_is_over(&(Rush){.timed = true}, 1e9));
    ck_assert(!rush_is_over(&(Rush){.timed = true, .began = 10}, 189.9));
    ck_assert(rush_is_over(&(Rush){.timed = true, .began = 10}, 190));
    ck_assert(!rush_is_over(&(Rush){.began = 10}, 1e9));
}
END_TEST

START_TEST(scores_without_a_clock_are_kept_apart) {
    Store store;
    Progress progress = {.store = &store};
    sandbox_enter();
    store_init(&store, all_games, "parity");
    rush_record(&(Rush){.timed = true, .solved = 9}, &progress);
    rush_record(&(Rush){.timed = true, .seed = 1, .solved = 12}, &progress);
    rush_record(&(Rush){.solved = 40}, &progress);
    ck_assert_int_eq(progress_best_score(&progress, true, INT32_MAX).solved, 12);
    ck_assert_int_eq(progress_best_score(&progress, true, 12).solved, 9);
    ck_assert_int_eq(progress_best_score(&progress, false, INT32_MAX).solved, 40);
    progress_free(&progress);
}
END_TEST

START_TEST(the_daily_puzzle_alternates_and_gets_harder_from_monday) {
    static const char *const week[] = {"maze-1-", "chase-1-", "maze-2-", "chase-2-",
                                       "maze-2-", "chase-3-", "maze-3-", "chase-1-"};
    int32_t monday = 0;
    ck_assert(day_parse("2026-12-28", &monday));
    for (int32_t i = 0; i < COUNT_OF(week); i++) {
        Puzzle puzzle;
        ck_assert(puzzle_parse(all_games, phrase("daily-%s", day_name(monday + i)), &puzzle, NULL));
        ASSERT_HAS(puzzle_name(puzzle), week[i]);
    }
}
END_TEST

TEST_GROUP(rush, a_rush_alternates_its_games_and_gets_harder,
           the_clock_runs_three_minutes_from_the_first_move, scores_without_a_clock_are_kept_apart,
           the_daily_puzzle_alternates_and_gets_harder_from_monday)
