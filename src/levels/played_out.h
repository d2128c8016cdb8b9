/* The flow of a whole game: nobody steps in, and it is played to its end. */
#ifndef PARITY_LEVELS_PLAYED_OUT_H
#define PARITY_LEVELS_PLAYED_OUT_H

#include "levels/level_kind.h"

extern const RoundFlow played_out_flow;

/* A kind's `save`: among the unfinished games, and in the library once it has ended. */
void played_out_save(Round *round);

#endif
