/* Results to standard output, and errors to standard error. Not stdio, which gives up on a
 * non-blocking pipe. */
#ifndef PARITY_BASE_OUTPUT_H
#define PARITY_BASE_OUTPUT_H

#include "base/text.h"

/* The exit statuses. */
typedef enum { STATUS_DONE, STATUS_JUDGED_FAILED, STATUS_ERROR } Status;

PRINTF_LIKE(1) void print(const char *format, ...);
void print_line(const char *line);

/* For millions of short lines: room for OUTPUT_SLACK bytes, and then how many were put there. */
enum { OUTPUT_SLACK = 1 << 13 };
char *output_room(void);
void output_commit(size_t length);

/* False once writing has failed. Takes a context, to serve as a Source's before_read. */
bool output_flush(void *unused);
bool output_failed(void);

/* From now on, an ending signal ends the wait for a reader who has stopped reading. */
void output_heed_signals(void);

/* Prints "parity: " and the message, after any results so far. */
void remark(const char *message);
Status complain(const char *message);

/* Turns a failure to write the results into an error. */
Status output_finish(Status status);

#endif
