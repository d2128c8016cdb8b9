/* Line mode: the whole program as lines of text, without a single escape. */
#ifndef PARITY_CLI_PLAIN_H
#define PARITY_CLI_PLAIN_H

#include "app/app.h"
#include "cli/options.h"

/* Runs until the player quits, the input ends or an ending signal comes. */
Status plain_run(App *app, bool ascii);

#endif
