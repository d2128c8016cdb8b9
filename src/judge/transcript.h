/* What went to a program and what came from it, unescaped. */
#ifndef PARITY_JUDGE_TRANSCRIPT_H
#define PARITY_JUDGE_TRANSCRIPT_H

#include "base/text.h"

typedef enum { SENT = '>', RECEIVED = '<' } Direction;

/* Starts as {0}. */
typedef struct {
    Text growing;  /* lines that start with their Direction and a space */
    Phrase lines;  /* the same lines, after transcript_close */
    size_t length; /* of `lines`, which may hold null bytes */
    size_t bytes_sent;
    bool cut;          /* the program printed so much that the start was dropped */
    char errors[4096]; /* the start and the end of its standard error */
    size_t errors_length;
} Transcript;

void transcript_add(Transcript *transcript, Direction direction, const char *bytes, size_t length);
void transcript_add_errors(Transcript *transcript, const char *bytes, size_t length);
void transcript_close(Transcript *transcript);

#endif
