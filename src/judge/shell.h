/* Quoting for the command lines that the judge suggests. */
#ifndef PARITY_JUDGE_SHELL_H
#define PARITY_JUDGE_SHELL_H

#include "base/text.h"

/* The word as it must be typed in a shell. */
Phrase for_shell(const char *word);

#endif
