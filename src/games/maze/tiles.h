/* What a map looks like, and the picture of its corresponding squares. */
#ifndef PARITY_GAMES_MAZE_TILES_H
#define PARITY_GAMES_MAZE_TILES_H

#include "games/maze/position.h"

/* Without kings: a square with that mark of a map, and a square of any start. */
Tile maze_mark_tile(char mark, Square square, bool in_race);
Tile maze_ground_tile(const MazeStart *start, Square square);

void maze_study(const Scene *scene);
Tile maze_tile(const Scene *scene, Square square);
Phrase maze_diagram(const Scene *scene);
Legend maze_legend(const Scene *scene);

#endif
