/* A blocked pawn ending as a race. */
#ifndef PARITY_ENGINE_MAZE_PAWNS_H
#define PARITY_ENGINE_MAZE_PAWNS_H

#include "engine/maze/rules.h"

enum { CHESS_SIDE = 8 };

/* The square must be on the board. */
void pawn_put(MazeStart *start, King owner, Square square);

/* False off the board. */
bool pawn_stands(const MazeStart *start, King owner, Square square);

typedef enum {
    PAWNS_BLOCKED,
    PAWN_ON_END_RANK,
    PAWN_CAN_ADVANCE, /* a king in its way is no block, since he must move */
    PAWN_CAN_CAPTURE,
    PAWN_CAN_TAKE_IN_PASSING,
    PAWN_NEVER_PASSED, /* the square is the en passant square */
    PAWN_GIVES_CHECK,  /* the square is the king's */
} PawnFault;

/* Why this is no blocked ending, and where. `passed` is the en passant square, or 0,0. */
PawnFault pawns_check(const MazeStart *start, Square passed, Square *where);

/*
 * Pawns become walls, and the squares that they attack are closed to the enemy king. An undefended
 * pawn becomes a flag of the enemy king's.
 */
Maze pawns_maze(const MazeStart *start);

#endif
