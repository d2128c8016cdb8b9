/* What went to a program and what came from it, unescaped. */
#ifndef PARITY_JUDGE_TRANSCRIPT_H
#define PARITY_JUDGE_TRANSCRIPT_H

#include "base/text.h"

typedef enum { SENT = '>', RECEIVED = '<' } Direction;

/* Starts as {0}. */
typedef struct {
    Text open;         /* lines that start with their Direction and a space */
    const char *lines; /* the same as a phrase, after transcript_close */
    size_t length;
    size_t sent;       /* bytes */
    bool cut;          /* a flood has pushed out its start */
    char errors[4096]; /* the start and the end of its standard error */
    size_t errors_length;
} Transcript;

void transcript_add(Transcript *transcript, Direction direction, const char *bytes, size_t length);
void transcript_add_errors(Transcript *transcript, const char *bytes, size_t length);
void transcript_close(Transcript *transcript);

#endif
