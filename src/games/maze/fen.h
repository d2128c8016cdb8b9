/*
 * A chess position as a line of FEN or EPD. A FEN has one to six fields. Castling rights, move
 * counters and EPD's operations are ignored.
 */
#ifndef PARITY_GAMES_MAZE_FEN_H
#define PARITY_GAMES_MAZE_FEN_H

#include "base/reader.h"
#include "engine/maze/rules.h"

/* The rest of the line, which gives a whole start. */
bool maze_read_fen(Reader *reader, MazeStart *start);

/* The same from text without quotes. An error names the reader's last word's line. */
bool maze_parse_fen(Reader *reader, const char *text, MazeStart *start);

/* Why it is no blocked ending, or NULL. The squares are those of pawns_check. */
Phrase maze_pawn_fault(const MazeStart *start, Square passed, Square *where);

/* Whether a line is meant as a chess position, or as something that holds one. */
bool maze_suggests_fen(const char *line);

/* All six fields of a chess position. */
Phrase maze_fen(const MazeStart *start);

/* "b1" in a chess position, and otherwise "2,1". */
Phrase maze_square_name(const MazeStart *start, Square square);

#endif
