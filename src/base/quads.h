/* A fast parser for clean lines of four numbers. The reader handles all other input. */
#ifndef PARITY_BASE_QUADS_H
#define PARITY_BASE_QUADS_H

#include <stdint.h>

typedef struct {
    int64_t value[4];
} FourNumbers;

/*
 * Parses up to `most` lines from `*at`, and moves it past them. A clean line is four numbers of
 * up to 18 digits with optional minus signs, single spaces between them, and LF or CRLF.
 * SOURCE_MARGIN bytes before `*at` and after `end` must be readable.
 */
int32_t quads_scan(const char **at, const char *end, FourNumbers *quads, int32_t most);

#endif
