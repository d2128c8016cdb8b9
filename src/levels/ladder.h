/* The ladder: Bobs that are ever harder to beat by luck, and can always be beaten by skill. */
#ifndef PARITY_LEVELS_LADDER_H
#define PARITY_LEVELS_LADDER_H

#include "table/game.h"

enum { RUNGS = 9 };

typedef struct {
    BobKind bob;
    int32_t size;
} Rung;

/* Rung 1 is entry 0. */
extern const Rung ladder[RUNGS];

/* A game on `rung`, with the first seed from `seed` on under which Bob can be beaten. */
Setup ladder_setup(int32_t rung, uint64_t seed);

/* Plays `setup` out with a computer Alice who has a seed of her own, and says whether she won. */
bool ladder_trial(const Setup *setup, AliceKind alice, uint64_t alice_seed);

#endif
