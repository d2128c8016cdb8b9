#include "engine/coloring/path.h"

#include "base/memory.h"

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

void paths_trace(const Board *board, const Flaw *flaws, int32_t flaw_count, int32_t *steps) {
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
