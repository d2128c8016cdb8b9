/* The ideas of a race, and which of them a step shows. They hold for either king. */
#ifndef PARITY_ENGINE_MAZE_RACE_IDEAS_H
#define PARITY_ENGINE_MAZE_RACE_IDEAS_H

#include "engine/maze/solver.h"

/* The other king *threatens* if, left alone, he would reach a flag before the mover's win. */
typedef enum {
    RACE_IDEA_NONE,
    RACE_COUNT,       /* nears a flag, ahead in the count, and cannot be held up */
    RACE_GUARD,       /* nears a flag, although the other threatens */
    RACE_SHOULDER,    /* leaves one who threatens no step toward a flag */
    RACE_GIVE_WAY,    /* wins only because the other has to move */
    RACE_MOVER_LOSES, /* the same, and would lose if he had to move himself */
} RaceIdea;
enum { RACE_IDEAS = RACE_MOVER_LOSES + 1 };

/* The steps that each king needs after the move, alone on the map; WALK_NONE if he has no way. */
typedef struct {
    int32_t own, other;
} RaceCount;

typedef struct {
    RaceIdea idea;
    RaceCount count;
    bool nears, is_threatened;
} RaceReason;

/* For a step that wins. */
RaceReason race_reason(const MazeSolution *solution, const Kings *kings, Step step);

#endif
