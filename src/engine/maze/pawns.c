#include "engine/maze/pawns.h"

static Square ahead(King owner, Square square, int32_t sideways) {
    return (Square){square.x + sideways, square.y + (owner == WHITE ? 1 : -1)};
}

static Square behind(King owner, Square square, int32_t sideways) {
    return ahead(king_other(owner), square, sideways);
}

void pawn_put(MazeStart *start, King owner, Square square) {
    start->pawns[owner][square.y - 1] |= (uint8_t)(1 << (square.x - 1));
}

bool pawn_stands(const MazeStart *start, King owner, Square square) {
    return square.x >= 1 && square.x <= CHESS_SIDE && square.y >= 1 && square.y <= CHESS_SIDE &&
           (start->pawns[owner][square.y - 1] >> (square.x - 1) & 1) != 0;
}

static bool pawn_attacks(const MazeStart *start, King owner, Square square) {
    return pawn_stands(start, owner, behind(owner, square, -1)) ||
           pawn_stands(start, owner, behind(owner, square, 1));
}

static bool has_pawn(const MazeStart *start, Square square) {
    return pawn_stands(start, WHITE, square) || pawn_stands(start, BLACK, square);
}

static PawnFault check_square(const MazeStart *start, King owner, Square square, Square passed) {
    const King other = king_other(owner);
    const Square left = ahead(owner, square, -1);
    const Square right = ahead(owner, square, 1);
    if (!pawn_stands(start, owner, square)) {
        return squares_equal(square, start->kings.at[owner]) && pawn_attacks(start, other, square)
                   ? PAWN_GIVES_CHECK
                   : PAWNS_BLOCKED;
    }
    if (square.y == 1 || square.y == CHESS_SIDE) {
        return PAWN_ON_END_RANK;
    }
    if (!has_pawn(start, ahead(owner, square, 0))) {
        return PAWN_CAN_ADVANCE;
    }
    if (pawn_stands(start, other, left) || pawn_stands(start, other, right)) {
        return PAWN_CAN_CAPTURE;
    }
    const bool in_reach = squares_equal(left, passed) || squares_equal(right, passed);
    return in_reach && owner == start->kings.to_move ? PAWN_CAN_TAKE_IN_PASSING : PAWNS_BLOCKED;
}

PawnFault pawns_check(const MazeStart *start, Square passed, Square *where) {
    const King waiting = king_other(start->kings.to_move);
    *where = passed;
    if (passed.x != 0 && (passed.y != (waiting == WHITE ? 3 : CHESS_SIDE - 2) ||
                          !pawn_stands(start, waiting, ahead(waiting, passed, 0)))) {
        return PAWN_NEVER_PASSED;
    }
    for (King owner = WHITE; owner <= BLACK; owner++) {
        for (int32_t i = 0; i < CHESS_SIDE * CHESS_SIDE; i++) {
            *where = (Square){i / CHESS_SIDE + 1, i % CHESS_SIDE + 1};
            const PawnFault fault = check_square(start, owner, *where, passed);
            if (fault != PAWNS_BLOCKED) {
                return fault;
            }
        }
    }
    return PAWNS_BLOCKED;
}

static char mark_of(const MazeStart *start, Square square) {
    const bool by_white = pawn_attacks(start, WHITE, square);
    const bool by_black = pawn_attacks(start, BLACK, square);
    if (pawn_stands(start, BLACK, square) && !by_black) {
        return '*';
    }
    if (pawn_stands(start, WHITE, square) && !by_white) {
        return 'o';
    }
    if (has_pawn(start, square) || (by_white && by_black)) {
        return '#';
    }
    return (char)(by_white ? '+' : by_black ? '-' : '.');
}

Maze pawns_maze(const MazeStart *start) {
    Maze maze = {.columns = CHESS_SIDE, .rows = CHESS_SIDE, .is_race = true};
    for (int32_t i = 0; i < CHESS_SIDE * CHESS_SIDE; i++) {
        const Square square = {i / CHESS_SIDE + 1, i % CHESS_SIDE + 1};
        maze_set(&maze, square, mark_of(start, square));
    }
    return maze;
}
