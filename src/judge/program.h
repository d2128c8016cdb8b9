/* A program under test. Nothing that it does can block the judge. */
#ifndef PARITY_JUDGE_PROGRAM_H
#define PARITY_JUDGE_PROGRAM_H

#include "judge/process.h"
#include "judge/transcript.h"

enum { WORD_ROOM = 48 };

typedef enum {
    HEARD_WORD,
    HEARD_EXIT,      /* it has ended, and has nothing more to say */
    HEARD_IDLE,      /* it has waited for longer than the limit */
    HEARD_TOO_SLOW,  /* it has computed for longer than the limit */
    HEARD_TOO_BIG,   /* it holds more memory than the limit */
    HEARD_INTERRUPT, /* the judge itself was told to stop */
} Heard;

typedef struct {
    double seconds, idle_seconds;
    int32_t megabytes; /* resident; also the size of its stack */
} Limits;

typedef struct {
    Process process;
    Limits limits;
    Text unsent;
    int32_t sent;   /* of `unsent` */
    size_t written; /* in all */
    bool input_complete;
    char heard[4096];
    size_t heard_at, heard_length;
    char word[WORD_ROOM]; /* after a timeout, what there is of an unfinished word */
    bool has_printed;
    bool has_read; /* after program_stop */
    Transcript transcript;

    double waited;
    double idle, blocked;               /* parts of `waited`: silent and at rest; not runnable */
    double megabytes;                   /* the most that it was seen to hold */
    double sampled_at, sampled_seconds; /* `waited`, and its processor time then */
    size_t bytes_since_sample;
    bool has_strays;
} Program;

bool program_too_big(const Program *program);

bool program_start(Program *program, char *const *argv, Limits limits, Phrase *error);

/* These only queue what it is not ready to read. */
void program_send(Program *program, const char *text);
void program_send_number(Program *program, int32_t number); /* and a newline */
void program_end_input(Program *program);

/* Waits for its next word. Nothing but an overlong word is cut short. */
Heard program_listen(Program *program);

/* Ends whatever is left of it and its children. */
void program_stop(Program *program);

#endif
