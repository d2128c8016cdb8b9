/* The commands that need no front end. */
#ifndef PARITY_CLI_COMMANDS_H
#define PARITY_CLI_COMMANDS_H

#include "cli/options.h"

/* In batch.c: each reads an input and prints its answer. */
Status run_bob(const Options *options);
Status run_verdict(const Options *options);

/* In analyze.c. */
Status run_analyze(const Options *options);

/* In print.c: the lists of shipped games and lessons, and a level or a game as text. */
Status print_shipped_games(const Options *options);
Status print_lessons(const Options *options);
Status print_level(const Options *options);
Status print_game(const Options *options);

/* In usage.c: what --help prints. */
void usage_print(Command command);

#endif
