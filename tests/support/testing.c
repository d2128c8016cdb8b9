#include "support/testing.h"

#include "support/sandbox.h"

#include <stdio.h>
#include <stdlib.h>

static Suite *suite;

void add_group(const char *name, const TTest *const *tests, int32_t count) {
    TCase *group = tcase_create(name);
    tcase_set_timeout(group, 120); /* a guard against hangs, not a measure of speed */
    tcase_add_checked_fixture(group, sandbox_enter, NULL);
    for (int32_t i = 0; i < count; i++) {
        tcase_add_test(group, tests[i]);
    }
    suite = suite != NULL ? suite : suite_create("parity");
    suite_add_tcase(suite, group);
}

int run_groups(void) {
    SRunner *runner = srunner_create(suite);
    check_set_max_msg_size(1 << 15);
    sandbox_create();
    srunner_run_all(runner, CK_ENV);
    sandbox_remove();
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    if (srunner_ntests_run(runner) == 0) {
        fputs("no test ran\n", stderr);
    }
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
