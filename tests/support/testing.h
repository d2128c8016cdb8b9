/* Check, and a short way to register tests. */
#ifndef PARITY_TESTS_TESTING_H
#define PARITY_TESTS_TESTING_H

#include <check.h>
#undef fail /* an old Check macro, in the way of our function */

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

void add_group(const char *name, const TTest *const *tests, int32_t count);

/* Ends a file of tests. Each runs in a process and an empty directory of its own. */
#define TEST_GROUP(name, ...)                                                                      \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        const TTest *const tests[] = {__VA_ARGS__};                                                \
        add_group(#name, tests, COUNT_OF(tests));                                                  \
    }

/* Runs the tests side by side. Returns the exit status, which is a failure if no test ran. */
int run_groups(void);

/* The size of a slow seeded sample: a fifth of `thorough`, unless THOROUGH is set, as in CI. */
int32_t sample_size(int32_t thorough);

/* Unlike ck_assert, costs nothing when it holds, which matters in a loop of millions. */
#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            ck_abort_msg("failed: %s", #condition);                                                \
        }                                                                                          \
    } while (0)

#define ASSERT_HAS(text, part)                                                                     \
    ck_assert_msg(strstr(text, part) != NULL, "'%s' is not in:\n%.1500s", part, text)

#endif
