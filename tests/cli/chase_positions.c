#include "cli/chase_positions.h"

#include "support/testing.h"

#include <stdlib.h>

bool grid_holds(const ChaseStart *grid, Square at, int mark) {
    return at.x >= 1 && at.x <= grid->columns && at.y >= 1 && at.y <= grid->rows &&
           grid->at[at.y - 1][at.x - 1] == mark;
}

bool grid_touches(const ChaseStart *grid, Square at, int mark) {
    return grid_holds(grid, (Square){at.x - 1, at.y}, mark) ||
           grid_holds(grid, (Square){at.x + 1, at.y}, mark) ||
           grid_holds(grid, (Square){at.x, at.y - 1}, mark) ||
           grid_holds(grid, (Square){at.x, at.y + 1}, mark);
}

ColorSet fitting(const ChaseStart *grid, Square at) {
    ColorSet colors = 0;
    for (Color color = 1; color <= COLORS && grid_holds(grid, at, '.'); color++) {
        colors |= grid_touches(grid, at, '0' + color) ? 0 : color_bit(color);
    }
    return colors;
}

bool is_open(const ChaseStart *grid, Square at) {
    return grid_holds(grid, at, '.') &&
           (!grid_touches(grid, grid->last, '.') ||
            llabs(at.x - grid->last.x) + llabs(at.y - grid->last.y) == 1);
}

bool is_over(const Position *position) {
    return position->conflict || oracle_chase_dead(&position->grid) ||
           oracle_chase_empty(&position->grid) == 0;
}

bool alice_wins(const Position *position) {
    return position->conflict ||
           (position->ban != EMPTY ? oracle_chase_wins_with(&position->grid, position->ban)
                                   : oracle_chase_wins(&position->grid));
}

Position position_after(Position position, Move move) {
    REQUIRE(!is_over(&position) && move.number >= 1 && move.number <= COLORS);
    if (position.ban == EMPTY) {
        REQUIRE(move.number != position.grid.ban && move.x == 0);
        position.ban = move.number;
        return position;
    }
    REQUIRE(move.number != position.ban && is_open(&position.grid, move_place(move)));
    position.conflict = !colors_have(fitting(&position.grid, move_place(move)), move.number);
    position.grid.at[move.y - 1][move.x - 1] = (char)('0' + move.number);
    position.grid.last = move_place(move);
    position.grid.ban = position.ban;
    position.ban = EMPTY;
    return position;
}

Position banning(Position position, int32_t color) {
    return position_after(position, (Move){.number = (Color)color});
}

bool is_trap_cell(const Position *position, Square cell) {
    Outcomes moves;
    bool dies = false;
    oracle_chase_moves(&position->grid, position->ban, &moves);
    for (const ChaseStart *grid = moves.after; grid < moves.after + moves.count; grid++) {
        if (!oracle_chase_dead(grid)) {
            return false;
        }
        dies |= grid_holds(grid, cell, '.') && fitting(grid, cell) == 0;
    }
    return moves.count == 0 ? is_open(&position->grid, cell) : dies;
}

// NOLINTNEXTLINE(misc-no-recursion)
bool can_be_trapped_at(const Position *position, Square cell) {
    const int32_t turns = position->ban == EMPTY
                              ? oracle_chase_turns(&position->grid)
                              : oracle_chase_turns_with(&position->grid, position->ban);
    bool can = false;
    for (Color color = 1; color <= COLORS && position->ban == EMPTY && !can; color++) {
        const Position banned = {position->grid, .ban = color};
        can = turns != ORACLE_NEVER && oracle_chase_turns_with(&position->grid, color) == turns &&
              can_be_trapped_at(&banned, cell);
    }
    if (position->ban == EMPTY || turns == 1) {
        return can || (position->ban != EMPTY && is_trap_cell(position, cell));
    }
    Outcomes moves;
    oracle_chase_moves(&position->grid, position->ban, &moves);
    for (int32_t i = 0; i < moves.count && !can && turns != ORACLE_NEVER; i++) {
        can = oracle_chase_turns(&moves.after[i]) == turns - 1 &&
              can_be_trapped_at(&(Position){.grid = moves.after[i]}, cell);
    }
    return can;
}
