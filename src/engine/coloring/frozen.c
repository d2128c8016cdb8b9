#include "engine/coloring/frozen.h"

#include "engine/coloring/bob.h"

#include <stddef.h>

/* What a puzzle of each size demands of the grid, and of its one unsound region. */
typedef struct {
    int32_t size, empty_cells;
    int32_t least_span, most_span; /* steps between the clashing tokens */
    int32_t least_region;
} Difficulty;

static const Difficulty difficulties[] = {
    {4, 4, 2, 2, 1}, {6, 10, 2, INT32_MAX, 3}, {8, 20, 3, INT32_MAX, 5}};

static bool suits(const Difficulty *level, Board *board, const Analysis *analysis) {
    if (analysis->flaw_count != 1 || analysis->safe_moves == 0) {
        return false;
    }
    const UnsoundRegion *flaw = &analysis->flaws[0];
    const int32_t span = board_distance(board, flaw->clash.first, flaw->clash.second);
    /* Bob's cursor starts on the first empty cell, which must not be the answer. */
    return span >= level->least_span && span <= level->most_span &&
           flaw->size >= level->least_region &&
           analysis_safe(analysis, board_first_empty(board)) == 0;
}

/* Adds a token that makes the position suit the level, if there is one. */
static bool add_slip(const Difficulty *level, Board *board, Analysis *analysis, Random *random) {
    const Cell first = random_below(random, board->span);
    for (int32_t i = 0; i < board->span * COLORS; i++) {
        const Token token = {(first + i / COLORS) % board->span, (Color)(i % COLORS + 1)};
        if (colors_have(board_fitting(board, token.cell), token.color)) {
            board_place(board, token);
            analysis_run(analysis, board);
            if (suits(level, board, analysis)) {
                return true;
            }
            board_take_back(board);
        }
    }
    return false;
}

Board slip_make(int32_t level_number, Color winning, Random *random) {
    const Difficulty *level = &difficulties[level_number - 1];
    Board board;
    Bob bob = {.kind = BOB_PERFECT};
    board_init(&board, level->size);
    do {
        bob.seed = random_next(random);
        while (board.filled > 0) {
            board_take_back(&board);
        }
        while (board.filled < board_area(&board) - level->empty_cells - 1) {
            board_place(&board,
                        bob_move(&bob, &board, (Color)random_between(random, 1, COLORS), NULL));
        }
    } while (!add_slip(level, &board, &bob.analysis, random));
    const int32_t shift = COLORS + winning - colors_lowest(bob.analysis.winning);
    for (int32_t i = 0; i < board.filled; i++) {
        Color *color = &board.colors[board.placed[i]];
        *color = (Color)((*color - 1 + shift) % COLORS + 1);
    }
    bob_free(&bob);
    return board;
}
