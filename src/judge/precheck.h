/* Mistakes in the judge's command line that can be found before any test is run. */
#ifndef PARITY_JUDGE_PRECHECK_H
#define PARITY_JUDGE_PRECHECK_H

#include "cli/options.h"

/*
 * Refuses a command that is no program, and a --save that would fail or destroy a file. An error
 * may suggest a command line, in which `subcommand` follows "parity".
 */
bool precheck(const Options *options, const char *subcommand, Phrase *error);

#endif
