/*
 * What the solver has found out about the board on the easel. It works only while there is no
 * input.
 */
#ifndef PARITY_APP_EDITOR_FINDINGS_H
#define PARITY_APP_EDITOR_FINDINGS_H

#include "table/advice.h"

typedef enum { KNOWN_NOTHING, KNOWN_SOLUTION, KNOWN_ALL } Known;

/* Starts as {0}. */
typedef struct {
    Appraisal appraisal;
    Known known;
    /*
     * The appraisal is of the board before the last change. It stays for the moment that most
     * boards take, so that the words do not flicker.
     */
    bool outdated;
    bool has_advice; /* which may not be complete */
    Advice advice;
} Findings;

void findings_outdate(Findings *findings, const Layout *layout);

/* These two do a part of the work, on a legal layout, and are false if none was left. */
bool findings_appraise(Findings *findings, const Layout *layout);

/* Only once all else is known. */
bool findings_advise(Findings *findings, const Layout *layout, Square cursor);

#endif
