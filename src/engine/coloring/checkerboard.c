#include "engine/coloring/checkerboard.h"

void checkerboard_count(CheckerboardTally *tally, Token token, int32_t change) {
    tally->kept[cell_parity(token.cell)] +=
        token.color == checkerboard_color(token.cell) ? change : 0;
    tally->threes += token.color == 3 ? change : 0;
}

CheckerboardStage checkerboard_stage(const Board *board, const CheckerboardTally *tally) {
    if (tally->kept[0] + tally->kept[1] + tally->threes < board->filled) {
        return CHECKERBOARD_BROKEN;
    }
    if (tally->kept[0] == (board_area(board) + 1) / 2) {
        return CHECKERBOARD_DARK_FULL;
    }
    if (tally->kept[1] == board_area(board) / 2) {
        return CHECKERBOARD_LIGHT_FULL;
    }
    return tally->threes == 0 ? CHECKERBOARD_OPEN : CHECKERBOARD_BROKEN;
}

Token checkerboard_move(Board *board, Color ban) {
    const Cell dark = board_last_empty(board, 0);
    const Cell light = board_last_empty(board, 1);
    const Cell cell = dark != NO_CELL && (ban != 1 || light == NO_CELL) ? dark : light;
    return (Token){cell, ban != checkerboard_color(cell) ? checkerboard_color(cell) : 3};
}
