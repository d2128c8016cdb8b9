#include "support/testing.h"

#include "base/clock.h"
#include "games/list.h"
#include "levels/kinds/rush.h"
#include "support/sandbox.h"

START_TEST(a_rush_alternates_its_games_and_gets_harder) {
    Rush rush = {.seed = 3};
    for (int32_t solved = 0; solved < 20; solved++) {
        const Puzzle puzzle = rush_puzzle(&rush, all_games);
        ck_assert_str_eq(puzzle.kind->name, solved % 2 == 0 ? "chase" : "maze");
        ck_assert_int_eq(puzzle.difficulty, solved < 5 ? 1 : solved < 10 ? 2 : 3);
        rush.solved++;
    }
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

           the_daily_puzzle_alternates_and_gets_harder_from_monday)
