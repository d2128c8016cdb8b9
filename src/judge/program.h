/* The program under test: its streams and its limits. Nothing that it does can block the judge. */
#ifndef PARITY_JUDGE_PROGRAM_H
#define PARITY_JUDGE_PROGRAM_H

#include "judge/process.h"
#include "judge/transcript.h"

enum { WORD_ROOM = 48 };

typedef enum {
    READ_WORD,
    READ_EXITED,      /* it has ended, and all of its output has been read */
    READ_IDLE,        /* it has waited for longer than the limit */
    READ_TOO_SLOW,    /* it has computed for longer than the limit */
    READ_TOO_BIG,     /* it holds more memory than the limit */
    READ_INTERRUPTED, /* the judge itself was told to stop */
} ReadResult;

typedef struct {
    double seconds;      /* of processor time */
    double idle_seconds; /* of waiting without printing */
    int32_t megabytes;   /* resident; also the size of its stack */
} Limits;

typedef struct {
    Process process;
    Limits limits;
    Text queued;         /* input that did not fit into the pipe yet */
    int32_t queued_at;   /* the first byte of `queued` that is still to be written */
    size_t written;      /* bytes of input since the start */
    bool input_complete; /* its input is closed as soon as the queue is empty */
    char received[4096];
    size_t received_at, received_length;
    char word[WORD_ROOM]; /* after a timeout, what there is of an unfinished word */
    bool has_printed;
    bool has_read; /* set by program_stop */
    Transcript transcript;

    double waited_seconds;  /* how long the judge has waited for its output */
    double blocked_seconds; /* the part of that in which none of its threads could run */
    double idle_seconds;    /* the part in which it neither computed nor printed */
    double megabytes;       /* the most that it was seen to hold */
    double sampled_waited_seconds, sampled_cpu_seconds; /* at the last sample of its activity */
    size_t bytes_since_sample;
    bool child_left_group;
} Program;

bool program_over_memory_limit(const Program *program);

bool program_start(Program *program, char *const *argv, Limits limits, Phrase *error);

/* These never wait: what the program is not ready to read is queued. */
void program_send(Program *program, const char *text);
void program_send_number(Program *program, int32_t number); /* and a newline */
void program_end_input(Program *program);

/* Waits for its next word, and puts it in `word`. A word that does not fit is split. */
ReadResult program_read_word(Program *program);

/* Kills whatever is left of it and its children, and closes the transcript. */
void program_stop(Program *program);

#endif
