/* A maze as a file and as the start of a record: a map (map.c) or a chess position (fen.c). */
#ifndef PARITY_GAMES_MAZE_MAP_H
#define PARITY_GAMES_MAZE_MAP_H

#include "base/reader.h"
#include "engine/maze/rules.h"

/* A whole input, of either kind. A maze may have no flag. */
bool maze_read(Reader *reader, MazeStart *start);

/* The rest of a record's line, as the next row down of a start that began as {0}. */
bool maze_read_row(Reader *reader, MazeStart *start);

/* Checks a start whose lines are all read. */
bool maze_finish(Reader *reader, const MazeStart *start);

/* The rest of the line, which gives a whole start. */
bool maze_read_fen(Reader *reader, MazeStart *start);

/* The same from text without quotes. An error names the reader's last word's line. */
bool maze_parse_fen(Reader *reader, const char *text, MazeStart *start);

/* Whether a line is meant as a chess position, or as something that holds one. */
bool maze_suggests_fen(const char *line);

/* Whole lines. */
const char *maze_write(const MazeStart *start, bool as_record);

/* To be said wherever a chess position is answered. */
#define CHESS_CAVEAT                                                                               \
    "This is no chess verdict. It tells only whether White's king can take a pawn if Black just "  \
    "defends."

/* All six fields of a chess position. */
const char *maze_fen(const MazeStart *start);

/* "b1" in a chess position, and otherwise "2,1". */
const char *maze_square_name(const MazeStart *start, Square square);

#endif
