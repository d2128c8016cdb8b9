/* What the judge says about a failed game. */
#ifndef PARITY_CLI_JUDGE_REPORT_H
#define PARITY_CLI_JUDGE_REPORT_H

#include "cli/judge/trial.h"

/* Everything but the verdict. */
void report_failure(Trial *trial);

/* "wrong answer: n = 2, turn 3: ...". */
const char *report_verdict(const Trial *trial);

/* Writes the game as a record, with the verdict as its last note. */
bool report_save(Trial *trial, const char *path, const char **error);

#endif
