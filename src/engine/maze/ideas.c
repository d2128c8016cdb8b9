#include "engine/maze/ideas.h"

#include "engine/maze/walks.h"

enum {
    TRIANGLE_PLIES = 5,
    /* Testing for MAZE_TWO_FLAGS solves the map twice more, which is too slow on a larger one. */
    TWO_FLAGS_SQUARES_MOST = 24 * 24,
};

/* Whether the step is legal, and White's fastest win or Black's longest defense against one. */
static bool is_best(const MazeSolution *solution, const Maze *maze, const Kings *kings, Step step) {
    if (maze_check(maze, kings, step) != STEP_LEGAL) {
        return false;
    }
    const Kings after = kings_after(kings, step);
    const int32_t left = maze_moves(solution, &after);
    return left >= 0 && left == maze_moves(solution, kings) - (kings->to_move == WHITE);
}

static MazeIdea correspondence(const MazeSolution *solution, const Kings *kings) {
    if (!maze_correspond(solution, kings->at[WHITE], kings->at[BLACK])) {
        return MAZE_IDEA_NONE;
    }
    if (kings_dx(kings) % 2 != 0 || kings_dy(kings) % 2 != 0) {
        return MAZE_CORRESPONDING;
    }
    const bool close = magnitude(kings_dx(kings)) <= 2 && magnitude(kings_dy(kings)) <= 2;
    return close ? MAZE_OPPOSITION : MAZE_DISTANT_OPPOSITION;
}

/* Whether best play can lead to the squares of `goal` in just so many plies. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool leads_to(const MazeSolution *solution, const Maze *maze, const Kings *kings,
                     const Kings *goal, int32_t plies) {
    if (plies == 0) {
        return squares_equal(kings->at[WHITE], goal->at[WHITE]) &&
               squares_equal(kings->at[BLACK], goal->at[BLACK]);
    }
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(kings, king_steps[i]);
        if (is_best(solution, maze, kings, king_steps[i]) &&
            leads_to(solution, maze, &after, goal, plies - 1)) {
            return true;
        }
    }
    return false;
}

/*
 * Whether the step belongs to a triangle, which may start now or have started already. Each of its
 * three moves must bring the win one move nearer.
 */
static bool triangulates(const MazeSolution *solution, const Maze *maze, const Kings *history,
                         int32_t ply, const Kings *after) {
    for (int32_t back = 0; back < TRIANGLE_PLIES && back <= ply; back += 2) {
        const Kings *start = &history[ply - back];
        const Kings passed = {{start->at[WHITE], start->at[BLACK]}, BLACK};
        if (maze_moves(solution, start) == maze_moves(solution, &passed) + 3 &&
            leads_to(solution, maze, after, &passed, TRIANGLE_PLIES - back - 1)) {
            return true;
        }
    }
    return false;
}

static bool wins_without(const Maze *maze, const Kings *kings, Square flag) {
    Maze walled = *maze;
    maze_set(&walled, flag, '#');
    MazeSolution *solution = maze_solve(&walled);
    const bool wins = maze_winner(solution, kings) == WINNER_WHITE;
    maze_solution_free(solution);
    return wins;
}

/*
 * Whether White needs both of exactly two flags. Flags that touch look like one goal to a player.
 */
static bool needs_two_flags(const Maze *maze, const Kings *kings) {
    if (maze_open_squares(maze) > TWO_FLAGS_SQUARES_MOST) {
        return false;
    }
    Square flags[3];
    int32_t count = 0;
    for (int32_t i = 0; i < maze->columns * maze->rows && count < 3; i++) {
        if (maze_is_flag(maze, WHITE, maze_square(maze, i))) {
            flags[count++] = maze_square(maze, i);
        }
    }
    return count == 2 && !squares_touch(flags[0], flags[1]) &&
           !wins_without(maze, kings, flags[0]) && !wins_without(maze, kings, flags[1]);
}

/* Whether the step brings any flag nearer. */
static bool nears_a_flag(const Maze *maze, Square from, Square to) {
    Walks before;
    Walks after;
    walks_from(maze, WHITE, from, &before);
    walks_from(maze, WHITE, to, &after);
    bool nears = false;
    for (int32_t i = 0; i < maze->columns * maze->rows; i++) {
        nears |=
            after.steps[i] < before.steps[i] && maze_is_flag(maze, WHITE, maze_square(maze, i));
    }
    return nears;
}

static bool black_can_correspond(const MazeSolution *solution, const Maze *maze,
                                 const Kings *kings) {
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(kings, king_steps[i]);
        if (maze_check(maze, kings, king_steps[i]) == STEP_LEGAL &&
            correspondence(solution, &after) != MAZE_IDEA_NONE) {
            return true;
        }
    }
    return false;
}

/* Whether the step to `to` waits, where one nearer the flags would let Black correspond. */
static bool avoids_a_mine(const MazeSolution *solution, const Maze *maze, const Kings *kings,
                          Square to) {
    Walks walks;
    walks_to_flags(maze, WHITE, &walks);
    const int32_t now = walks_at(&walks, maze, kings->at[WHITE]);
    for (int32_t i = 0; i < DIRECTIONS && walks_at(&walks, maze, to) >= now; i++) {
        const Kings after = kings_after(kings, king_steps[i]);
        if (maze_check(maze, kings, king_steps[i]) == STEP_LEGAL &&
            walks_at(&walks, maze, after.at[WHITE]) < now &&
            black_can_correspond(solution, maze, &after)) {
            return true;
        }
    }
    return false;
}

MazeIdea maze_rough_idea(const MazeSolution *solution, const Maze *maze, const Kings *history,
                         int32_t ply, Step step) {
    const Kings *kings = &history[ply];
    const Kings after = kings_after(kings, step);
    const Square to = after.at[WHITE];
    if (kings->to_move == BLACK) {
        return correspondence(solution, &after);
    }
    if (maze_is_flag(maze, WHITE, to)) {
        return MAZE_RUN;
    }
    if (triangulates(solution, maze, history, ply, &after)) {
        return MAZE_TRIANGULATION;
    }
    const MazeIdea pair = correspondence(solution, &after);
    if (pair == MAZE_CORRESPONDING) {
        return pair;
    }
    const bool nears = nears_a_flag(maze, kings->at[WHITE], to);
    if (nears && needs_two_flags(maze, kings)) {
        return MAZE_TWO_FLAGS;
    }
    if (pair != MAZE_IDEA_NONE) {
        return pair;
    }
    if (nears && ply > 0 && correspondence(solution, &history[ply - 1]) != MAZE_IDEA_NONE) {
        return MAZE_OUTFLANKING;
    }
    if (avoids_a_mine(solution, maze, kings, to)) {
        return MAZE_MINED_SQUARE;
    }
    return nears ? MAZE_RUN : MAZE_IDEA_NONE;
}

MazeIdea maze_true_idea(MazeOutlook *outlook, const Kings *history, int32_t ply, Step step) {
    const MazeIdea idea =
        maze_rough_idea(outlook->solution, outlook_map(outlook), history, ply, step);
    const Kings after = kings_after(&history[ply], step);
    return idea == MAZE_RUN && outlook_moves_of_run(outlook, WHITE, &after) < 0 ? MAZE_IDEA_NONE
                                                                                : idea;
}
