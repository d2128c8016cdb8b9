/* "Make it harder": tries every small change to a drawn board, one at a time. */
#ifndef PARITY_MODEL_SUGGESTIONS_H
#define PARITY_MODEL_SUGGESTIONS_H

#include "model/drawing.h"

enum { MOST_CHANGES = 3, NO_BRUSH = -1 };

/* One square gets a brush's mark or piece; or with NO_BRUSH, the editable board's setting changes.
 */
typedef struct {
    int32_t brush;
    Square square;
    int32_t parameter;
    ResultAndGrade measure; /* of the level after it */
} BoardChange;

typedef struct {
    BoardDrawing drawing;
    ResultAndGrade measure;
    Rect window; /* the squares that are tried */
    int32_t tried, total;

    /* What has been found so far. */
    BoardChange changes[MOST_CHANGES]; /* the best first, and no two on one square */
    int32_t change_count;
    uint64_t idle[DRAWING_SIDE_MOST]; /* as in an Appraisal: marks that could each be taken away */
    bool met_ungraded;                /* a change that may be harder, but could not be graded */
} Suggestions;

/* For a legal drawing that measures so. Of a large board, only the part around `center` is tried.
 */
void suggestions_begin(Suggestions *suggestions, const BoardDrawing *drawing,
                       ResultAndGrade measure, Square center);

/* Tries the next change. If the work is stopped, that one is still the next. */
void suggestions_step(Suggestions *suggestions);

static inline bool suggestions_are_complete(const Suggestions *suggestions) {
    return suggestions->tried == suggestions->total;
}

bool suggestions_cover(const Suggestions *suggestions, Square square);

void change_apply(BoardChange change, BoardDrawing *drawing);

#endif
