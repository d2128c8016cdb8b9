/* The table of what differs between the contest problems that the judge knows. */
#ifndef PARITY_JUDGE_PROBLEM_H
#define PARITY_JUDGE_PROBLEM_H

#include "cli/options.h"
#include "games/import.h"
#include "judge/failure.h"
#include "judge/workers.h"

typedef struct Problem Problem;

/* One use of `parity judge`. */
typedef struct {
    const Problem *problem;
    const Options *options;
    void *suite; /* the problem's own list of tests */
    int32_t test_count;
} Job;

struct Problem {
    const char *subcommand; /* the words after "parity" that choose this problem */
    int32_t most_workers;   /* how many tests may run at once */

    /* Sets the suite and its count. `input` is what --input gave, or NULL; it outlasts the job. */
    bool (*build_suite)(Job *job, Import *input, Phrase *error);
    void (*free_suite)(void *suite);

    /* `passed` counts the tests passed so far, for the line of progress. */
    Trial *(*run_test)(const Job *job, int32_t test, int32_t passed);

    /* Runs the program again, to find a smaller failure or its likely cause. */
    void (*investigate)(const Job *job, Failure *failure);

    /* The report up to the program's streams. */
    void (*print_failure)(const Job *job, const Failure *failure);

    /* Makes `trial->game` ready to be saved, whatever the verdict. */
    void (*prepare_record)(const Job *job, Trial *trial);

    /* The last line of the report. */
    Phrase (*failed_line)(const Trial *trial);
    Phrase (*accepted_line)(const Job *job, const Totals *totals);
};

#endif
