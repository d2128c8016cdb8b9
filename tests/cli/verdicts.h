/* Reading the judge's last line. */
#ifndef PARITY_TESTS_VERDICTS_H
#define PARITY_TESTS_VERDICTS_H

#include "support/sandbox.h"

const char *last_line(const char *text);

/* The last line starts with `verdict` and holds `cause`, and the exit status goes with it. */
void assert_verdict(Run result, const char *verdict, const char *cause);

#endif
