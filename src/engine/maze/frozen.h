/* Frozen: a size, from 1 to 3, and a number must give the same start forever. */
#ifndef PARITY_ENGINE_MAZE_FROZEN_H
#define PARITY_ENGINE_MAZE_FROZEN_H

#include "engine/maze/rules.h"

/* White moves and wins, but meets at least 2, 4 or 7 only-moves. */
MazeStart maze_generate_frozen(int32_t size, uint64_t number);

/* White moves and Black holds, but may have to find the only good move 3, 4 or 6 times in a row. */
MazeStart maze_generate_frozen_for_black(int32_t size, uint64_t number);

#endif
