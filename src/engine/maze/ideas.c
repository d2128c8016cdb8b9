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

/* The nearest of the flags that the step brings nearer, or 0,0. */
static Square flag_neared(const Maze *maze, Square from, Square to) {
    Walks before;
    Walks after;
    walks_from(maze, WHITE, from, &before);
    walks_from(maze, WHITE, to, &after);
    Square nearest = {0};
    for (int32_t i = 0; i < maze->columns * maze->rows; i++) {
        const Square flag = maze_square(maze, i);
        if (after.steps[i] < before.steps[i] && maze_is_flag(maze, WHITE, flag) &&
            (nearest.x == 0 || after.steps[i] < walks_at(&after, maze, nearest))) {
            nearest = flag;
        }
    }
    return nearest;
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

/*
 * If the step to `to` is a waiting move: the square nearer the flags that White must avoid.
 * Otherwise 0,0.
 */
static Square mine_avoided(const MazeSolution *solution, const Maze *maze, const Kings *kings,
                           Square to) {
    Walks walks;
    walks_to_flags(maze, WHITE, &walks);
    const int32_t now = walks_at(&walks, maze, kings->at[WHITE]);
    for (int32_t i = 0; i < DIRECTIONS && walks_at(&walks, maze, to) >= now; i++) {
        const Kings after = kings_after(kings, king_steps[i]);
        if (maze_check(maze, kings, king_steps[i]) == STEP_LEGAL &&
            walks_at(&walks, maze, after.at[WHITE]) < now &&
            black_can_correspond(solution, maze, &after)) {
            return after.at[WHITE];
        }
    }
    return (Square){0};
}

MazeReason maze_reason(const MazeSolution *solution, const Maze *maze, const Kings *history,
                       int32_t ply, Step step) {
    const Kings *kings = &history[ply];
    const Kings after = kings_after(kings, step);
    const Square to = after.at[WHITE];
    if (kings->to_move == BLACK) {
        return (MazeReason){.idea = correspondence(solution, &after)};
    }
    if (maze_is_flag(maze, WHITE, to)) {
        return (MazeReason){MAZE_RUN, to};
    }
    if (triangulates(solution, maze, history, ply, &after)) {
        return (MazeReason){.idea = MAZE_TRIANGULATION};
    }
    const MazeIdea pair = correspondence(solution, &after);
    if (pair == MAZE_CORRESPONDING) {
        return (MazeReason){.idea = pair};
    }
    const Square flag = flag_neared(maze, kings->at[WHITE], to);
    if (flag.x != 0 && needs_two_flags(maze, kings)) {
        return (MazeReason){MAZE_TWO_FLAGS, flag};
    }
    if (pair != MAZE_IDEA_NONE) {
        return (MazeReason){.idea = pair};
    }
    if (flag.x != 0 && ply > 0 && correspondence(solution, &history[ply - 1]) != MAZE_IDEA_NONE) {
        return (MazeReason){MAZE_OUTFLANKING, flag};
    }
    const Square mine = mine_avoided(solution, maze, kings, to);
    if (mine.x != 0) {
        return (MazeReason){MAZE_MINED_SQUARE, mine};
    }
    return (MazeReason){flag.x != 0 ? MAZE_RUN : MAZE_IDEA_NONE, flag};
}

MazeIdea maze_true_idea(MazeOutlook *outlook, const Kings *history, int32_t ply, Step step) {
    const MazeIdea idea =
        maze_reason(outlook->solution, outlook_map(outlook), history, ply, step).idea;
    const Kings after = kings_after(&history[ply], step);
    return idea == MAZE_RUN && outlook_moves_of_run(outlook, WHITE, &after) < 0 ? MAZE_IDEA_NONE
                                                                                : idea;
}
