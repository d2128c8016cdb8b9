#include "support/testing.h"

#include "base/number.h"
#include "support/sandbox.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* Many tests wait for another process, so there are more workers than cores. */
enum { WORKERS_A_CORE = 4, MOST_WORKERS = 16 };

typedef struct {
    const char *group;
    const TTest *test;
} Job;

/* In memory that the workers share. */
typedef struct {
    _Atomic int32_t next_job, ran, failures, errors;
} Tally;

static Job *jobs;
static int32_t job_count, job_capacity;

void add_group(const char *name, const TTest *const *tests, int32_t count) {
    jobs = grow(jobs, &job_capacity, job_count + count, sizeof(Job));
    for (int32_t i = 0; i < count; i++) {
        jobs[job_count++] = (Job){name, tests[i]};
    }
}

int32_t sample_size(int32_t thorough) {
    return getenv("THOROUGH") != NULL ? thorough : thorough / 5;
}

/* Check itself leaves the job out if CK_RUN_CASE names another group. */
static void run_job(Job job, Tally *tally) {
    Suite *suite = suite_create("parity");
    TCase *group = tcase_create(job.group);
    tcase_set_timeout(group, 120); /* a guard against hangs, not a measure of speed */
    tcase_add_checked_fixture(group, sandbox_enter, NULL);
    tcase_add_test(group, job.test);
    suite_add_tcase(suite, group);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);
    tally->ran += srunner_ntests_run(runner);
    if (srunner_ntests_failed(runner) > 0) {
        TestResult **failed = srunner_failures(runner);
        const bool error = tr_rtype(failed[0]) == CK_ERROR;
        ++*(error ? &tally->errors : &tally->failures);
        printf("%s:%d:%c:%s:%s: %s\n", tr_lfile(failed[0]), tr_lno(failed[0]), error ? 'E' : 'F',
               job.group, job.test->name, tr_msg(failed[0]));
        fflush(stdout);
        free(failed);
    }
    srunner_free(runner);
}

static int32_t worker_count(void) {
    const char *given = getenv("TEST_WORKERS");
    return clamp(given != NULL ? strtol(given, NULL, 10)
                               : WORKERS_A_CORE * sysconf(_SC_NPROCESSORS_ONLN),
                 1, MOST_WORKERS);
}

/* False if a worker died, and took its test with it. */
static bool run_workers(Tally *tally) {
    const int32_t workers = worker_count();
    for (int32_t i = 0; i < workers; i++) {
        const pid_t pid = fork();
        insist(pid >= 0, "fork");
        if (pid == 0) {
            for (int32_t job = tally->next_job++; job < job_count; job = tally->next_job++) {
                run_job(jobs[job], tally);
            }
            _exit(EXIT_SUCCESS);
        }
    }
    bool sound = true;
    for (int status = 0; wait(&status) > 0;) {
        sound &= status == 0;
    }
    return sound;
}

int run_groups(void) {
    Tally *tally =
        mmap(NULL, sizeof(Tally), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    insist(tally != MAP_FAILED, "mmap");
    check_set_max_msg_size(1 << 15);
    sandbox_create();
    tally->errors += !run_workers(tally);
    sandbox_remove();
    const int32_t ran = tally->ran;
    const int32_t passed = ran - tally->failures - tally->errors;
    printf("%d%%: Checks: %d, Failures: %d, Errors: %d\n", 100 * passed / greater(ran, 1), ran,
           (int32_t)tally->failures, (int32_t)tally->errors);
    return ran > 0 && passed == ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
