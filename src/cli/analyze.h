/* The exact value of a position, in each game that has a file for one. */
#ifndef PARITY_CLI_ANALYZE_H
#define PARITY_CLI_ANALYZE_H

#include "cli/options.h"

Status run_analyze(const Options *options);

#endif
