/*
 * Puzzles of the frozen generators (model/frozen.h), which open only by a name such as
 * "trap-2-481": the generator, a size and a number.
 *
 *   generator  the player's task                 size 1             2            3
 *   trap       Alice finds the one winning ban   4×4                6×6, twice   8×8, three times
 *   repair     Bob finds a repair                4×4                6×6          8×8
 *   break      White gets past                   2-3 columns apart  4-8          9-16
 *   hold       Black keeps the opposition        for 4 moves        6            8
 *   chase      Alice traps a perfect Bob         4-6 empty cells    7-10         10-13
 *   maze       White reaches a flag              6×4                8×6          11×8
 *
 * What any file named "frozen" generates must never change, and nothing new should use it. 33 of
 * the first 20,000 mazes of size 3 are that of number 0, since the generator gives up. Without a
 * file, `parity chase` and `parity maze` deal boards of size 1.
 */
#ifndef PARITY_LEVELS_SOURCES_FROZEN_H
#define PARITY_LEVELS_SOURCES_FROZEN_H

#include "levels/level_kind.h"

bool frozen_find(Profile *profile, const char *name, Level *level, Phrase *error);

/* 1 for any other name. */
int32_t frozen_size_of(GameList games, const char *name);

#endif
