/* What the generators of maps share. */
#ifndef PARITY_ENGINE_MAZE_MASONRY_H
#define PARITY_ENGINE_MAZE_MASONRY_H

#include "engine/maze/rules.h"

/* The rectangle may stick out at the top and the right. */
void maze_fill(Maze *maze, Rect rect, char mark);

/* Whether the part of the rectangle that is on the map has no wall. */
bool maze_is_clear(const Maze *maze, Rect rect);

/*
 * Whether White can reach every square that is open to him, and no two walls meet only at a corner,
 * where a king would slip through.
 */
bool maze_is_tidy(const Maze *maze);

#endif
