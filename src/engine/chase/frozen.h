/* Frozen: a size, from 1 to 3, and a number must give the same start forever. */
#ifndef PARITY_ENGINE_CHASE_FROZEN_H
#define PARITY_ENGINE_CHASE_FROZEN_H

#include "engine/chase/rules.h"

/* A position in mid-game that Alice wins, after at least 3, 5 or 7 decisions. */
ChaseStart chase_generate_frozen(int32_t size, uint64_t number);

/* A position in mid-game that Bob wins, if he finds the only winning reply 2, 3 or 4 times. */
ChaseStart chase_generate_frozen_for_bob(int32_t size, uint64_t number);

#endif
