/*
 * What the solver has found out about the board in the editor. It works only while there is no
 * input.
 */
#ifndef PARITY_APP_EDITOR_FINDINGS_H
#define PARITY_APP_EDITOR_FINDINGS_H

#include "model/suggestions.h"

typedef enum { KNOWN_NOTHING, KNOWN_SOLUTION, KNOWN_ALL } SolvingProgress;

/* Starts as {0}. */
typedef struct {
    Appraisal appraisal;
    SolvingProgress known;
    /*
     * The appraisal is of the board before the last change. It stays for the moment that most
     * boards take, so that the words do not flicker.
     */
    bool outdated;
    bool has_suggestions; /* which may not be complete */
    Suggestions suggestions;
} EditorFindings;

void findings_outdate(EditorFindings *findings, const BoardDrawing *drawing);

/* These two do a part of the work, on a legal drawing, and are false if none was left. */
bool findings_appraise(EditorFindings *findings, const BoardDrawing *drawing);

/* Only once all else is known. */
bool findings_suggest(EditorFindings *findings, const BoardDrawing *drawing, Square cursor);

#endif
