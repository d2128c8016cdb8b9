/* What the judge prints in the same way for both problems. */
#ifndef PARITY_JUDGE_REPORT_H
#define PARITY_JUDGE_REPORT_H

#include "cli/options.h"
#include "judge/trial.h"

/* Shows a line of progress on a terminal only. An empty line erases it. */
void report_progress(const char *line);

/*
 * Prints a failing input under `heading`, or puts it in a file if it is long. Then prints the
 * command line that judges just this input.
 */
void report_repeat(const Options *options, const char *subcommand, const char *heading,
                   const char *input);

/* Prints the last exchanges with the program, and its standard error. */
void report_streams(const Transcript *transcript);

/* Writes the trial's game as a record, and says how to watch it or why that failed. */
bool report_save(Trial *trial, const char *path);

#endif
