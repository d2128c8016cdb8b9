#include "support/testing.h"

#include "base/clock.h"
#include "games/list.h"
#include "levels/kinds/rush.h"
#include "levels/round.h"
#include "model/drawing.h"
#include "support/games.h"
#include "support/sandbox.h"

static int32_t grade_by_the_editor(const char *name) {
    Game game = open_level(name);
    const BoardDrawing drawing = drawing_of_game(&game);
    Appraisal appraisal = {0};
    drawing.editable->appraise(&drawing, APPRAISE_GRADE, &appraisal);
    game_free(&game);
    return appraisal.measure.grade;
}

START_TEST(a_rush_alternates_its_games_and_gets_harder) {
    Rush rush = {.seed = 3};
    for (; rush.solved < 35; rush.solved++) {
        const GradedPuzzle puzzle = rush_puzzle(&rush, all_games);
        ck_assert_str_eq(puzzle.grading->name, rush.solved % 2 == 0 ? "chase" : "maze");
        ck_assert_int_eq(grade_by_the_editor(graded_name(puzzle)),
                         rush.solved < 27 ? 1 + rush.solved / 3 : 10);
    }
}
END_TEST

START_TEST(the_daily_puzzle_alternates_and_rises_from_monday_in_any_week) {
    static const char *const mondays[] = {"1970-01-05", "2026-12-21", "2026-12-28", "2100-03-01"};
    static const int32_t grades[] = {1, 2, 4, 5, 7, 8, 10};
    for (int32_t week = 0; week < COUNT_OF(mondays); week++) {
        int32_t monday = 0;
        ck_assert(day_parse(mondays[week], &monday));
        for (int32_t i = 0; i < COUNT_OF(grades); i++) {
            Phrase name = phrase("daily-%s", day_name(monday + i));
            Game game = open_level(name);
            ck_assert_str_eq(game.setup.type->name, (monday + i) % 2 == 0 ? "chase" : "maze");
            ck_assert_int_eq(grade_by_the_editor(name), grades[i]);
            game_free(&game);
        }
    }
    Round round = open_round("DAILY-2026-12-31", 0);
    ck_assert_str_eq(round.level.name, "chase-g5-1020818");
    round_free(&round);
}
END_TEST

TEST_GROUP(rush, a_rush_alternates_its_games_and_gets_harder,
           the_daily_puzzle_alternates_and_rises_from_monday_in_any_week)
