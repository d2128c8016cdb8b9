/* Mazes by the rules alone: a plain queue over pairs of squares, from the flags backwards. */
#ifndef PARITY_TESTS_MAZE_ORACLE_H
#define PARITY_TESTS_MAZE_ORACLE_H

#include "engine/maze/rules.h"

/* Rows from the top, parted by '/', as "..*" or "W.B". White is to move. */
MazeStart maze_drawn(const char *rows);

typedef struct MazeOracle MazeOracle;

MazeOracle *maze_oracle_new(const Maze *maze);

/* Black also wins as soon as one of these positions stands. */
MazeOracle *maze_oracle_without(const Maze *maze, const Kings *barred, int32_t count);
void maze_oracle_free(MazeOracle *oracle);

/* Whether the kings can stand so. */
bool maze_oracle_allows(const MazeOracle *oracle, const Kings *kings);

/* White's moves to a flag; -1 if Black wins, or the kings cannot stand so. */
int32_t maze_oracle_moves(const MazeOracle *oracle, const Kings *kings);

#endif
