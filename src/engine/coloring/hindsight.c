/* Played backwards, regions only ever merge, so a union-find structure can follow them. */
#include "engine/coloring/hindsight.h"

#include "base/memory.h"
#include "base/work.h"
#include "engine/coloring/border.h"

#include <stdlib.h>

typedef struct {
    Cell parent; /* NO_CELL while the cell still holds its token */
    int32_t size;
    int32_t contacts[2][COLORS]; /* edges from cells of each parity to tokens of each color */
} Region;

static Cell root_of(Region *regions, Cell cell) {
    while (regions[cell].parent != cell) {
        regions[cell].parent = regions[regions[cell].parent].parent;
        cell = regions[cell].parent;
    }
    return cell;
}

static int32_t is_unsound(const Region *region) {
    BorderColors border = 0;
    for (int32_t parity = 0; parity < 2; parity++) {
        for (Color color = 1; color <= COLORS; color++) {
            if (region->contacts[parity][color - 1] > 0) {
                border |= border_of(color_bit(color), parity);
            }
        }
    }
    return !border_sound(border);
}

static Cell merge(Region *regions, Cell a, Cell b) {
    const Cell kept = regions[a].size >= regions[b].size ? a : b;
    Region *merged = &regions[a + b - kept];
    merged->parent = kept;
    regions[kept].size += merged->size;
    for (int32_t parity = 0; parity < 2; parity++) {
        for (int32_t i = 0; i < COLORS; i++) {
            regions[kept].contacts[parity][i] += merged->contacts[parity][i];
        }
    }
    return kept;
}

/* Makes the cell empty, and returns the change in the number of unsound regions. */
static int32_t open_cell(Region *regions, const Board *board, Cell cell) {
    const Color removed = board->colors[cell];
    int32_t change = 0;
    Cell root = cell;
    regions[cell] = (Region){.parent = cell, .size = 1};
    for (int32_t direction = 0; direction < NEIGHBORS; direction++) {
        const Cell next = board_neighbor(board, cell, direction);
        if (regions[next].parent != NO_CELL) {
            const Cell other = root_of(regions, next);
            if (other != root) {
                change -= is_unsound(&regions[other]);
                root = merge(regions, root, other);
            }
            if (removed != EMPTY) {
                regions[root].contacts[cell_parity(next)][removed - 1]--;
            }
        } else if (colors_have(ALL_COLORS, board->colors[next])) {
            regions[root].contacts[cell_parity(cell)][board->colors[next] - 1]++;
        }
    }
    return change + is_unsound(&regions[root]);
}

static bool goes_on(int32_t step) {
    return step % 0x4000 != 0x3fff || work_goes_on(0, 0);
}

int32_t *hindsight_flaws(const Board *board) {
    Region *regions = allocate((size_t)board->span, sizeof(Region));
    int32_t *flaws = allocate((size_t)board->filled + 1, sizeof(int32_t));
    for (Cell cell = board->empty_from; cell < board->span && goes_on(cell); cell++) {
        if (board->colors[cell] == EMPTY) {
            flaws[board->filled] += open_cell(regions, board, cell);
        }
    }
    for (int32_t k = board->filled - 1; k >= 0 && goes_on(k); k--) {
        flaws[k] = flaws[k + 1] + open_cell(regions, board, board->placed[k]);
    }
    free(regions);
    return flaws;
}
