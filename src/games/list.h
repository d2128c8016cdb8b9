/* Every game, in the order of the menu. */
#ifndef PARITY_GAMES_LIST_H
#define PARITY_GAMES_LIST_H

#include "model/game_type.h"

extern const GameList all_games;

#endif
