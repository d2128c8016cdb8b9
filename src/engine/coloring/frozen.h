/* Positions for puzzles: a perfect game, cut short by one slip that Bob could still repair. */
#ifndef PARITY_ENGINE_COLORING_FROZEN_H
#define PARITY_ENGINE_COLORING_FROZEN_H

#include "base/random.h"
#include "engine/coloring/board.h"

/* At `level` 1 to 3, with `winning` as Alice's one winning color. The caller frees the board. */
Board slip_make(int32_t level, Color winning, Random *random);

#endif
