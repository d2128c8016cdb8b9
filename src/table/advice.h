/* "Make it harder": tries every small change to a drawn board, one at a time. */
#ifndef PARITY_TABLE_ADVICE_H
#define PARITY_TABLE_ADVICE_H

#include "table/layout.h"

enum { MOST_CHANGES = 3, NO_BRUSH = -1 };

/* One square gets a brush's mark or piece; or with NO_BRUSH, the craft's setting changes. */
typedef struct {
    int32_t brush;
    Square square;
    int32_t setting;
    Worth worth; /* of the level after it */
} Change;

typedef struct {
    Layout layout;
    Worth worth;
    Rect window; /* the squares that are tried */
    int32_t tried, total;

    /* What has been found so far. */
    Change changes[MOST_CHANGES]; /* the best first, and no two on one square */
    int32_t change_count;
    uint64_t idle[LAYOUT_SIDE_MOST]; /* as in an Appraisal: marks that could each be taken away */
    bool met_ungraded;               /* a change that may be harder, but could not be graded */
} Advice;

/* For a legal layout of that worth. Of a large board, only the part around `center` is tried. */
void advice_begin(Advice *advice, const Layout *layout, Worth worth, Square center);

/* Tries the next change. If the work is stopped, that one is still the next. */
void advice_step(Advice *advice);

static inline bool advice_is_complete(const Advice *advice) {
    return advice->tried == advice->total;
}

bool advice_covers(const Advice *advice, Square square);

void change_apply(Change change, Layout *layout);

#endif
