/* A command in a process group of its own, with pipes for its three streams. */
#ifndef PARITY_JUDGE_PROCESS_H
#define PARITY_JUDGE_PROCESS_H

#include "base/text.h"

#include <sys/types.h>

typedef struct {
    pid_t pid;
    int input, output, errors; /* none of them blocks; -1 once closed */
    int child_input;           /* the child's end of `input`, kept to see what it has not read */
    bool exited;

    /* These are set by process_kill_and_wait. */
    int status;       /* as from waitpid */
    double seconds;   /* of processor time */
    double megabytes; /* at its peak, or 0 if that is too little to tell */
} Process;

/* Call once, before any process is started. */
void processes_prepare(void);

/* `megabytes` sizes its stack, and is passed on to the runtimes that need to know. */
bool process_start(Process *process, char *const *argv, int32_t megabytes, Phrase *error);

size_t process_unread_bytes(const Process *process);

/* If it has exited, sets `exited` and kills the rest of its group. */
void process_check_exit(Process *process);

/* Kills whatever is left of its group. The streams can still be read. */
void process_kill_and_wait(Process *process);
void process_close(Process *process);

void close_if_open(int *fd);

#endif
