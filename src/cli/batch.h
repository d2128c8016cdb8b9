/* The commands that read an input and print its answer. */
#ifndef PARITY_CLI_BATCH_H
#define PARITY_CLI_BATCH_H

#include "cli/options.h"

Status run_bob(const Options *options);
Status run_verdict(const Options *options);
Status run_analyze(const Options *options);

#endif
