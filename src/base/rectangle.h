/* Boards of any width and height in which '#' is a cell. docs/formats.md has the rules. */
#ifndef PARITY_BASE_RECTANGLE_H
#define PARITY_BASE_RECTANGLE_H

#include "base/sheet.h"

/*
 * Reads up to the end, or to a line that starts with one of `keywords`, which end in NULL. The
 * sheet then has at least one row, and all are equally long and hold only the alphabet's cells.
 * Free it whether or not this succeeds.
 */
bool rectangle_read(Reader *reader, const Alphabet *alphabet, const char *const *keywords,
                    Sheet *sheet);

/* Reads the rest of a record's line as one more row, below `rows` rows of `columns` cells. */
bool rectangle_read_row(Reader *reader, const Alphabet *alphabet, int32_t rows, int32_t columns,
                        Text *cells);

#endif
