/*
 * A twin is a new puzzle of the same idea and grade as a level. Solved at the first try, it wins
 * the stars of that level. "ruins-twin-481" is one of those of "ruins".
 *
 *   for                              it is
 *   Alice in Chase, White on a map   a graded puzzle, on its chapter's idea or the one he missed
 *   White in a pawn ending           a graded maze, as hard as it would be if Black only defended
 *   Black in a race, a draw to hold  a race of about that grade, with the same result
 *   Bob in Chase, Black in a maze    a board of about that size, which that side wins
 *   3-Coloring, Two Kings            a frozen puzzle for the same side
 */
#ifndef PARITY_LEVELS_SOURCES_TWIN_H
#define PARITY_LEVELS_SOURCES_TWIN_H

#include "levels/level_kind.h"

bool twin_find(Profile *profile, const char *name, Level *level, Phrase *error);

/* Whether the round's level, or the one that it is a twin of, lacks stars that need a twin. */
bool twin_is_due(const Round *round);

/* For a round of which that is so: one that the player has not met. */
bool twin_level(const Round *round, Level *level, Phrase *error);

#endif
