/*
 * Spaces in the rows of a board are dropped, since people indent rows and space them out. But most
 * maze files have a space for floor, so this refuses those that could be cells.
 */
#ifndef PARITY_BASE_SPACING_H
#define PARITY_BASE_SPACING_H

#include "base/sheet.h"

/* What the rows so far have shown. Starts as {0}. Each line is the first of its sort, or 0. */
typedef struct {
    bool is_laid_out; /* by a spreadsheet, or by parity */
    bool writes_empty_cells, has_spaces;
    int32_t width;          /* that of the first row, with its spaces */
    Phrase first_shape;     /* where that row has spaces */
    int64_t spaced_line;    /* it has a space between two cells */
    int64_t uneven_line;    /* the same, but not between all of them alike */
    int64_t different_line; /* its spaces are not those of the first row */
    int64_t blank_line;     /* it is all spaces, as wide as a row, and a row follows it */
    int64_t last_blank_line;
    bool is_grouped; /* some row has both cells that touch and spaces between others */
} Spacing;

/* `line` has ' ' for every space, and comes without the `indent` that stood before it. */
void spacing_add_line(Spacing *spacing, const Alphabet *alphabet, int32_t indent, const char *line,
                      int64_t number);

bool spacing_check(const Spacing *spacing, Reader *reader, const Alphabet *alphabet);

#endif
