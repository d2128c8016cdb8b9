/* The rules of ordinary games and of rungs: nobody steps in, and the game is played to its end. */
#ifndef PARITY_LEVELS_PLAYED_OUT_H
#define PARITY_LEVELS_PLAYED_OUT_H

#include "levels/level_kind.h"

extern const Rules played_out_rules;

/* For one of a series of watched games. Once it is taken over or played on, it leads to no other.
 */
extern const Rules watched_rules;

#endif
