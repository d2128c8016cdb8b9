/* The shortest way through each unsound region, from one token of its clash to the other. */
#ifndef PARITY_ENGINE_COLORING_PATH_H
#define PARITY_ENGINE_COLORING_PATH_H

#include "engine/coloring/analysis.h"

/*
 * `steps` is indexed by Cell. A cell on a path gets its distance from the first token, and every
 * other cell 0.
 */
void paths_trace(const Board *board, const Flaw *flaws, int32_t flaw_count, int32_t *steps);

#endif
