#include "engine/maze/rules.h"

#include <string.h>

char maze_mark(const Maze *maze, Square square) {
    if (maze_is_flag(maze, WHITE, square)) {
        return '*';
    }
    if (maze_is_flag(maze, BLACK, square)) {
        return 'o';
    }
    return "#+-."[maze_is_floor(maze, WHITE, square) + 2 * maze_is_floor(maze, BLACK, square)];
}

static void set_bit(uint64_t *rows, Square square, bool on) {
    const uint64_t bit = UINT64_C(1) << (square.x - 1);
    rows[square.y - 1] = on ? rows[square.y - 1] | bit : rows[square.y - 1] & ~bit;
}

void maze_set(Maze *maze, Square square, char mark) {
    set_bit(maze->floor[WHITE], square, mark == '.' || mark == '+' || mark == '*');
    set_bit(maze->floor[BLACK], square, mark == '.' || mark == '-' || mark == 'o');
    set_bit(maze->flags[WHITE], square, mark == '*');
    set_bit(maze->flags[BLACK], square, mark == 'o');
    maze->is_race |= mark == 'o';
}

bool maze_has_flag(const Maze *maze, King king) {
    uint64_t flags = 0;
    for (int32_t y = 0; y < maze->rows; y++) {
        flags |= maze->flags[king][y];
    }
    return flags != 0;
}

bool maze_has_dots(const Maze *maze) {
    bool found = false;
    for (int32_t y = 0; y < maze->rows; y++) {
        found |= (maze->floor[WHITE][y] & ~maze->flags[WHITE][y]) !=
                 (maze->floor[BLACK][y] & ~maze->flags[BLACK][y]);
    }
    return found;
}

Maze maze_swapped(const Maze *maze) {
    Maze swapped = *maze;
    for (King king = WHITE; king <= BLACK; king++) {
        memcpy(swapped.floor[king], maze->floor[king_other(king)], sizeof swapped.floor[king]);
        memcpy(swapped.flags[king], maze->flags[king_other(king)], sizeof swapped.flags[king]);
    }
    return swapped;
}

Maze maze_without_race(const Maze *maze, char mark) {
    Maze left = *maze;
    for (int32_t y = 1; y <= maze->rows; y++) {
        for (uint64_t row = maze->flags[BLACK][y - 1]; row != 0; row &= row - 1) {
            maze_set(&left, (Square){__builtin_ctzll(row) + 1, y}, mark);
        }
    }
    left.is_race = false;
    return left;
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
    if (maze_is_flag(maze, WHITE, kings->at[WHITE]) ||
        maze_is_flag(maze, BLACK, kings->at[BLACK])) {
        return MAZE_FLAG;
    }
    return can_move(maze, kings) ? MAZE_OPEN : MAZE_NO_MOVE;
}

MazeWinner maze_winner_at_end(const Maze *maze, const Kings *kings, MazeEnding ending) {
    if (ending == MAZE_FLAG) {
        return maze_is_flag(maze, WHITE, kings->at[WHITE]) ? WINNER_WHITE : WINNER_BLACK;
    }
    return maze->is_race ? WINNER_NONE : WINNER_BLACK;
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
