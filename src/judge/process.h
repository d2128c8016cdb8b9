/* A command in a process group of its own, with pipes for its three streams. */
#ifndef PARITY_JUDGE_PROCESS_H
#define PARITY_JUDGE_PROCESS_H

#include "base/text.h"

#include <sys/types.h>

typedef struct {
    pid_t pid;
    int input, output, errors; /* none of them blocks; -1 once closed */
    int unread;                /* its own end of `input` */
    bool exited;

    /* After process_end. */
    int status;       /* as from waitpid */
    double seconds;   /* of processor time */
    double megabytes; /* at its peak, or 0 if that is too little to tell */
} Process;

/* Call once, before any process is started. */
void processes_prepare(void);

/* `megabytes` sizes its stack, and is passed on to the runtimes that need to know. */
bool process_start(Process *process, char *const *argv, int32_t megabytes, Phrase *error);

/* How many bytes of its input it has not taken yet. */
size_t process_unread(const Process *process);

/* Sets `exited`, if it has. */
void process_notice_exit(Process *process);

/* Ends whatever is left of its group. The streams can still be read. */
void process_end(Process *process);
void process_close(Process *process);

void close_once(int *fd);

#endif
