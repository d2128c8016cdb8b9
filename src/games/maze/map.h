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

/* Whether the input goes on with a FEN or with PGN rather than with rows. It does not move. */
bool maze_sees_fen(Reader *reader);
bool maze_read_fen_file(Reader *reader, MazeStart *start);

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
