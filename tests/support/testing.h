/*
 * Check, and a short way to register tests.
 *
 * A file lists its tests in its last line, TEST_GROUP(group, test, ...), and is itself listed in
 * Makefile.am. tests/bin/program has those that run the real binary (cli, judge and pty), and
 * tests/bin/unit the rest, without curses. The sentence tests in cli replay seeded games and check
 * every statement against the rules, so a new sentence needs a row in their tables.
 *
 *   CK_RUN_CASE=judge   runs one group
 *   TEST_WORKERS=1      sets how many tests run at once; by default four for each core
 *   THOROUGH=1          makes the large seeded samples five times as large
 *   MONKEY_SEED=7       varies the random keys
 *   NEW_PICTURES=1      writes the screens in ui/pictures afresh; look at each that then differs
 */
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
