/* Taking up a coached level where the player left it. */
#ifndef PARITY_LEVELS_HALF_DONE_H
#define PARITY_LEVELS_HALF_DONE_H

#include "levels/level_kind.h"

/*
 * A kind's `begin`. Replaces the round by the furthest saved attempt that can go on, if there is
 * one, and returns what the player has to be told of the level's files.
 */
Phrase half_done_resume(Round *round);

/* For a level that can no longer be solved: its attempts become games. False if it has none. */
bool half_done_release(Profile *profile, const char *level);

#endif
