/* The engine's judgment in words: who is winning, what to play, and what went wrong. */
#ifndef PARITY_GAMES_EXPLAIN_H
#define PARITY_GAMES_EXPLAIN_H

#include "table/game.h"

typedef struct {
    const char *look;   /* the first step: where to look */
    const char *answer; /* the second: the move and its reason */
    Move move;
    CellPair tokens; /* to highlight; NO_CELL for none */
    int32_t row;     /* of the grid, to highlight; 0 for none */
} Hint;

/* Who wins from the current position, and why, in a sentence or two. */
const char *explain_position(Game *game);

/* For the side to move, in a game that is not over. */
Hint explain_hint(Game *game);

/* Why the move that led to the current position threw the game away. */
const char *explain_mistake(Game *game);

/* The reason for a king verdict, as a clause without a capital or a full stop. */
const char *explain_kings(const Kings *kings);

/* For an Alice who has lost: why this Bob cannot lose, or how he can. */
const char *explain_loss_to(BobKind kind);

#endif
