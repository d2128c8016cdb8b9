/* Random maps that look like places: rooms with doors between them, and pillars in them. */
#ifndef PARITY_ENGINE_MAZE_ROOMS_H
#define PARITY_ENGINE_MAZE_ROOMS_H

#include "base/random.h"
#include "engine/maze/rules.h"

enum { ROOMS_MOST = 4, PRIVATE_DOORS_MOST = 2 };

typedef struct {
    Maze maze;
    Rect rooms[ROOMS_MOST];
    int32_t room_count;
    Square private_doors[PRIVATE_DOORS_MOST]; /* each open to one king alone */
    int32_t private_door_count;
} FloorPlan;

typedef enum { FLAG_ALONE, FLAGS_APART, FLAGS_IN_A_ROW } FlagPlacing;

/* At most 8×7, which a window of 80×24 shows with drawn kings. */
FloorPlan maze_random_plan(int32_t rooms, FlagPlacing flags, Random *random);

/* Whether the square is in a room that has a flag. A doorway is in no room. */
bool plan_shares_room_with_flag(const FloorPlan *plan, Square square);

#endif
