/* `parity judge`. */
#ifndef PARITY_CLI_JUDGE_JUDGE_H
#define PARITY_CLI_JUDGE_JUDGE_H

#include "cli/options.h"

Status run_judge(const Options *options);

#endif
