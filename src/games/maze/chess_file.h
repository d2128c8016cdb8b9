/*
 * A file that holds a chess position: a line of FEN or EPD, or PGN with a FEN tag.
 *
 * Only PGN's first game is read. A tag may span lines or share one, and comments are skipped. What
 * people paste by mistake gets an error that names it: moves after a FEN, a game without a FEN tag,
 * a second FEN, a table of puzzles, a web address, and Markdown's backticks.
 */
#ifndef PARITY_GAMES_MAZE_CHESS_FILE_H
#define PARITY_GAMES_MAZE_CHESS_FILE_H

#include "base/reader.h"
#include "engine/maze/rules.h"

/* Whether the input goes on with such a file rather than with rows. It does not move. */
bool chess_file_follows(Reader *reader);

bool chess_file_read(Reader *reader, MazeStart *start);

#endif
