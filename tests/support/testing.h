/* Check, and a short way to register tests. */
#ifndef PARITY_TESTS_TESTING_H
#define PARITY_TESTS_TESTING_H

#include <check.h>
#undef fail /* an old Check macro, in the way of our function */

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

/* Each test runs in a process and an empty directory of its own. */
TCase *add_tests(Suite *suite, const char *name, const TTest *const *tests, int32_t count);

#define ADD_TESTS(suite, name, ...)                                                                \
    add_tests(suite, name, (const TTest *const[]){__VA_ARGS__},                                    \
              COUNT_OF(((const TTest *const[]){__VA_ARGS__})))

/* Returns the exit status, which is a failure if no test ran. */
int run_suite(Suite *suite);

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
