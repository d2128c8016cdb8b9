/* `parity judge`: tests a contest solution. */
#ifndef PARITY_JUDGE_JUDGE_H
#define PARITY_JUDGE_JUDGE_H

#include "cli/options.h"

Status run_judge(const Options *options);

#endif
