/* Training: endless puzzles at the player's grade, with those that he has failed in between. */
#ifndef PARITY_LEVELS_SOURCES_TRAINING_H
#define PARITY_LEVELS_SOURCES_TRAINING_H

#include "levels/level_kind.h"

/* A failed position that comes back: see levels/comeback.h. */
bool comeback_find(Profile *profile, const char *name, Level *level, Phrase *error);

/* Each of these starts a course, and names its first level. NULL takes the games in turn. */
Level training_start(Profile *profile, const Grading *grading);

/* Only puzzles that turn on that idea. They do not move the grade. */
Level training_start_practice(Profile *profile, const Grading *grading, int32_t idea);

/* Only the failed positions that are due. False if none is. */
bool training_start_due(Profile *profile, Level *level);

/* The way from one grade to the next: "3 ●●○○". */
Phrase training_standing(int32_t rating);

#endif
