/* The frozen puzzles: breaking through, and holding the line. */
#ifndef PARITY_GAMES_KINGS_FROZEN_H
#define PARITY_GAMES_KINGS_FROZEN_H

#include "model/frozen.h"

extern const FrozenPuzzles kings_frozen;

#endif
