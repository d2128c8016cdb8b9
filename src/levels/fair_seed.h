/* A careless opponent may happen to make no slip, or one that any idle key punishes. */
#ifndef PARITY_LEVELS_FAIR_SEED_H
#define PARITY_LEVELS_FAIR_SEED_H

#include "model/game_type.h"

/* How a game is won. By best play it can be won in each case. */
typedef enum {
    WON_SOMEHOW,
    WON_BY_THOUGHT, /* not by holding one key */
} WinEase;

/* Gives a game that has not begun the first such seed from `first_try` on. */
void fair_seed_choose(Game *game, uint64_t first_try, WinEase wanted);

#endif
