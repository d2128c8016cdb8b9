/* The boards that a match deals: near twins that look alike, and have opposite winners. */
#ifndef PARITY_ENGINE_CHASE_DEAL_H
#define PARITY_ENGINE_CHASE_DEAL_H

#include "engine/chase/rules.h"

/* They differ in the color of one token. */
typedef struct {
    ChaseStart won_by_alice, won_by_bob;
} ChaseTwins;

/* Alice's win has that grade, or rarely a lower one. A grade and a seed give the same twins
 * everywhere. */
ChaseTwins chase_deal(int32_t grade, uint64_t seed);

#endif
