#include "engine/coloring/checkerboard.h"

CheckerboardStage checkerboard_stage(const Board *board) {
    int32_t kept[2] = {0}; /* by parity: the tokens that have the color of their shade */
    int32_t threes[2] = {0};
    for (int32_t i = 0; i < board->filled; i++) {
        const Cell cell = board->placed[i];
        const Color color = board->colors[cell];
        if (color != 3 && color != checkerboard_color(cell)) {
            return CHECKERBOARD_BROKEN;
        }
        (color == 3 ? threes : kept)[cell_parity(cell)]++;
    }
    if (kept[0] == (board_area(board) + 1) / 2) {
        return CHECKERBOARD_DARK_FULL;
    }
    if (kept[1] == board_area(board) / 2) {
        return CHECKERBOARD_LIGHT_FULL;
    }
    return threes[0] + threes[1] == 0 ? CHECKERBOARD_OPEN : CHECKERBOARD_BROKEN;
}

Token checkerboard_move(Board *board, Color ban) {
    const Cell dark = board_last_empty(board, 0);
    const Cell light = board_last_empty(board, 1);
    const Cell cell = dark != NO_CELL && (ban != 1 || light == NO_CELL) ? dark : light;
    return (Token){cell, ban != checkerboard_color(cell) ? checkerboard_color(cell) : 3};
}
