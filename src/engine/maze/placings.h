/* Every placing of the kings on plain floor, with White to move, from a random one on. */
#ifndef PARITY_ENGINE_MAZE_PLACINGS_H
#define PARITY_ENGINE_MAZE_PLACINGS_H

#include "base/random.h"
#include "engine/maze/rules.h"

enum { MOST_PLANNED_SQUARES = 8 * 7 };

typedef struct {
    Square floor[MOST_PLANNED_SQUARES];
    int32_t count;
    int32_t white, black, left;
} Placings;

/* For the map of a FloorPlan. */
Placings placings_on(const Maze *maze, Random *random);

/* False past the last. */
bool placings_next(Placings *placings, Kings *kings);

#endif
