/* A maze as a file and as the start of a record: a map, or a chess position. */
#ifndef PARITY_GAMES_MAZE_START_H
#define PARITY_GAMES_MAZE_START_H

#include "games/maze/fen.h"
#include "model/start.h"

enum { FIRST_RECORD_WITH_RACES = 5 };

/* The lines that say which of these kings stands on a square for him alone; mostly none. */
Phrase maze_under_lines(const MazeStart *start, const Kings *kings);

extern const StartType maze_start_type;

/* A whole input, of either kind. A maze may have no flag. */
bool maze_read(Reader *reader, MazeStart *start);

/* Whole lines. */
Phrase maze_write(const MazeStart *start, bool as_record);

#endif
