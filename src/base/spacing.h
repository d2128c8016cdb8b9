/*
 * Spaces in the rows of a board are dropped, since people indent rows and space them out. But most
 * maze files have a space for floor, so this refuses those that could be cells.
 */
#ifndef PARITY_BASE_SPACING_H
#define PARITY_BASE_SPACING_H

#include "base/sheet.h"

/* What the lines so far have shown. Starts as {0}. Each line is the first of its sort, or 0. */
typedef struct {
    bool is_laid_out; /* by a spreadsheet or by parity, which only pad with spaces */
    bool writes_empty_cells;
    bool is_grouped;        /* some row has both cells that touch and spaces between others */
    Phrase first_shape;     /* where the first row has its cells; NULL until there is one */
    int64_t spaced_line;    /* it has a space anywhere */
    int64_t uneven_line;    /* it has spaces between its cells, but not between all alike */
    int64_t different_line; /* its cells are not where those of the first row are */
} Spacing;

/* `line` has ' ' for every space, and comes without the `indent` that stood before it. */
void spacing_add_line(Spacing *spacing, const Alphabet *alphabet, int32_t indent, const char *line,
                      int64_t number);

bool spacing_check(const Spacing *spacing, Reader *reader, const Alphabet *alphabet);

#endif
