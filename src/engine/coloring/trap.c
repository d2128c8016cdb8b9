/*
 * Two colors can fill a region in two ways, which are the two checkerboards. A token agrees with
 * just one of them, and so rules the other out for the empty cells beside it. A trap is therefore a
 * path from a token of one checkerboard to a token of the other.
 */
#include "engine/coloring/trap.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>

/* The checkerboard at the start of the path has the lower color on the dark cells. */
typedef enum { END_FROM, END_TO } PathEnd;

static Color color_on(Cell cell, Color ban, PathEnd end) {
    const Color lower = colors_lowest(colors_allowed(ban));
    return cell_parity(cell) == (int32_t)end ? lower : color_third(ban, lower);
}

/* The token beside an empty cell that belongs to that end's checkerboard, or NO_CELL. */
static Cell token_beside(const Board *board, Cell cell, Color ban, PathEnd end) {
    for (int32_t direction = 0; direction < NEIGHBORS; direction++) {
        const Cell next = board_neighbor(board, cell, direction);
        if (board->colors[next] == color_on(next, ban, end)) {
            return next;
        }
    }
    return NO_CELL;
}

/* A breadth-first search, backwards from the tokens that a path can end at. */
typedef struct {
    const Board *board;
    int32_t *left; /* by Cell: the cells from here to the end of a path; 0 if not reached */
    Cell *queue;
    int32_t count, capacity;
} Search;

static inline void reach_around(Search *search, Cell cell) {
    if (search->count + NEIGHBORS > search->capacity) {
        search->queue =
            grow(search->queue, &search->capacity, search->count + NEIGHBORS, sizeof(Cell));
    }
    for (int32_t direction = 0; direction < NEIGHBORS; direction++) {
        const Cell next = board_neighbor(search->board, cell, direction);
        if (search->board->colors[next] == EMPTY && search->left[next] == 0) {
            search->left[next] = search->left[cell] + 1;
            search->queue[search->count++] = next;
        }
    }
}

/* Of the starts of the shortest paths, the first in reading order; or NO_CELL. */
static Cell find_start(Search *search, Color ban) {
    const Board *board = search->board;
    for (int32_t i = 0; i < board->filled; i++) {
        if (board->colors[board->placed[i]] == color_on(board->placed[i], ban, END_TO)) {
            reach_around(search, board->placed[i]);
        }
    }
    Cell start = NO_CELL;
    for (int32_t i = 0; i < search->count; i++) {
        const Cell cell = search->queue[i];
        if (start != NO_CELL && search->left[cell] > search->left[start]) {
            break;
        }
        if (colors_have(board_colors_around(board, cell), color_on(cell + 1, ban, END_FROM))) {
            start = start == NO_CELL ? cell : lesser(start, cell);
        }
        reach_around(search, cell);
    }
    return start;
}

/* Ties go as in find_start, so that the path stays the same while Bob fills it. */
static Cell step_on(const Search *search, Cell cell) {
    Cell best = search->board->span;
    for (int32_t direction = 0; direction < NEIGHBORS; direction++) {
        const Cell next = board_neighbor(search->board, cell, direction);
        best = search->left[next] == search->left[cell] - 1 ? lesser(best, next) : best;
    }
    return best;
}

static void enclose(Trap *trap, Square square) {
    trap->least =
        (Square){clamp64(square.x, 1, trap->least.x), clamp64(square.y, 1, trap->least.y)};
    trap->most = (Square){clamp64(square.x, trap->most.x, SIZE_MOST),
                          clamp64(square.y, trap->most.y, SIZE_MOST)};
}

static int by_cell(const void *a, const void *b) {
    return *(const Cell *)a - *(const Cell *)b;
}

static void follow(Trap *trap, const Search *search) {
    const Board *board = search->board;
    trap->length = search->left[trap->first];
    trap->cells = allocate((size_t)trap->length, sizeof(Cell));
    trap->least = trap->most = square_of(board, trap->first);
    for (int32_t step = 1; step <= trap->length; step++) {
        trap->last = step == 1 ? trap->first : step_on(search, trap->last);
        trap->cells[step - 1] = trap->last;
        enclose(trap, square_of(board, trap->last));
    }
    qsort(trap->cells, (size_t)trap->length, sizeof(Cell), by_cell);
    trap->from = token_beside(board, trap->first, trap->ban, END_FROM);
    trap->to = token_beside(board, trap->last, trap->ban, END_TO);
    trap->colors[0] = color_on(trap->first, trap->ban, END_FROM);
    trap->colors[1] = board->colors[trap->from];
    enclose(trap, square_of(board, trap->from));
    enclose(trap, square_of(board, trap->to));
}

Trap trap_find(const Board *board, Color ban) {
    Search search = {board, .left = allocate((size_t)board->span, sizeof(int32_t))};
    Trap trap = {.ban = ban, .first = find_start(&search, ban)};
    if (trap.first != NO_CELL) {
        follow(&trap, &search);
    }
    free(search.left);
    free(search.queue);
    return trap;
}

void trap_free(Trap *trap) {
    free(trap->cells);
    *trap = (Trap){0};
}

Color trap_color(const Trap *trap, Cell cell) {
    return bsearch(&cell, trap->cells, (size_t)trap->length, sizeof(Cell), by_cell) != NULL
               ? color_on(cell, trap->ban, END_FROM)
               : EMPTY;
}

Token trap_token(const Trap *trap) {
    return (Token){trap->first, trap->colors[0]};
}
