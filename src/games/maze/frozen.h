/* The frozen puzzles, such as maze-2-481. */
#ifndef PARITY_GAMES_MAZE_FROZEN_H
#define PARITY_GAMES_MAZE_FROZEN_H

#include "model/frozen.h"

extern const FrozenPuzzles maze_frozen;

#endif
