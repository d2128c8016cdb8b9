/* The frozen puzzles, such as chase-2-481. */
#ifndef PARITY_GAMES_CHASE_FROZEN_H
#define PARITY_GAMES_CHASE_FROZEN_H

#include "model/frozen.h"

extern const FrozenPuzzles chase_frozen;

#endif
