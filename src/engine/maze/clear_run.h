/* A run that counting alone proves: the other king is too late for every square of one walk. */
#ifndef PARITY_ENGINE_MAZE_CLEAR_RUN_H
#define PARITY_ENGINE_MAZE_CLEAR_RUN_H

#include "engine/maze/line.h"
#include "engine/maze/outlook.h"

/* The other king's steps are those that he needs alone on the map, or WALK_NONE. */
typedef struct {
    Square tightest;        /* the square of the walk for which he is least late */
    int32_t steps_there;    /* of the walk */
    int32_t steps_to_block; /* to stand on it or beside it */
    int32_t steps_to_own_flag;
} RunCount;

/*
 * If the king to move has such a walk of `moves` steps: adds it to the line, with the other king
 * hurrying to where he is least late.
 */
bool clear_run_add(const MazeOutlook *outlook, KingsLine *line, int32_t moves, RunCount *count);

#endif
