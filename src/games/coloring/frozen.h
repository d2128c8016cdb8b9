/* The frozen puzzles: trapping Bob, and repairing his slip. */
#ifndef PARITY_GAMES_COLORING_FROZEN_H
#define PARITY_GAMES_COLORING_FROZEN_H

#include "model/frozen.h"

extern const FrozenPuzzles coloring_frozen;

#endif
