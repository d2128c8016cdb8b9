/* The rules of 3-Coloring: the grid, legal moves and conflicts. */
#ifndef PARITY_ENGINE_COLORING_BOARD_H
#define PARITY_ENGINE_COLORING_BOARD_H

#include "base/colors.h"
#include "base/geometry.h"

#include <stdbool.h>
#include <stdint.h>

enum { SIZE_LEAST = 2, SIZE_MOST = 1000 };

/* A cell holds a Color, EMPTY or this. */
enum { WALL = 4 };

/*
 * row * stride + column, both counted from 1. Walls surround the grid, so every cell has four
 * neighbors. The stride is odd, so a cell is even exactly when its index is.
 */
typedef int32_t Cell;
enum { NO_CELL = 0, NEIGHBORS = 4 };

typedef struct {
    Cell cell;
    Color color;
} Token;

typedef struct {
    Cell first, second; /* in reading order */
} CellPair;

typedef struct {
    int32_t size, stride;
    int32_t span; /* the length of an array indexed by Cell */
    Color *colors;
    Cell *placed; /* the tokens, oldest first */
    int32_t filled;
    int32_t conflicts; /* pairs of cells */
    Cell empty_from;   /* no empty cell lies before this one */
    Cell empty_to[2];  /* by parity: no empty cell of that parity lies after this one */
} Board;

typedef enum { PLACE_LEGAL, PLACE_BANNED, PLACE_TAKEN } Placement;

void board_init(Board *board, int32_t size);
void board_free(Board *board);

/* A move that makes a conflict is legal: it loses. */
Placement board_check(const Board *board, Token token, Color ban);
void board_place(Board *board, Token token);
void board_take_back(Board *board);

/*
 * The first or last empty cell in reading order, or NO_CELL. They are found on demand, so that a
 * move takes constant time.
 */
Cell board_first_empty(Board *board);
Cell board_last_empty(Board *board, int32_t parity);

/* Steps `pair`, which starts as {0}, through all conflicts in reading order. */
bool board_next_conflict(const Board *board, CellPair *pair);
bool board_in_conflict(const Board *board, Cell cell);

int32_t board_empty_around(const Board *board, Cell cell);

/* Steps along rows and columns between two cells. */
int32_t board_distance(const Board *board, Cell a, Cell b);

static inline Cell board_cell(const Board *board, int32_t row, int32_t column) {
    return row * board->stride + column;
}

static inline int32_t board_row(const Board *board, Cell cell) {
    return cell / board->stride;
}

static inline int32_t board_column(const Board *board, Cell cell) {
    return cell % board->stride;
}

static inline int32_t cell_parity(Cell cell) {
    return cell & 1;
}

/* The even cells are the dark ones, as the top left one is. */
static inline bool cell_is_dark(Cell cell) {
    return cell_parity(cell) == 0;
}

static inline int32_t board_area(const Board *board) {
    return board->size * board->size;
}

/* There must be one. */
static inline Token board_last_token(const Board *board) {
    const Cell cell = board->placed[board->filled - 1];
    return (Token){cell, board->colors[cell]};
}

static inline bool board_full(const Board *board) {
    return board->filled == board_area(board);
}

/* A conflict ends the game for Alice, and a full grid for Bob. */
static inline bool board_over(const Board *board) {
    return board->conflicts > 0 || board_full(board);
}

static inline Cell board_neighbor(const Board *board, Cell cell, int32_t direction) {
    const int32_t step = direction & 2 ? board->stride : 1;
    return direction & 1 ? cell - step : cell + step;
}

static inline ColorSet board_colors_around(const Board *board, Cell cell) {
    const Color *at = board->colors + cell;
    return (color_bit(at[-1]) | color_bit(at[1]) | color_bit(at[-board->stride]) |
            color_bit(at[board->stride])) &
           ALL_COLORS;
}

/* The colors that make no conflict here; none unless the cell is empty. */
static inline ColorSet board_fitting(const Board *board, Cell cell) {
    return board->colors[cell] == EMPTY
               ? colors_without(ALL_COLORS, board_colors_around(board, cell))
               : 0;
}

static inline Square square_of(const Board *board, Cell cell) {
    return (Square){board_column(board, cell), board_row(board, cell)};
}

#endif
