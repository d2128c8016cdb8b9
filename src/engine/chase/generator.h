/* Endless Chase puzzles. A level, from 1 to 3, and a number give the same start everywhere. */
#ifndef PARITY_ENGINE_CHASE_GENERATOR_H
#define PARITY_ENGINE_CHASE_GENERATOR_H

#include "engine/chase/rules.h"

/* A position in mid-game that Alice wins, after at least 3, 5 or 7 decisions. */
ChaseStart chase_generate(int32_t level, uint64_t number);

/* A position in mid-game that Bob wins, if he finds the only winning reply 2, 3 or 4 times. */
ChaseStart chase_generate_for_bob(int32_t level, uint64_t number);

#endif
