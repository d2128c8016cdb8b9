/* The start of 3-Coloring: a grid, which may have tokens. */
#ifndef PARITY_GAMES_COLORING_START_H
#define PARITY_GAMES_COLORING_START_H

#include "engine/coloring/board.h"
#include "model/start.h"

typedef struct {
    int32_t size;
    int32_t rows_read;
    Board tokens; /* all zero for an empty grid */
} ColoringStart;

extern const StartType coloring_start_type;

Start coloring_empty_start(int32_t size);

/* Initializes `board`. Its tokens come in reading order, however the start was made. */
void coloring_lay_out(const ColoringStart *start, Board *board);

#endif
