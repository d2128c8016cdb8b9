/* The cunning Bob's plan: two fences that cut the grid into three differently colored regions. */
#ifndef PARITY_ENGINE_COLORING_CUNNING_H
#define PARITY_ENGINE_COLORING_CUNNING_H

#include "engine/coloring/board.h"

typedef struct {
    int32_t diagonal; /* steps from the plan's corner */
    Color color;
} Fence;

typedef struct {
    Cell corner;
    Fence near, far;
} Fencing;

Fencing fencing_plan(const Board *board, uint64_t seed);

/* The plan's color for a cell. Together these colors fill the grid without a conflict. */
Color fencing_color(const Fencing *plan, const Board *board, Cell cell);

bool fencing_is_fence(const Fencing *plan, const Board *board, Cell cell);

#endif
