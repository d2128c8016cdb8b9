#include "games/coloring/trap.h"

#include "base/memory.h"
#include "engine/coloring/path.h"

ColorSet trapping_bans(const Analysis *analysis) {
    ColorSet bans = 0;
    for (int32_t i = 0; i < analysis->flaw_count; i++) {
        bans |= analysis->flaws[i].traps;
    }
    return bans;
}

static void trace(Coloring *coloring, const Flaw *flaws, int32_t count) {
    if (coloring->steps == NULL) {
        coloring->steps = allocate((size_t)coloring->board.span, sizeof(int32_t));
    }
    paths_trace(&coloring->board, flaws, count, coloring->steps);
}

/* An empty cell that no color fits, or only one that is among `bans`. */
static bool is_cornered(const Board *board, Cell cell, ColorSet bans) {
    const ColorSet fitting = board_fitting(board, cell);
    return board->colors[cell] == EMPTY && colors_count(fitting) <= 1 &&
           colors_without(fitting, bans) == 0;
}

/* The first in reading order, so that the mark stays put while Bob plays elsewhere. */
static Cell find_cornered(const Board *board, ColorSet bans) {
    for (Cell cell = board_cell(board, 1, 1); cell <= board_cell(board, board->size, board->size);
         cell++) {
        if (is_cornered(board, cell, bans)) {
            return cell;
        }
    }
    return NO_CELL;
}

const Trap *trap_find(const Game *game, ColorSet bans) {
    Coloring *coloring = coloring_of(game);
    const Flaw *flaw = coloring_analysis(game)->flaws;
    Trap *trap = &coloring->trap;
    if (trap->bans != bans) {
        while ((flaw->traps & bans) == 0) {
            flaw++;
        }
        *trap = (Trap){bans, find_cornered(&coloring->board, bans), flaw->clash};
        trace(coloring, flaw, trap->cell == NO_CELL ? 1 : 0);
        coloring->traced = false;
    }
    return trap;
}

void trap_trace_all(const Game *game) {
    Coloring *coloring = coloring_of(game);
    const Analysis *analysis = coloring_analysis(game);
    if (!coloring->traced) {
        trace(coloring, analysis->flaws, analysis->flaw_count);
        coloring->traced = true;
        coloring->trap = (Trap){0};
    }
}
