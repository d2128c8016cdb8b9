/* When a lost game has visibly gone wrong, long before a position stands for the third time. */
#ifndef PARITY_ENGINE_MAZE_SETBACK_H
#define PARITY_ENGINE_MAZE_SETBACK_H

#include "engine/maze/history.h"

/*
 * The king to move has thrown the win away with the step that led to ply `slip`, and has had at
 * least two moves since. A White has failed once he has got no nearer to a flag for four moves, or
 * has come round in a circle. A Black has failed once he costs White no more time.
 */
bool maze_plan_has_failed(MazeHistory *history, int32_t slip);

#endif
