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

static int64_t steps_apart(Square a, Square b) {
    const int64_t dx = magnitude(a.x - b.x);
    const int64_t dy = magnitude(a.y - b.y);
    return dx > dy ? dx : dy;
}

/* Kings that were n steps from here were not here within n moves of that, so those are skipped. */
static bool stands_thrice(const Kings *history, int32_t ply) {
    int32_t times = 0;
    for (int64_t i = ply; i >= 0 && times < 3;) {
        const int64_t white = steps_apart(history[i].at[WHITE], history[ply].at[WHITE]);
        const int64_t black = steps_apart(history[i].at[BLACK], history[ply].at[BLACK]);
        const int64_t moves = white > black ? white : black;
        times += moves == 0;
        i -= 2 * (moves == 0 ? 1 : moves);
    }
    return times == 3;
}

MazeEnding maze_ending(const Maze *maze, const Kings *history, int32_t ply) {
    if (maze_is_flag(maze, history[ply].at[WHITE])) {
        return MAZE_FLAG;
    }
    if (!can_move(maze, &history[ply])) {
        return MAZE_NO_MOVE;
    }
    return stands_thrice(history, ply) ? MAZE_REPETITION : MAZE_OPEN;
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
