/* Chase positions with either side to move, played and judged by the rules alone. */
#ifndef PARITY_TESTS_CHASE_POSITIONS_H
#define PARITY_TESTS_CHASE_POSITIONS_H

#include "model/game.h"
#include "support/chase_oracle.h"

/* The grid's `ban` is Alice's last one before this turn. */
typedef struct {
    ChaseStart grid;
    Color ban; /* of this turn, or EMPTY with Alice to move */
    bool conflict;
} Position;

bool grid_holds(const ChaseStart *grid, Square at, int mark);
bool grid_touches(const ChaseStart *grid, Square at, int mark);
ColorSet fitting(const ChaseStart *grid, Square at);
bool is_open(const ChaseStart *grid, Square at);

bool is_over(const Position *position);
bool alice_wins(const Position *position);

/* It fails the test unless the move is legal. */
Position position_after(Position position, Move move);
Position banning(Position position, int32_t color);

/* With Bob to move, and no safe reply: whether that cell is why. */
bool is_trap_cell(const Position *position, Square cell);

/* Whether some line on which she wins fastest, and he lasts longest, ends in a trap there. */
bool can_be_trapped_at(const Position *position, Square cell);

#endif
