/* A king's steps to every square at once, with no other king on the map. */
#ifndef PARITY_ENGINE_MAZE_WALKS_H
#define PARITY_ENGINE_MAZE_WALKS_H

#include "engine/maze/rules.h"

enum { WALK_NONE = INT16_MAX };

typedef struct {
    int16_t steps[MAZE_SIDE_MOST * MAZE_SIDE_MOST]; /* by the number of a square */
} Walks;

/* The squares of a map are numbered from 0, row by row. */
static inline int32_t maze_number(const Maze *maze, Square square) {
    return (int32_t)((square.y - 1) * maze->columns + square.x - 1);
}

static inline Square maze_square(const Maze *maze, int32_t number) {
    return (Square){number % maze->columns + 1, number / maze->columns + 1};
}

static inline int32_t walks_at(const Walks *walks, const Maze *maze, Square square) {
    return walks->steps[maze_number(maze, square)];
}

void walks_from(const Maze *maze, King king, Square from, Walks *walks);

/* To whichever of his flags is nearest. */
void walks_to_flags(const Maze *maze, King king, Walks *walks);

/* The fewest steps to the square or to one beside it, from which a king shuts the other out. */
int32_t walks_to_touch(const Walks *walks, const Maze *maze, Square square);

#endif
