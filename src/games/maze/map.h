/* A maze as a file and as the start of a record: a map, or a chess position. */
#ifndef PARITY_GAMES_MAZE_MAP_H
#define PARITY_GAMES_MAZE_MAP_H

#include "games/maze/fen.h"

/* A whole input, of either kind. A maze may have no flag. */
bool maze_read(Reader *reader, MazeStart *start);

/* The rest of a record's line, as the next row down of a start that began as {0}. */
bool maze_read_row(Reader *reader, MazeStart *start);

/* Checks a start whose lines are all read. */
bool maze_finish(Reader *reader, const MazeStart *start);

/* Whole lines. */
const char *maze_write(const MazeStart *start, bool as_record);

#endif
