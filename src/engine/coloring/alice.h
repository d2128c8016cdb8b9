/* The computer's Alices. */
#ifndef PARITY_ENGINE_COLORING_ALICE_H
#define PARITY_ENGINE_COLORING_ALICE_H

#include "engine/coloring/analysis.h"

typedef enum { ALICE_RANDOM, ALICE_STUBBORN, ALICE_PERFECT } AliceKind;
enum { ALICE_KINDS = ALICE_PERFECT + 1 };

extern const char *const alice_names[ALICE_KINDS];

/* `scratch` is where the perfect Alice analyzes the board. */
Color alice_move(AliceKind kind, uint64_t seed, const Board *board, Analysis *scratch);

/*
 * The best colors of an analyzed position. When Alice is winning, those that trap a region and
 * leave Bob the fewest moves; otherwise those that leave him the smallest share of safe ones.
 */
ColorSet alice_best(const Analysis *analysis);

#endif
