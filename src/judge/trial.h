/* One game against the program under test, and its verdict. */
#ifndef PARITY_JUDGE_TRIAL_H
#define PARITY_JUDGE_TRIAL_H

#include "judge/coloring_suite.h"
#include "judge/verdict.h"

typedef struct {
    Plan plan;
    Game game; /* up to the last legal move */
    Program program;
    Ruling ruling;
    Square place;              /* of its last answer */
    char odd_token[WORD_ROOM]; /* the first that a strict checker may refuse, as +2 or 01 */
} Trial;

/* Free `trial->game` afterwards, whatever the verdict. */
void trial_run(Trial *trial, const Plan *plan, const Options *options);

/* If it waited without answering, finds out why, which may take one more run. */
void trial_explain_silence(Trial *trial, const Options *options);

/* In trial_report.c. Everything but the verdict. */
void trial_print_failure(Trial *trial, const Options *options);

/* "wrong answer: n = 2, turn 3: ...". */
const char *trial_verdict(const Trial *trial);

/* Writes the game to --save, with the verdict as its last note. */
bool trial_save(Trial *trial, const Options *options);

#endif
