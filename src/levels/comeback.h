/* A position that the player has failed comes back in disguise: after a day, and after a week.
 * Its two names are "again-1-" and "again-2-" before that of its level. */
#ifndef PARITY_LEVELS_COMEBACK_H
#define PARITY_LEVELS_COMEBACK_H

#include "levels/level_kind.h"

/* Keeps the position on the board, unless it is a comeback itself. */
void comeback_keep(const Round *round);

/*
 * Appends the names of those that are due, oldest first: of that game, or with NULL of any. One
 * whose file cannot be read is reported and left out.
 */
void comeback_list_due(Profile *profile, const Grading *grading, Strings *names);

bool comeback_exists(const Profile *profile, const char *name);

/* A Level's `open`. */
bool comeback_open(Round *round, Phrase *error);

#endif
