/* The input of Two Kings, as the contest gives it. */
#ifndef PARITY_GAMES_KINGS_CASES_H
#define PARITY_GAMES_KINGS_CASES_H

#include "base/reader.h"
#include "engine/kings/kings.h"

extern const Range coordinate_range;

/* `x1 y1 x2 y2`, with White to move. */
bool read_kings(Reader *reader, Kings *kings);

void case_write(const Kings *kings, Text *out);
Phrase case_line(const Kings *kings);

/* Why the kings cannot start like this, or NULL. */
const char *kings_start_fault(const Kings *kings);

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
