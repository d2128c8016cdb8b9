/* Skipping the quiet turns in which Alice can only wait for Bob's first slip. */
#ifndef PARITY_GAMES_COLORING_OPENING_H
#define PARITY_GAMES_COLORING_OPENING_H

#include "table/game.h"

bool opening_is_ahead(const Game *game);

/* Plays up to the slip, takes a few turns back so as not to point at it, and says what it did. */
Phrase opening_skip(Game *game);

#endif
