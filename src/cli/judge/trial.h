/* One game against the program under test, and its verdict. */
#ifndef PARITY_CLI_JUDGE_TRIAL_H
#define PARITY_CLI_JUDGE_TRIAL_H

#include "cli/judge/program.h"
#include "cli/judge/suite.h"

typedef enum {
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_IDLENESS_LIMIT,
    VERDICT_TIME_LIMIT,
    VERDICT_RUNTIME_ERROR,
    VERDICT_MEMORY_LIMIT,
    VERDICT_NONE, /* it could not start, or the judge was interrupted */
} Verdict;

extern const char *const verdict_names[VERDICT_NONE];

typedef struct {
    Plan plan;
    Game game; /* up to the last legal move */
    Program program;
    Verdict verdict;
    const char *cause;
    Square place;       /* of its last answer */
    char odd_token[48]; /* the first that a strict checker may refuse, as +2 or 01 */
} Trial;

/* Free `trial->game` afterwards, whatever the verdict. */
void trial_run(Trial *trial, const Plan *plan, const Options *options);

/* In report.c. Everything but the verdict. */
void report_failure(Trial *trial, const Options *options);

/* On a terminal only. An empty line wipes it. */
void report_progress(const char *line);

/* What the program has been sent, and has written. */
void report_streams(const Program *program);

/* "wrong answer: n = 2, turn 3: ...". */
const char *report_verdict(const Trial *trial);

/* Writes the game as a record, with the verdict as its last note. */
bool report_save(Trial *trial, const char *path, const char **error);

#endif
