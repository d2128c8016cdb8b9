#include "support/testing.h"

#include "base/random.h"
#include "engine/coloring/bob.h"
#include "engine/coloring/hindsight.h"
#include "support/oracle.h"

#include <stdlib.h>

START_TEST(agrees_with_minimax_on_every_small_position) {
    const Census expected[] = {{121, 85, 24, 12, 0}, {31927, 5827, 7218, 18882, 0}};
    for (int32_t size = 2; size <= 3; size++) {
        const Census census = oracle_census(size);
        ck_assert_int_eq(census.disagreements, 0);
        ck_assert_int_eq(census.positions, expected[size - 2].positions);
        ck_assert_int_eq(census.bob_wins, expected[size - 2].bob_wins);
        ck_assert_int_eq(census.one_color, expected[size - 2].one_color);
        ck_assert_int_eq(census.three_colors, expected[size - 2].three_colors);
    }
}
END_TEST

static void check_flaw(const Board *board, const UnsoundRegion *flaw) {
    const Cell a = flaw->clash.first;
    const Cell b = flaw->clash.second;
    REQUIRE(colors_have(ALL_COLORS, board->colors[a]) && colors_have(ALL_COLORS, board->colors[b]));
    REQUIRE((board->colors[a] == board->colors[b]) == (board_distance(board, a, b) % 2 == 1));
    REQUIRE(flaw->traps != 0);
}

static void check_against_trying_each_move(const Board *board, const Analysis *analysis) {
    const Grid grid = grid_of(board);
    REQUIRE(analysis->bob_wins == oracle_bob_wins(&grid));
    for (int32_t i = 0; i < board_area(board) * COLORS; i++) {
        const int32_t row = i / COLORS / board->size;
        const int32_t column = i / COLORS % board->size;
        const Color color = (Color)(i % COLORS + 1);
        REQUIRE(colors_have(analysis_safe(analysis, board_cell(board, row + 1, column + 1)),
                            color) == oracle_safe(&grid, row, column, color));
    }
    for (int32_t i = 0; i < analysis->flaw_count; i++) {
        check_flaw(board, &analysis->flaws[i]);
    }
}

/* Mostly sound games with a few slips, which is where repairs and cut vertices matter. */
START_TEST(agrees_with_trying_each_move_and_with_hindsight) {
    Random random = {3};
    Analysis analysis = {0};
    int32_t repairable = 0;
    for (uint64_t seed = 0; seed < (uint64_t)sample_size(200); seed++) {
        Board board;
        Bob bob = {.seed = seed};
        int32_t flaws[ORACLE_MOST * ORACLE_MOST + 1] = {0};
        board_init(&board, random_between(&random, 4, 9));
        while (!board_full(&board) && board.conflicts == 0) {
            const bool slips =
                3 * board.filled > board_area(&board) && random_below(&random, 5) == 0;
            bob.kind = slips ? BOB_RECKLESS : BOB_PERFECT;
            board_place(&board,
                        bob_move(&bob, &board, (Color)random_between(&random, 1, COLORS), NULL));
            analysis_run(&analysis, &board);
            flaws[board.filled] = analysis.flaw_count;
            repairable += !analysis.bob_wins && analysis.safe_moves > 0;
            if (board.conflicts == 0) {
                check_against_trying_each_move(&board, &analysis);
            }
        }
        for (int32_t taken_back = random_below(&random, 8); taken_back > 0; taken_back--) {
            board_take_back(&board);
        }
        int32_t *recalled = hindsight_flaws(&board);
        ck_assert_mem_eq(recalled, flaws, (size_t)(board.filled + 1) * sizeof(int32_t));
        free(recalled);
        bob_free(&bob);
        board_free(&board);
    }
    ck_assert_int_ge(repairable, sample_size(200));
    analysis_free(&analysis);
}
END_TEST

START_TEST(the_largest_grid_needs_no_stack) {
    Board board;
    Analysis analysis = {0};
    board_init(&board, SIZE_MOST);
    analysis_run(&analysis, &board);
    ck_assert_int_eq(analysis.safe_moves, 3000000);
    board_place(&board, (Token){board_cell(&board, 1, 1), 1});
    board_place(&board, (Token){board_cell(&board, SIZE_MOST, SIZE_MOST), 2});
    analysis_run(&analysis, &board);
    ck_assert(!analysis.bob_wins && analysis.winning == ALL_COLORS);
    ck_assert_int_eq(analysis.flaws[0].size, 999998);
    analysis_free(&analysis);
    board_free(&board);
}
END_TEST

START_TEST(every_pair_in_conflict_is_listed) {
    Board board;
    int32_t pairs = 0;
    board_init(&board, 4);
    for (int32_t i = 0; i < 16; i++) {
        board_place(&board, (Token){board_cell(&board, i / 4 + 1, i % 4 + 1), 2});
    }
    for (CellPair pair = {0}; board_next_conflict(&board, &pair); pairs++) {
        ck_assert_int_eq(board_distance(&board, pair.first, pair.second), 1);
    }
    ck_assert_int_eq(pairs, 24);
    ck_assert_int_eq(board.conflicts, 24);
    board_take_back(&board);
    ck_assert_int_eq(board.conflicts, 22);
    board_free(&board);
}
END_TEST

TEST_GROUP(analysis, agrees_with_minimax_on_every_small_position,
           agrees_with_trying_each_move_and_with_hindsight, the_largest_grid_needs_no_stack,
           every_pair_in_conflict_is_listed)
