/* The verdicts, and those of their causes that both problems share. */
#ifndef PARITY_JUDGE_VERDICT_H
#define PARITY_JUDGE_VERDICT_H

#include "judge/program.h"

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

/* Starts as {0}, which is accepted. */
typedef struct {
    Verdict verdict;
    const char *cause;
} Ruling;

/* The first cause wins. Returns false, to end the run. */
bool condemn(Ruling *ruling, Verdict verdict, const char *cause);
bool condemn_as_slow(Ruling *ruling, const Program *program);

/* Stops the program, and judges its memory, its time and the way it ended. */
void judge_exit(Ruling *ruling, Program *program);

/* For a stopped program; NULL if it has used both of its streams. */
const char *files_advice(const Program *program);

/* Adds to the cause of a failure, if the program seems to use files in place of its streams. */
void suspect_files(Ruling *ruling, const Program *program);

#endif
