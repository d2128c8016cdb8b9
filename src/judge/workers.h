/* Numbered tests, shared out among worker processes, at most one for each core. */
#ifndef PARITY_JUDGE_WORKERS_H
#define PARITY_JUDGE_WORKERS_H

#include "base/output.h"
#include "judge/trial.h"

enum { MOST_WORKERS = 32 };

typedef struct Worker Worker;

typedef struct {
    int32_t test;         /* the earliest that has one */
    char word[WORD_ROOM]; /* empty if none has */
} OddityExample;

typedef struct {
    int32_t largest_size;
    int64_t sum_of_sizes;
    double slowest_seconds;
    OddityExample odd[ODDITIES];
} Totals;

/* What each worker does. The status is that worker's exit status. */
typedef Status (*WorkerMain)(Worker *worker, const void *context);

/* Returns the worst of the workers' statuses, once all have ended. */
Status workers_run(int32_t test_count, int32_t most_workers, WorkerMain work, const void *context);

/* The next test that could be the first to fail; negative if there is none. */
int32_t worker_take_test(Worker *worker);
void worker_record(Worker *worker, int32_t test, const Trial *trial);

/* Waits until no test is running. Returns the first test that did not pass, or else the last. */
int32_t worker_await_others(Worker *worker);

/* These cover all the workers. The totals are complete after worker_await_others. */
int32_t workers_passed(const Worker *worker);
Totals workers_totals(const Worker *worker);

#endif
