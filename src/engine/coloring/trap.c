#include "engine/coloring/trap.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>
#include <string.h>

/*
 * In `steps`, a cell of the region that the search has not reached. Reached cells hold their
 * distance as a negative number, and walk_back makes it positive along the path.
 */
enum { UNREACHED = INT32_MIN };

static int32_t flood(const Board *board, Cell from, int32_t *steps, Cell *region) {
    int32_t count = 1;
    region[0] = from;
    steps[from] = UNREACHED;
    for (int32_t i = 0; i < count; i++) {
        for (int32_t direction = 0; direction < NEIGHBORS; direction++) {
            const Cell next = board_neighbor(board, region[i], direction);
            if (board->colors[next] == EMPTY && steps[next] == 0) {
                steps[next] = UNREACHED;
                region[count++] = next;
            }
        }
    }
    return count;
}

/* Searches breadth first from one token of the clash, and returns the cell beside the other. */
static Cell search(const Board *board, CellPair clash, int32_t *steps, Cell *queue) {
    int32_t count = 1;
    int32_t at = 0;
    queue[0] = clash.first;
    for (; at == 0 || board_distance(board, queue[at], clash.second) != 1; at++) {
        for (int32_t direction = 0; direction < NEIGHBORS; direction++) {
            const Cell next = board_neighbor(board, queue[at], direction);
            if (steps[next] == UNREACHED) {
                steps[next] = steps[queue[at]] - 1;
                queue[count++] = next;
            }
        }
    }
    return queue[at];
}

static void walk_back(const Board *board, Cell last, int32_t *steps) {
    for (Cell cell = last; steps[cell] < 0;) {
        const Cell here = cell;
        steps[here] = -steps[here];
        for (int32_t direction = 0; direction < NEIGHBORS && steps[here] > 1; direction++) {
            const Cell next = board_neighbor(board, here, direction);
            cell = steps[next] == 1 - steps[here] ? next : cell;
        }
    }
}

void paths_trace(const Board *board, const UnsoundRegion *flaws, int32_t flaw_count,
                 int32_t *steps) {
    Cell *region = allocate((size_t)board->span, sizeof(Cell));
    Cell *queue = allocate((size_t)board->span, sizeof(Cell));
    memset(steps, 0, (size_t)board->span * sizeof *steps);
    for (int32_t i = 0; i < flaw_count; i++) {
        const int32_t count = flood(board, flaws[i].cell, steps, region);
        walk_back(board, search(board, flaws[i].clash, steps, queue), steps);
        for (int32_t k = 0; k < count; k++) {
            steps[region[k]] = steps[region[k]] > 0 ? steps[region[k]] : 0;
        }
    }
    free(region);
    free(queue);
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

static Trap trap_in_cell(const Board *board, Cell cell, ColorSet bans) {
    Cell by_color[COLORS + 1] = {0};
    const ColorSet around = colors_without(ALL_COLORS, board_fitting(board, cell));
    for (int32_t direction = 0; direction < NEIGHBORS; direction++) {
        const Cell neighbor = board_neighbor(board, cell, direction);
        if (board->colors[neighbor] <= COLORS) {
            by_color[board->colors[neighbor]] = neighbor;
        }
    }
    const Color low = colors_lowest(around);
    const Cell one = by_color[low];
    const Cell other = by_color[colors_lowest(colors_without(around, color_bit(low)))];
    return (Trap){around == ALL_COLORS ? bans : board_fitting(board, cell),
                  cell,
                  {lesser(one, other), greater(one, other)},
                  .least = square_of(board, cell),
                  square_of(board, cell)};
}

void trap_set_path(Trap *trap, const Board *board, const int32_t *steps) {
    trap->steps = steps;
    trap->least = trap->most = square_of(board, trap->clash.first);
    for (Cell cell = 0; cell < board->span; cell++) {
        if (steps[cell] > 0 || cell == trap->clash.second) {
            enclose(trap, square_of(board, cell));
        }
    }
}

Trap trap_find(const Board *board, const Analysis *analysis, ColorSet bans) {
    const Cell dead = find_cornered(board, 0);
    const Cell cell = dead != NO_CELL ? dead : find_cornered(board, bans);
    if (cell != NO_CELL) {
        return trap_in_cell(board, cell, bans);
    }
    const UnsoundRegion *flaw = analysis->flaws;
    while ((flaw->traps & bans) == 0) {
        flaw++;
    }
    return (Trap){flaw->traps & bans, NO_CELL, flaw->clash, .region = flaw};
}
