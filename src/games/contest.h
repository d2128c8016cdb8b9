/* The input formats of the two contest problems. */
#ifndef PARITY_GAMES_CONTEST_H
#define PARITY_GAMES_CONTEST_H

#include "games/notation.h"

/* The colors of a game: n, then n² colors, on any lines. Nothing is read before it is needed. */
bool hack_read_size(Reader *reader, int32_t *size);
bool hack_read_color(Reader *reader, int32_t size, int32_t turn, Color *color);
bool hack_read_end(Reader *reader, int32_t size);

/* King cases: an optional count, then `x1 y1 x2 y2` a line. Set `reader`; the rest starts zero. */
typedef struct {
    Reader *reader;
    bool started;
    int64_t announced;  /* the count */
    int64_t count_line; /* 0 without a count */
    int64_t seen;
} Cases;

enum { CASES_AT_ONCE = 256 };

/* Returns how many cases it read; 0 at the end, or once the reader has failed. */
int32_t cases_read(Cases *cases, Kings batch[CASES_AT_ONCE]);

#endif
