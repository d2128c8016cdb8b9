/* What commands print: the usage, the lists of shipped games and lessons, and a level or a game as
 * text. */
#ifndef PARITY_CLI_PRINT_H
#define PARITY_CLI_PRINT_H

#include "cli/options.h"

Status print_shipped_games(const Options *options);
Status print_lessons(const Options *options);
Status print_level(const Options *options);
Status print_code(const Options *options);
Status print_explanation(const Options *options);
Status print_game(const Options *options);

/* For --help. */
void print_usage(Command command);

#endif
