/* Keeps how the first try at a Chase puzzle or a maze has gone. Any later try changes nothing. */
#ifndef PARITY_LEVELS_FIRST_TRY_H
#define PARITY_LEVELS_FIRST_TRY_H

#include "levels/level_kind.h"

/* At the position in which the player goes wrong, or asks for the answer. */
void first_try_fail(Round *round);

/* Before the solved round is credited. */
void first_try_succeed(Round *round);

#endif
