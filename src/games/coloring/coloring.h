/* 3-Coloring as a GameType. */
#ifndef PARITY_GAMES_COLORING_COLORING_H
#define PARITY_GAMES_COLORING_COLORING_H

#include "games/coloring/position.h"

extern const GameType coloring_type;

/* An empty grid, between two unnamed players. */
void coloring_start(Game *game, int32_t size);

#endif
