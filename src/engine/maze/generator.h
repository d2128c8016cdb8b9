/* Endless mazes. A level, from 1 to 3, and a number give the same start everywhere. */
#ifndef PARITY_ENGINE_MAZE_GENERATOR_H
#define PARITY_ENGINE_MAZE_GENERATOR_H

#include "engine/maze/rules.h"

/* White moves and wins, but meets at least 2, 4 or 7 decisions. */
MazeStart maze_generate(int32_t level, uint64_t number);

/* White moves and Black holds, but may have to find the only good move 3, 4 or 6 times in a row. */
MazeStart maze_generate_for_black(int32_t level, uint64_t number);

#endif
