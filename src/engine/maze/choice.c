#include "engine/maze/choice.h"

#include "base/random.h"
#include "engine/maze/line.h"

static bool is_legal(const MazeSolution *solution, const Kings *kings, Step step) {
    return maze_check(maze_solved_map(solution), kings, step) == STEP_LEGAL;
}

/* Less is better, and each field counts only if those before it tie. */
typedef struct {
    int64_t result, way_to_go, gap;
} Rank;

static int64_t compare(Rank a, Rank b) {
    if (a.result != b.result) {
        return a.result - b.result;
    }
    return a.way_to_go != b.way_to_go ? a.way_to_go - b.way_to_go : a.gap - b.gap;
}

/*
 * How many good answers Black has, in a position that he holds. Having no move at all ranks as
 * easiest, since it ends the game in his favor.
 */
static int32_t ease_of_answer(const MazeSolution *solution, const Kings *after) {
    int32_t answers = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        answers += maze_is_good(solution, after, king_steps[i]);
    }
    return answers > 0 ? answers : DIRECTIONS + 1;
}

static int32_t way_to_go(const MazeSolution *solution, const Kings *kings) {
    const int32_t fewest = maze_fewest_moves(solution, kings->at[WHITE]);
    return fewest > 0 ? fewest : INT32_MAX;
}

/* Among equal steps White heads for a flag, and either king stays close to the other. */
static Rank rank_in_maze(const MazeSolution *solution, const Kings *after) {
    const Maze *maze = maze_solved_map(solution);
    const int32_t moves = maze_moves(solution, after);
    const int64_t gap = kings_gap(after);
    if (after->to_move == WHITE) {
        const bool ends = maze_ending(maze, after) == MAZE_NO_MOVE;
        return (Rank){moves < 0 ? INT32_MIN : -moves, ends ? 0 : 1, gap};
    }
    return (Rank){moves < 0 ? (int64_t)INT32_MAX + ease_of_answer(solution, after) : moves,
                  way_to_go(solution, after), gap};
}

/* For a drawn position: the more of Black's steps lose, the less; and next, the fewer hold. */
static int32_t lack_of_traps(const MazeSolution *solution, const Kings *after) {
    int32_t traps = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings answered = kings_after(after, king_steps[i]);
        traps += is_legal(solution, after, king_steps[i]) &&
                 maze_winner(solution, &answered) == WINNER_WHITE;
    }
    return ease_of_answer(solution, after) - traps * (DIRECTIONS + 2);
}

/* For a step of White's. Among equal ones he heads for a flag, also when he is losing. */
static Rank rank_in_race(const MazeSolution *solution, const Kings *after) {
    const MazeWinner winner = maze_winner(solution, after);
    const int64_t result = winner == WINNER_WHITE ? (int64_t)INT32_MIN + maze_moves(solution, after)
                           : winner == WINNER_BLACK
                               ? (int64_t)INT32_MAX - maze_moves_of(solution, BLACK, after)
                               : lack_of_traps(solution, after);
    return (Rank){result, way_to_go(solution, after), kings_gap(after)};
}

static Rank rank_of(const MazeSolution *solution, const Kings *after) {
    if (!maze_solved_map(solution)->is_race) {
        return rank_in_maze(solution, after);
    }
    const King mover = king_other(after->to_move);
    const Kings seen = kings_seen_by(after, mover);
    return rank_in_race(maze_solution_seen_by(solution, mover), &seen);
}

Step maze_best_step_among(const MazeSolution *solution, const Kings *kings, uint8_t steps,
                          uint64_t seed) {
    Step best[DIRECTIONS] = {0};
    Rank least = {0};
    int32_t count = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        if ((steps >> i & 1) == 0 || !is_legal(solution, kings, king_steps[i])) {
            continue;
        }
        const Kings after = kings_after(kings, king_steps[i]);
        const Rank rank = rank_of(solution, &after);
        if (count == 0 || compare(rank, least) < 0) {
            least = rank;
            count = 0;
        }
        if (compare(rank, least) == 0) {
            best[count++] = king_steps[i];
        }
    }
    Random random = {seed};
    return best[count > 1 ? random_below(&random, count) : 0];
}

Step maze_best_step(const MazeSolution *solution, const Kings *kings, uint64_t seed) {
    return maze_best_step_among(solution, kings, UINT8_MAX, seed);
}
