#include "engine/maze/placings.h"

#include "engine/maze/walks.h"

Placings placings_on(const Maze *maze, Random *random) {
    Placings placings = {0};
    for (int32_t i = 0; i < maze->columns * maze->rows; i++) {
        if (maze_mark(maze, maze_square(maze, i)) == '.') {
            placings.floor[placings.count++] = maze_square(maze, i);
        }
    }
    placings.white = random_below(random, placings.count);
    placings.black = random_below(random, placings.count);
    placings.left = placings.count * placings.count;
    return placings;
}

bool placings_next(Placings *placings, Kings *kings) {
    while (placings->left-- > 0) {
        if (++placings->black == placings->count) {
            placings->black = 0;
            placings->white = (placings->white + 1) % placings->count;
        }
        *kings =
            (Kings){{placings->floor[placings->white], placings->floor[placings->black]}, WHITE};
        if (!squares_touch(kings->at[WHITE], kings->at[BLACK])) {
            return true;
        }
    }
    return false;
}
