/* Skipping the quiet turns in which Alice can only wait for a slip of Bob's. */
#ifndef PARITY_GAMES_COLORING_OPENING_H
#define PARITY_GAMES_COLORING_OPENING_H

#include "table/game.h"

/* It does not depend on the position, or the key's coming and going would give a slip away. */
bool opening_can_be_skipped(const Game *game);

Phrase opening_skip(Game *game, bool announced);

#endif
