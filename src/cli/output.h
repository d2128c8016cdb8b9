/* Results to standard output, and errors to standard error. */
#ifndef PARITY_CLI_OUTPUT_H
#define PARITY_CLI_OUTPUT_H

#include "cli/options.h"

/* Prints "parity: " and the message, after any results so far. */
Status complain(const Phrase *message);

/* Turns a failure to write the results into an error. */
Status output_finish(Status status);

/* A buffer for the commands that print millions of short lines. Starts as {0}. */
enum { OUTPUT_SIZE = 1 << 16, OUTPUT_SLACK = 1 << 13 };
typedef struct {
    size_t length;
    char bytes[OUTPUT_SIZE + OUTPUT_SLACK];
} Output;

/* False once writing has failed. Takes `void *`, to serve as a Source's before_read. */
bool output_flush(void *output);

/* Flushes if it is time to, so that OUTPUT_SLACK more bytes fit. */
bool output_make_room(Output *output);

/* Adds the line "color row column". */
bool output_token(Output *output, const Board *board, Token token);

#endif
