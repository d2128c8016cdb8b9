/* Mazes as a GameType. */
#ifndef PARITY_GAMES_MAZE_MAZE_H
#define PARITY_GAMES_MAZE_MAZE_H

#include "games/maze/position.h"

extern const GameType maze_type;

#endif
