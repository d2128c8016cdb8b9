#include "engine/coloring/board.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>
#include <string.h>

void board_init(Board *board, int32_t size) {
    *board = (Board){.size = size, .stride = (size + 1) | 1};
    board->span = (size + 2) * board->stride;
    board->colors = allocate((size_t)board->span, sizeof(Color));
    board->placed = allocate((size_t)board_area(board), sizeof(Cell));
    memset(board->colors, WALL, (size_t)board->span);
    for (int32_t row = 1; row <= size; row++) {
        memset(board->colors + board_cell(board, row, 1), EMPTY, (size_t)size);
    }
    const Cell corner = board_cell(board, size, size);
    board->empty_to[0] = corner;
    board->empty_to[1] = corner - 1;
}

void board_free(Board *board) {
    free(board->colors);
    free(board->placed);
    *board = (Board){0};
}

Placement board_check(const Board *board, Token token, Color ban) {
    if (!colors_have(colors_allowed(ban), token.color)) {
        return PLACE_BANNED;
    }
    return board->colors[token.cell] == EMPTY ? PLACE_LEGAL : PLACE_TAKEN;
}

static bool conflict_between(const Board *board, Cell a, Cell b) {
    return colors_have(ALL_COLORS, board->colors[a]) && board->colors[a] == board->colors[b];
}

static int32_t conflicts_at(const Board *board, Cell cell) {
    int32_t count = 0;
    for (int32_t direction = 0; direction < NEIGHBORS; direction++) {
        count += conflict_between(board, cell, board_neighbor(board, cell, direction));
    }
    return count;
}

void board_place(Board *board, Token token) {
    board->colors[token.cell] = token.color;
    board->placed[board->filled++] = token.cell;
    board->conflicts += conflicts_at(board, token.cell);
}

void board_take_back(Board *board) {
    const Cell cell = board->placed[--board->filled];
    Cell *last = &board->empty_to[cell_parity(cell)];
    board->conflicts -= conflicts_at(board, cell);
    board->colors[cell] = EMPTY;
    board->empty_from = lesser(board->empty_from, cell);
    *last = greater(*last, cell);
}

Cell board_first_empty(Board *board) {
    while (board->empty_from < board->span && board->colors[board->empty_from] != EMPTY) {
        board->empty_from++;
    }
    return board->empty_from < board->span ? board->empty_from : NO_CELL;
}

Cell board_last_empty(Board *board, int32_t parity) {
    Cell *last = &board->empty_to[parity];
    while (*last > NO_CELL && board->colors[*last] != EMPTY) {
        *last -= 2;
    }
    return greater(*last, NO_CELL);
}

bool board_next_conflict(const Board *board, CellPair *pair) {
    for (Cell cell = pair->first; cell + board->stride < board->span; cell++) {
        const Cell later[] = {cell + 1, cell + board->stride};
        for (int32_t i = 0; i < COUNT_OF(later); i++) {
            const bool is_new = cell > pair->first || later[i] > pair->second;
            if (is_new && conflict_between(board, cell, later[i])) {
                *pair = (CellPair){cell, later[i]};
                return true;
            }
        }
    }
    return false;
}

bool board_in_conflict(const Board *board, Cell cell) {
    return conflicts_at(board, cell) > 0;
}

int32_t board_empty_around(const Board *board, Cell cell) {
    int32_t count = 0;
    for (int32_t direction = 0; direction < NEIGHBORS; direction++) {
        count += board->colors[board_neighbor(board, cell, direction)] == EMPTY;
    }
    return count;
}

int32_t board_distance(const Board *board, Cell a, Cell b) {
    return abs(board_row(board, a) - board_row(board, b)) +
           abs(board_column(board, a) - board_column(board, b));
}
