/* The habits, against the sentences that state them and against every sequence of bans. */
#include "support/testing.h"

#include "engine/coloring/checkerboard.h"
#include "engine/coloring/habit.h"
#include "support/habit_oracle.h"

typedef struct {
    int32_t fewest; /* turns; 0 if no bans win */
    double chance;  /* that random bans win */
} Odds;

/* It also holds the engine's moves and plans to the oracle's, in every position that can arise. */
static Odds odds_of(Habit habit, Board *board, bool checks_plan) {
    const Grid grid = grid_of(board);
    Odds odds = {0};
    Odds after[COLORS + 1] = {0};
    Cell cells[COLORS + 1] = {0};
    Color colors[COLORS + 1] = {0};
    for (Color ban = 1; ban <= COLORS && !board_full(board); ban++) {
        const GridMove move = oracle_habit_move(habit, &grid, ban);
        const Token token = habit_move(habit, board, ban);
        REQUIRE(token.cell == board_cell(board, move.row + 1, move.column + 1) &&
                token.color == move.color && token.color != ban);
        Color same = 1;
        while (same < ban && (cells[same] != token.cell || colors[same] != token.color)) {
            same++;
        }
        cells[ban] = token.cell;
        colors[ban] = token.color;
        if (same < ban) {
            after[ban] = after[same];
        } else if (grid_fits(&grid, move.row, move.column, move.color)) {
            board_place(board, token);
            after[ban] = odds_of(habit, board, checks_plan && (board->filled < 3 || ban == 1));
            board_take_back(board);
            after[ban].fewest += after[ban].fewest > 0;
        } else {
            after[ban] = (Odds){1, 1};
        }
        odds.chance += after[ban].chance / COLORS;
        if (after[ban].fewest > 0 && (odds.fewest == 0 || after[ban].fewest < odds.fewest)) {
            odds.fewest = after[ban].fewest;
        }
    }
    if (checks_plan) {
        const HabitPlan plan = habit_plan(habit, board, ALL_COLORS);
        REQUIRE(plan.turns == odds.fewest && after[plan.ban].fewest == odds.fewest);
        REQUIRE(habit_plan(habit, board, color_bit(2)).turns == after[2].fewest);
    }
    return odds;
}

START_TEST(each_is_what_its_sentence_says_and_is_harder_to_break_than_the_last) {
    static const int32_t fewest[HABITS] = {2, 7, 9, 7, 7, 13};
    static const int32_t per_mille[HABITS] = {1000, 918, 825, 175, 28, 8};
    for (int32_t habit = 0; habit < HABITS; habit++) {
        Board board;
        board_init(&board, habit_grid_size((Habit)habit));
        const Odds odds = odds_of((Habit)habit, &board, true);
        ck_assert_int_eq(odds.fewest, fewest[habit]);
        ck_assert_int_eq((int32_t)(1000 * odds.chance + 0.5), per_mille[habit]);
        ck_assert(habit != HABIT_COUNTING || odds.chance > 1 - 1e-9);
        board_free(&board);
    }
}
END_TEST

static bool is_won_by_repeating(Habit habit, const char *bans) {
    Grid grid = {.size = habit_grid_size(habit)};
    for (int32_t turn = 0; turn < grid.size * grid.size; turn++) {
        const Color ban = (Color)(bans[(size_t)turn % strlen(bans)] - '0');
        const GridMove move = oracle_habit_move(habit, &grid, ban);
        if (!grid_fits(&grid, move.row, move.column, move.color)) {
            return true;
        }
        grid.at[move.row][move.column] = move.color;
    }
    return false;
}

START_TEST(from_the_fourth_on_no_held_key_or_rotation_wins) {
    static const char *const idle[] = {"1",  "2",   "3",   "12",  "13",  "21",  "23", "31",
                                       "32", "123", "132", "213", "231", "312", "321"};
    for (int32_t i = 0; i < COUNT_OF(idle); i++) {
        ck_assert(is_won_by_repeating(HABIT_COUNTING, idle[i]));
        for (int32_t habit = HABIT_ROW_BY_ROW; habit < HABITS; habit++) {
            ck_assert_msg(!is_won_by_repeating((Habit)habit, idle[i]), "%d %s", habit, idle[i]);
        }
    }
}
END_TEST

static bool is_won_by_one_change(Habit habit) {
    bool won = false;
    for (int32_t pair = 0; pair < COLORS * COLORS; pair++) {
        char bans[] = "................";
        memset(bans, '1' + pair % COLORS, strlen(bans));
        for (size_t turn = 0; turn < strlen(bans); turn++) {
            bans[turn] = (char)('1' + pair / COLORS);
            won |= is_won_by_repeating(habit, bans);
        }
    }
    return won;
}

START_TEST(the_last_habit_is_not_broken_by_holding_one_ban_and_then_another) {
    ck_assert(is_won_by_one_change(HABIT_NEARSIGHTED));
    ck_assert(!is_won_by_one_change(HABIT_HALF_BY_HALF));
}
END_TEST

/* A record may name such a player on any grid. */
START_TEST(a_habit_has_a_legal_move_on_any_grid) {
    for (int32_t i = 0; i < HABITS * 6; i++) {
        Board board;
        board_init(&board, SIZE_LEAST + i / HABITS);
        while (!board_full(&board)) {
            const Color ban = (Color)(board.filled * (i + 1) % COLORS + 1);
            const Token token = habit_move((Habit)(i % HABITS), &board, ban);
            REQUIRE(board_check(&board, token, ban) == PLACE_LEGAL);
            board_place(&board, token);
        }
        board_free(&board);
    }
}
END_TEST

START_TEST(the_checkerboard_strategy_knows_its_stage_from_the_tokens) {
    static const struct {
        const char *cells;
        CheckerboardStage stage;
    } grids[] = {{".........", CHECKERBOARD_OPEN},       {"12121.1..", CHECKERBOARD_OPEN},
                 {"1.1.1.1.1", CHECKERBOARD_DARK_FULL},  {"13121.1.1", CHECKERBOARD_DARK_FULL},
                 {".2.2.2.2.", CHECKERBOARD_LIGHT_FULL}, {"3212.2.2.", CHECKERBOARD_LIGHT_FULL},
                 {"1.1.1.1.3", CHECKERBOARD_BROKEN},     {".2.2.2.3.", CHECKERBOARD_BROKEN},
                 {"2........", CHECKERBOARD_BROKEN},     {".1.......", CHECKERBOARD_BROKEN}};
    for (int32_t i = 0; i < COUNT_OF(grids); i++) {
        Board board;
        CheckerboardTally tally = {0};
        board_init(&board, 3);
        for (int32_t k = 0; k < 9; k++) {
            if (grids[i].cells[k] != '.') {
                const Token token = {board_cell(&board, k / 3 + 1, k % 3 + 1),
                                     (Color)(grids[i].cells[k] - '0')};
                board_place(&board, token);
                checkerboard_count(&tally, token, 1);
            }
        }
        ck_assert_msg(checkerboard_stage(&board, &tally) == grids[i].stage, "%s", grids[i].cells);
        board_free(&board);
    }
}
END_TEST

TEST_GROUP(habits, each_is_what_its_sentence_says_and_is_harder_to_break_than_the_last,
           from_the_fourth_on_no_held_key_or_rotation_wins,
           the_last_habit_is_not_broken_by_holding_one_ban_and_then_another,
           a_habit_has_a_legal_move_on_any_grid,
           the_checkerboard_strategy_knows_its_stage_from_the_tokens)
