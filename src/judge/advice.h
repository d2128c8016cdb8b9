/* What spares the judge's user a search: checks before any game, and the way to repeat one. */
#ifndef PARITY_JUDGE_ADVICE_H
#define PARITY_JUDGE_ADVICE_H

#include "cli/options.h"

/* An input that is longer goes into a file. */
enum { SHORT_INPUT = 250 };

/* The word as it must be typed. */
const char *for_shell(const char *word);

/* Refuses a command that is no program, and a --save that would fail or destroy a file. */
bool judge_precheck(const Options *options, Phrase *error);

/* The command line that judges just this input. */
const char *advice_repeat(const Options *options, const char *input);

/* Puts the bytes into a new temporary file, and returns its path for a shell; NULL on failure. */
const char *advice_keep(const char *kind, const char *bytes, size_t length);

#endif
