/* The daily puzzle: a graded one that the date picks. Today's also counts for the streak. */
#ifndef PARITY_LEVELS_SOURCES_DAILY_H
#define PARITY_LEVELS_SOURCES_DAILY_H

#include "levels/graded_name.h"

/* The games must have those of graded_game_in_turn. Its grade rises from Monday to Sunday. */
GradedPuzzle daily_puzzle(GameList games, int32_t day);

/* "daily", "daily-2026-12-25", or the name of today's puzzle. */
bool daily_find(Profile *profile, const char *name, Level *level, Phrase *error);

/* To paste to a friend: the command for that day's puzzle, then the result. "" if unsolved. */
Phrase daily_share(const Progress *progress, int32_t day);

#endif
