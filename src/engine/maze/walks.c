#include "engine/maze/walks.h"

/* A breadth-first search from all the squares whose distance is 0. */
static void spread(const Maze *maze, King king, Walks *walks) {
    int16_t queue[MAZE_SIDE_MOST * MAZE_SIDE_MOST];
    int32_t count = 0;
    for (int32_t i = 0; i < maze->columns * maze->rows; i++) {
        if (walks->steps[i] == 0) {
            queue[count++] = (int16_t)i;
        }
    }
    for (int32_t done = 0; done < count; done++) {
        const Square from = maze_square(maze, queue[done]);
        for (int32_t i = 0; i < DIRECTIONS; i++) {
            const Square to = square_after(from, king_steps[i]);
            if (maze_is_floor(maze, king, to) && walks_at(walks, maze, to) == WALK_NONE) {
                walks->steps[maze_number(maze, to)] = (int16_t)(walks->steps[queue[done]] + 1);
                queue[count++] = (int16_t)maze_number(maze, to);
            }
        }
    }
}

void walks_from(const Maze *maze, King king, Square from, Walks *walks) {
    for (int32_t i = 0; i < maze->columns * maze->rows; i++) {
        walks->steps[i] = i == maze_number(maze, from) ? 0 : WALK_NONE;
    }
    spread(maze, king, walks);
}

void walks_to_flags(const Maze *maze, King king, Walks *walks) {
    for (int32_t i = 0; i < maze->columns * maze->rows; i++) {
        walks->steps[i] = maze_is_flag(maze, king, maze_square(maze, i)) ? 0 : WALK_NONE;
    }
    spread(maze, king, walks);
}

int32_t walks_to_touch(const Walks *walks, const Maze *maze, Square square) {
    int32_t least = walks_at(walks, maze, square);
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Square beside = square_after(square, king_steps[i]);
        least = maze_contains(maze, beside) ? lesser(least, walks_at(walks, maze, beside)) : least;
    }
    return least;
}
