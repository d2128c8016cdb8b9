/* Whether a running program computes or waits. */
#ifndef PARITY_JUDGE_ACTIVITY_H
#define PARITY_JUDGE_ACTIVITY_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    double seconds;        /* of processor time so far */
    double megabytes;      /* resident; address space that is only reserved does not count */
    bool runnable;         /* some thread computes, or waits for a processor or a disk */
    bool child_left_group; /* some descendant has left the process group */
} Activity;

/* A tree is a process group and all its descendants, read from /proc on Linux and else from ps. */
Activity activity_of_tree(pid_t leader);
void kill_tree(pid_t leader);

#endif
