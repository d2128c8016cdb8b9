/* A trap is a proof, so it is checked by the rules alone. */
#include "support/testing.h"

#include "base/random.h"
#include "engine/coloring/trap.h"
#include "support/oracle.h"

enum { SIZE = 7 };

static void fill_at_random(Board *board, Random *random) {
    for (int32_t tries = random_between(random, 2, 30); tries > 0; tries--) {
        const Token token = {
            board_cell(board, random_between(random, 1, SIZE), random_between(random, 1, SIZE)),
            (Color)random_between(random, 1, COLORS)};
        if (colors_have(board_fitting(board, token.cell), token.color)) {
            board_place(board, token);
        }
    }
}

static bool fits(const Board *board, Cell cell, Color color) {
    const Grid grid = grid_of(board);
    return grid_fits(&grid, board_row(board, cell) - 1, board_column(board, cell) - 1, color);
}

/* No cell leaves Bob a choice, the path stays the same, and its last token is a conflict. */
static void spring(Board *board, const Trap *whole) {
    Cell before = whole->from;
    for (int32_t step = 1; step <= whole->length; step++) {
        Trap rest = trap_find(board, whole->ban);
        const Token token = trap_token(&rest);
        REQUIRE(rest.length == whole->length - step + 1 && rest.to == whole->to);
        REQUIRE(trap_color(whole, token.cell) == token.color);
        REQUIRE(board->colors[token.cell] == EMPTY && token.color != whole->ban);
        REQUIRE(board_distance(board, before, token.cell) == 1);
        REQUIRE(!fits(board, token.cell, color_third(whole->ban, token.color)));
        REQUIRE(fits(board, token.cell, token.color) == (step < whole->length));
        board_place(board, token);
        before = token.cell;
        trap_free(&rest);
    }
    REQUIRE(before == whole->last && board_distance(board, before, whole->to) == 1 &&
            board->colors[before] == board->colors[whole->to]);
    for (int32_t step = 1; step <= whole->length; step++) {
        board_take_back(board);
    }
}

static bool is_enclosed(const Board *board, const Trap *trap, Cell cell) {
    const Square square = square_of(board, cell);
    return square.x >= trap->least.x && square.x <= trap->most.x && square.y >= trap->least.y &&
           square.y <= trap->most.y;
}

START_TEST(there_is_one_just_when_two_colors_cannot_fill_the_grid_and_it_plays_out) {
    int32_t paths = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        Random random = {seed};
        Board board;
        board_init(&board, SIZE);
        fill_at_random(&board, &random);
        const Grid grid = grid_of(&board);
        for (Color ban = 1; ban <= COLORS; ban++) {
            Trap trap = trap_find(&board, ban);
            REQUIRE((trap.length == 0) == oracle_fills_without(&grid, ban));
            if (trap.length > 0) {
                spring(&board, &trap);
                REQUIRE(is_enclosed(&board, &trap, trap.from) &&
                        is_enclosed(&board, &trap, trap.to));
            }
            for (Cell cell = 0; trap.length > 0 && cell < board.span; cell++) {
                REQUIRE(trap_color(&trap, cell) == EMPTY || is_enclosed(&board, &trap, cell));
            }
            paths += trap.length > 2;
            trap_free(&trap);
        }
        board_free(&board);
    }
    ck_assert_int_gt(paths, 100);
}
END_TEST

TEST_GROUP(trap, there_is_one_just_when_two_colors_cannot_fill_the_grid_and_it_plays_out)
