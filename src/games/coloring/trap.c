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
    if (!coloring->traced.valid || coloring->traced.first != flaws ||
        coloring->traced.count != count) {
        paths_trace(&coloring->board, flaws, count, coloring->steps);
        coloring->traced = (Traced){true, flaws, count};
    }
}

/* An empty cell that no color fits, or only one that is among `bans`. */
static bool is_cornered(const Board *board, Cell cell, ColorSet bans) {
    const ColorSet fitting = board_fitting(board, cell);
    return board->colors[cell] == EMPTY && colors_count(fitting) <= 1 &&
           colors_without(fitting, bans) == 0;
}

/* The first in reading order, so that the mark stays put while Bob plays elsewhere. Such a cell is
 * beside a token, and a large grid has few of those. */
static Cell find_cornered(const Board *board, ColorSet bans) {
    Cell first = board->span;
    for (int32_t i = 0; i < board->filled; i++) {
        for (int32_t direction = 0; direction < NEIGHBORS; direction++) {
            const Cell cell = board_neighbor(board, board->placed[i], direction);
            first = cell < first && is_cornered(board, cell, bans) ? cell : first;
        }
    }
    return first < board->span ? first : NO_CELL;
}

static void enclose(Trap *trap, Square square) {
    trap->least =
        (Square){clamp64(square.x, 1, trap->least.x), clamp64(square.y, 1, trap->least.y)};
    trap->most = (Square){clamp64(square.x, trap->most.x, SIZE_MOST),
                          clamp64(square.y, trap->most.y, SIZE_MOST)};
}

static void find_corners(Coloring *coloring) {
    const Board *board = &coloring->board;
    Trap *trap = &coloring->trap;
    trap->least = trap->most =
        square_of(board, trap->cell != NO_CELL ? trap->cell : trap->ends.first);
    for (Cell cell = 0; trap->cell == NO_CELL && cell < board->span; cell++) {
        if (coloring->steps[cell] > 0 || cell == trap->ends.second) {
            enclose(trap, square_of(board, cell));
        }
    }
}

static void locate(Coloring *coloring, const Analysis *analysis, ColorSet bans) {
    const Flaw *flaw = analysis->flaws;
    while ((flaw->traps & bans) == 0) {
        flaw++;
    }
    const Cell dead = find_cornered(&coloring->board, 0);
    coloring->trap = (Trap){bans, .cell = dead, .ends = flaw->clash, .answers = bans};
    if (dead == NO_CELL) {
        const Cell cell = find_cornered(&coloring->board, bans);
        coloring->trap.cell = cell;
        coloring->trap.answers =
            cell != NO_CELL ? board_fitting(&coloring->board, cell) : flaw->traps & bans;
    }
    trace(coloring, flaw, coloring->trap.cell == NO_CELL ? 1 : 0);
    find_corners(coloring);
}

const Trap *trap_find(const Game *game, ColorSet bans) {
    Coloring *coloring = coloring_of(game);
    const Analysis *analysis = coloring_analysis(game);
    if (coloring->trap.bans != bans || coloring->trap.former) {
        locate(coloring, analysis, bans);
    }
    return &coloring->trap;
}

/* Notes the bans that trapped Bob before the last token, and the trap if there was one. */
static void look_back(Coloring *coloring) {
    Board *board = &coloring->board;
    const Cell cell = board->placed[board->filled - 1];
    const Token last = {cell, board->colors[cell]};
    Analysis before = {0};
    board_take_back(board);
    analysis_run(&before, board);
    coloring->traps_before = trapping_bans(&before);
    coloring->knows_before = true;
    if (coloring->traps_before != 0) {
        locate(coloring, &before, coloring->traps_before);
        coloring->trap.former = true;
        coloring->traced = (Traced){0}; /* those flaws are about to be freed */
    }
    board_place(board, last);
    analysis_free(&before);
}

ColorSet trapping_bans_before(const Game *game) {
    Coloring *coloring = coloring_of(game);
    if (game->ply < SIDES) {
        return 0;
    }
    if (!coloring->knows_before) {
        look_back(coloring);
    }
    return coloring->traps_before;
}

const Trap *trap_find_former(const Game *game) {
    Coloring *coloring = coloring_of(game);
    coloring_analysis(game); /* which forgets the trap of another position */
    if (!coloring->trap.former) {
        look_back(coloring);
    }
    return &coloring->trap;
}

void trap_trace_all(const Game *game) {
    Coloring *coloring = coloring_of(game);
    const Analysis *analysis = coloring_analysis(game);
    trace(coloring, analysis->flaws, analysis->flaw_count);
    coloring->trap = (Trap){0};
}
