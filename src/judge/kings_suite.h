/* The tests for a solution of Two Kings. */
#ifndef PARITY_JUDGE_KINGS_SUITE_H
#define PARITY_JUDGE_KINGS_SUITE_H

#include "base/text.h"
#include "engine/kings/kings.h"

/* The cases of one input. */
typedef struct {
    const char *name;             /* for the line of progress */
    const char *failure_sentence; /* says that this test has failed */
    Kings *cases;
    int32_t count, capacity;
} KingsTest;

enum { KINGS_TESTS = 4 };
enum { LARGEST_COORDINATE = 1000000000 }; /* in the contest */

void kings_test_add(KingsTest *test, Kings kings);

/* Lists the tests, simplest first. Free each test's cases afterwards. */
void kings_suite_build(KingsTest tests[KINGS_TESTS], uint64_t seed);

/* The contest's input for these cases. */
Phrase kings_input(const Kings *cases, int32_t count);

#endif
