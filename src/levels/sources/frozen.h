/*
 * Puzzles of the frozen generators (model/frozen.h), which open only by a name such as
 * "trap-2-481": the generator, a size and a number.
 */
#ifndef PARITY_LEVELS_SOURCES_FROZEN_H
#define PARITY_LEVELS_SOURCES_FROZEN_H

#include "levels/level_kind.h"

bool frozen_find(Profile *profile, const char *name, Level *level, Phrase *error);

/* 1 for any other name. */
int32_t frozen_size_of(GameList games, const char *name);

#endif
