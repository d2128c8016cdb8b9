/* The shortest way through each unsound region, from one token of its clash to the other. */
#ifndef PARITY_ENGINE_COLORING_PATH_H
#define PARITY_ENGINE_COLORING_PATH_H

#include "engine/coloring/analysis.h"

/* `steps` has the board's span. A cell on a way gets its steps from the first token; others, 0. */
void paths_trace(const Board *board, const Analysis *analysis, int32_t *steps);

#endif
