/* Whether a running program computes or waits. */
#ifndef PARITY_CLI_JUDGE_ACTIVITY_H
#define PARITY_CLI_JUDGE_ACTIVITY_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    double seconds; /* of processor time so far */
    bool runnable;
} Activity;

/* All of the group where /proc tells; elsewhere, its leader alone. */
Activity activity_of_group(pid_t leader);

#endif
