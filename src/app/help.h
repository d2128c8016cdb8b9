/* The help page, for a screen or for line mode. */
#ifndef PARITY_APP_HELP_H
#define PARITY_APP_HELP_H

#include "table/game_type.h"

typedef enum { HELP_KEYS, HELP_WORDS } HelpStyle;

/*
 * One paragraph a line; the rules of `first`, unless it is NULL, come first. A heading starts with
 * "#", and a row of a table has a tab between its two columns.
 */
void help_write(HelpStyle style, GameList games, const GameType *first, Text *out);

#endif
