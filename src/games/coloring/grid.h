/* The inputs of 3-Coloring: grids, and Alice's colors as the contest gives them. */
#ifndef PARITY_GAMES_COLORING_GRID_H
#define PARITY_GAMES_COLORING_GRID_H

#include "base/reader.h"
#include "engine/coloring/board.h"

extern const Range size_range;

/* A whole input as a square grid. Initializes `board` only if it succeeds. */
bool grid_read(Reader *reader, Board *board);

/* The rest of the line as that row of the board. */
bool grid_read_row(Reader *reader, Board *board, int32_t row);

void grid_write_rows(const Board *board, const char *prefix, Text *out);

/* The colors of a game: n, then n² colors, on any lines. Nothing is read before it is needed. */
bool hack_read_size(Reader *reader, int32_t *size);
bool hack_read_color(Reader *reader, int32_t size, int32_t turn, Color *color);
bool hack_read_end(Reader *reader, int32_t size);

#endif
