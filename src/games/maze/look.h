/* The squares of a map, for a player who hears the board. */
#ifndef PARITY_GAMES_MAZE_LOOK_H
#define PARITY_GAMES_MAZE_LOOK_H

#include "model/game_type.h"

extern const SquareWords maze_square_words;

#endif
