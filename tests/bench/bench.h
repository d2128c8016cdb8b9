/* `make bench`: every figure in docs/performance.md, beside its target. */
#ifndef PARITY_TESTS_BENCH_H
#define PARITY_TESTS_BENCH_H

#include "support/pty.h"

/* A figure with no target. */
void report(const char *name, double value, const char *unit);
void report_at_most(const char *name, double value, const char *unit, double most);
void report_at_least(const char *name, double value, const char *unit, double least);

/* Sorts the values. */
double median(double *values, int32_t count);

typedef struct {
    double ms, mb;
} Cost;

/* A whole process that reads the file: its median time, and its peak memory. */
Cost cost_of(const char *input, int32_t runs, const char *const *argv);

void bench_batch(void);
void bench_chase(void);
void bench_ladder(void);
void bench_match(void);
void bench_maze(void);
void bench_records_and_puzzles(void);
void bench_screen(void);
void bench_training(void);
void bench_why(void);
void bench_words(void);
void bench_workshop(void);

#endif
