#include "support/testing.h"

#include "base/random.h"
#include "engine/coloring/trap.h"

enum { SIZE = 7, SPAN_MOST = 128 };

static void fill_at_random(Board *board, Random *random) {
    for (int32_t tries = random_between(random, 4, 40); tries > 0; tries--) {
        const Token token = {
            board_cell(board, random_between(random, 1, SIZE), random_between(random, 1, SIZE)),
            (Color)random_between(random, 1, COLORS)};
        if (colors_have(board_fitting(board, token.cell), token.color)) {
            board_place(board, token);
        }
    }
}

/* The steps of a chain 1, 2, … of empty cells from `cell` to beside `goal`; 0 if there is none. */
static int32_t follow(const Board *board, const int32_t *steps, Cell cell, int32_t made,
                      Cell goal) {
    int32_t length = made > 0 && board_distance(board, cell, goal) == 1 ? made + 1 : 0;
    for (int32_t direction = 0; direction < NEIGHBORS && length == 0; direction++) {
        const Cell next = board_neighbor(board, cell, direction);
        if (board->colors[next] == EMPTY && steps[next] == made + 1) {
            length = follow(board, steps, next, made + 1, goal);
        }
    }
    return length;
}

START_TEST(a_path_joins_the_clashing_tokens_with_the_parity_that_dooms_them) {
    int32_t paths = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        Random random = {seed};
        Board board;
        Analysis analysis = {0};
        int32_t steps[SPAN_MOST];
        board_init(&board, SIZE);
        REQUIRE(board.span <= SPAN_MOST);
        fill_at_random(&board, &random);
        analysis_run(&analysis, &board);
        paths_trace(&board, analysis.flaws, analysis.flaw_count, steps);
        for (int32_t i = 0; i < analysis.flaw_count; i++, paths++) {
            const CellPair clash = analysis.flaws[i].clash;
            const int32_t length = follow(&board, steps, clash.first, 0, clash.second);
            REQUIRE(length > 0);
            REQUIRE((board.colors[clash.first] == board.colors[clash.second]) == (length % 2 == 1));
        }
        for (Cell cell = 0; cell < board.span; cell++) {
            REQUIRE(steps[cell] == 0 || (steps[cell] > 0 && analysis_unsound(&analysis, cell)));
        }
        analysis_free(&analysis);
        board_free(&board);
    }
    ck_assert_int_gt(paths, 300);
}
END_TEST

TEST_GROUP(path, a_path_joins_the_clashing_tokens_with_the_parity_that_dooms_them)
