/*
 * Taking up a coached level where the player left it. If its file is locked or cannot be read, the
 * new attempt is saved as NAME~2.parity and so on. One whose board has changed, or whose moves
 * cannot all stay under today's rules, becomes an ordinary game.
 */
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
