#include "engine/maze/masonry.h"

#include "engine/maze/walks.h"

void maze_fill(Maze *maze, Rect rect, char mark) {
    for (int32_t y = rect.y; y < rect.y + rect.height && y <= maze->rows; y++) {
        for (int32_t x = rect.x; x < rect.x + rect.width && x <= maze->columns; x++) {
            maze_set(maze, (Square){x, y}, mark);
        }
    }
}

static bool is_wall(const Maze *maze, int64_t x, int64_t y) {
    return maze_mark(maze, (Square){x, y}) == '#';
}

bool maze_is_clear(const Maze *maze, Rect rect) {
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        for (int32_t x = rect.x; x < rect.x + rect.width; x++) {
            if (maze_contains(maze, (Square){x, y}) && is_wall(maze, x, y)) {
                return false;
            }
        }
    }
    return true;
}

bool maze_is_tidy(const Maze *maze) {
    Walks walks;
    walks_to_flags(maze, WHITE, &walks);
    for (int32_t i = 0; i < maze->columns * maze->rows; i++) {
        const Square at = maze_square(maze, i);
        const bool wall = is_wall(maze, at.x, at.y);
        if ((maze_is_floor(maze, WHITE, at) && walks.steps[i] == WALK_NONE) ||
            (is_wall(maze, at.x + 1, at.y + 1) == wall && is_wall(maze, at.x + 1, at.y) != wall &&
             is_wall(maze, at.x, at.y + 1) != wall)) {
            return false;
        }
    }
    return true;
}
