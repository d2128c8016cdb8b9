/* Seeded random numbers (SplitMix64), the same on every platform. */
#ifndef PARITY_BASE_RANDOM_H
#define PARITY_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* The streams of a seed are independent, so each move can have its own random numbers. */
Random random_stream(uint64_t seed, uint64_t stream);

uint64_t random_next(Random *random);

/* From 0 to bound - 1; `bound` is positive. */
int32_t random_below(Random *random, int32_t bound);

int32_t random_between(Random *random, int32_t least, int32_t most);

#endif
