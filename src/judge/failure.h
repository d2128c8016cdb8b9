/* A failed test, and the search for a smaller one with the same verdict. */
#ifndef PARITY_JUDGE_FAILURE_H
#define PARITY_JUDGE_FAILURE_H

#include "judge/trial.h"

typedef struct {
    int32_t test;    /* its index in the suite */
    Trial *original; /* the run of that test, which is only borrowed */
    Trial *smallest; /* the run to report; at first the original */
    double deadline;
    int32_t phrases_before_retry;
} Failure;

/* Starts the clock for the search. Call failure_reset afterwards, to free what it has found. */
Failure failure_of(int32_t test, Trial *original);

/* Whether there is time for another run. If so, shows `progress`. */
bool failure_begin_retry(Failure *failure, const char *progress);

/* Makes `retry` the smallest if it has the same verdict, and else frees it and returns false. */
bool failure_end_retry(Failure *failure, Trial *retry);

/* Makes the original the smallest again. */
void failure_reset(Failure *failure);

#endif
