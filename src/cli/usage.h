/* What --help prints. */
#ifndef PARITY_CLI_USAGE_H
#define PARITY_CLI_USAGE_H

#include "cli/options.h"

void usage_print(Command command);

#endif
