/* Whether a running program computes or waits. */
#ifndef PARITY_CLI_JUDGE_ACTIVITY_H
#define PARITY_CLI_JUDGE_ACTIVITY_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    double seconds;   /* of processor time so far */
    double megabytes; /* resident; address space that is only reserved does not count */
    bool runnable;    /* some thread computes, or waits for a processor */
} Activity;

/* Of the whole process group: from /proc on Linux, and elsewhere from ps. */
Activity activity_of_group(pid_t leader);

#endif
