#include "engine/maze/rules.h"

char maze_mark(const Maze *maze, Square square) {
    if (maze_is_flag(maze, square)) {
        return '*';
    }
    return "#+-."[maze_is_floor(maze, WHITE, square) + 2 * maze_is_floor(maze, BLACK, square)];
}

static void set_bit(uint64_t *rows, Square square, bool on) {
    const uint64_t bit = UINT64_C(1) << (square.x - 1);
    rows[square.y - 1] = on ? rows[square.y - 1] | bit : rows[square.y - 1] & ~bit;
}

void maze_set(Maze *maze, Square square, char mark) {
    set_bit(maze->floor[WHITE], square, mark == '.' || mark == '+' || mark == '*');
    set_bit(maze->floor[BLACK], square, mark == '.' || mark == '-');
    set_bit(maze->flags, square, mark == '*');
}

int32_t maze_open_squares(const Maze *maze) {
    int32_t count = 0;
    for (int32_t y = 0; y < maze->rows; y++) {
        count += __builtin_popcountll(maze->floor[WHITE][y] | maze->floor[BLACK][y]);
    }
    return count;
}

bool maze_can_place(const Maze *maze, Square white, Square black) {
    return maze_is_floor(maze, WHITE, white) && maze_is_floor(maze, BLACK, black) &&
           !squares_touch(white, black);
}

StepCheck maze_check(const Maze *maze, const Kings *kings, Step step) {
    const Square to = square_after(kings->at[kings->to_move], step);
    if (!maze_contains(maze, to)) {
        return STEP_OFF_MAP;
    }
    if (!maze_is_floor(maze, kings->to_move, to)) {
        return maze_is_floor(maze, king_other(kings->to_move), to) ? STEP_CLOSED : STEP_WALL;
    }
    return kings_can_step(kings, step) ? STEP_LEGAL : STEP_TOUCHES;
}

static bool can_move(const Maze *maze, const Kings *kings) {
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        if (maze_check(maze, kings, king_steps[i]) == STEP_LEGAL) {
            return true;
        }
    }
    return false;
}

MazeEnding maze_ending(const Maze *maze, const Kings *kings) {
    if (maze_is_flag(maze, kings->at[WHITE])) {
        return MAZE_FLAG;
    }
    return can_move(maze, kings) ? MAZE_OPEN : MAZE_NO_MOVE;
}

int32_t maze_walk(const Maze *maze, King king, Square from, Square to) {
    if (!maze_is_floor(maze, king, from) || !maze_is_floor(maze, king, to)) {
        return -1;
    }
    uint64_t reached[MAZE_SIDE_MOST + 1] = {0};
    set_bit(reached, from, true);
    int32_t steps = 0;
    for (; !(reached[to.y - 1] >> (to.x - 1) & 1); steps++) {
        uint64_t below = 0;
        uint64_t gained = 0;
        for (int32_t y = 0; y < maze->rows; y++) {
            const uint64_t row = reached[y];
            reached[y] = maze_widen(below | row | reached[y + 1]) & maze->floor[king][y];
            gained |= reached[y] ^ row;
            below = row;
        }
        if (gained == 0) {
            return -1;
        }
    }
    return steps;
}
