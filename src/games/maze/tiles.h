/* What a map looks like, and the picture of its corresponding squares. */
#ifndef PARITY_GAMES_MAZE_TILES_H
#define PARITY_GAMES_MAZE_TILES_H

#include "games/maze/position.h"

void maze_study(const Scene *scene);
Tile maze_tile(const Scene *scene, Square square);
Phrase maze_diagram(const Scene *scene);
Legend maze_legend(const Scene *scene);

#endif
