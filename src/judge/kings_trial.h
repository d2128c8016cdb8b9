/* One run of a solution of Two Kings, and the tests that it is given. */
#ifndef PARITY_JUDGE_KINGS_TRIAL_H
#define PARITY_JUDGE_KINGS_TRIAL_H

#include "cli/options.h"
#include "engine/kings/kings.h"
#include "judge/verdict.h"

/* The cases of one input. */
typedef struct {
    const char *name;
    Kings *cases;
    int32_t count, capacity;
} KingsTest;

enum { KINGS_TESTS = 4 };
enum { FAR = 1000000000 }; /* the largest coordinate in the contest */

/* In kings_suite.c. Free each test's cases afterwards. */
void kings_test_add(KingsTest *test, Kings kings);
void kings_suite_build(KingsTest tests[KINGS_TESTS], uint64_t seed);

typedef struct {
    const Kings *cases;
    int32_t count;
    Program program;
    Ruling ruling;
    int32_t answered;
    int32_t suspect;         /* the case that was due when it failed, or else the last */
    bool misjudged;          /* it failed by naming the loser */
    int32_t agreeing[RULES]; /* how many of its answers each rule gives too */
} KingsTrial;

/* The contest's input for these cases, as a phrase. */
const char *kings_input(const Kings *cases, int32_t count);

KingsTrial kings_trial_run(const Kings *cases, int32_t count, const Options *options);

#endif
