/* Every game, in the order of the menu. */
#ifndef PARITY_GAMES_LIST_H
#define PARITY_GAMES_LIST_H

#include "table/game_type.h"

extern const GameType coloring_type, kings_type, chase_type, maze_type;
extern const GameList all_games;

/* For the command line. */
extern const Range size_range, coordinate_range;

#endif
