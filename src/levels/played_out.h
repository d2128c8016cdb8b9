/* The flow of a whole game: nobody steps in, and it is played to its end. */
#ifndef PARITY_LEVELS_PLAYED_OUT_H
#define PARITY_LEVELS_PLAYED_OUT_H

#include "levels/level_kind.h"

extern const RoundFlow played_out_flow;

/* A kind's `save`: among the unfinished games, and in the library once it has ended. */
void played_out_save(Round *round);

/* Replaces the round by the player's newest unfinished game that suits it, if no other copy is
 * playing that. */
bool played_out_resume(Round *round, bool (*suits)(const Round *round, const Listing *listing));

/* For a RoundFlow. */
void played_out_resign(Round *round);

#endif
