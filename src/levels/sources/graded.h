/* Graded puzzles as levels. Each gives stars, and leads to another of its grade. */
#ifndef PARITY_LEVELS_SOURCES_GRADED_H
#define PARITY_LEVELS_SOURCES_GRADED_H

#include "levels/graded_name.h"

Level graded_level(GradedPuzzle puzzle);
bool graded_find(Profile *profile, const char *name, Level *level, Phrase *error);

/* One that the player has not met. */
Level graded_level_unmet(Profile *profile, const Grading *grading, int32_t grade);

/* For other levels that have such a board. The first is an `open` for one that has its name too. */
bool graded_open(Round *round, Phrase *error);
void graded_set_up(Round *round, GradedPuzzle puzzle);

#endif
