/* The soundness of every earlier position of a game, in one pass over it. */
#ifndef PARITY_ENGINE_COLORING_HINDSIGHT_H
#define PARITY_ENGINE_COLORING_HINDSIGHT_H

#include "engine/coloring/board.h"

/*
 * Entry k, for k from 0 to board->filled, is the number of unsound regions when only the first
 * k tokens were on the board. The caller frees it. It is long work, which may be stopped.
 */
int32_t *hindsight_flaws(const Board *board);

#endif
