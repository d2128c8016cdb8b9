/*
 * Before record 5, Black could only defend in a pawn ending, and won if White got no pawn. All
 * those moves are legal in a race too, so such a record opens as one. But a game that Black had won
 * that way keeps the rules that it was played by, and with them its result.
 */
#ifndef PARITY_GAMES_MAZE_MIGRATION_H
#define PARITY_GAMES_MAZE_MIGRATION_H

#include "model/game.h"

void maze_migrate(Game *game);

#endif
