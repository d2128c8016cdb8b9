/* Playing against Bobs who slip: their row, skipping to a slip, and finding slips afterwards. */
#ifndef PARITY_GAMES_COLORING_OPPONENTS_H
#define PARITY_GAMES_COLORING_OPPONENTS_H

#include "model/game_type.h"

enum { RUNGS = 12 };

extern const FallibleOpponents coloring_opponents;

#endif
