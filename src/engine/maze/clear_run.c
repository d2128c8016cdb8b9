#include "engine/maze/clear_run.h"

#include "base/memory.h"
#include "engine/maze/walks.h"

#include <stdlib.h>

/*
 * A breadth-first search for the king to move. He may take a square with his nth step if his rival
 * needs n to touch it, since that one has had a move less. Gives the first flag, or 0,0.
 */
static Square spread_in_time(const Maze *maze, const Kings *kings, const Walks *rival,
                             Walks *arrivals) {
    const King runner = kings->to_move;
    int16_t queue[MAZE_SIDE_MOST * MAZE_SIDE_MOST];
    for (int32_t i = 0; i < maze->columns * maze->rows; i++) {
        arrivals->steps[i] = WALK_NONE;
    }
    queue[0] = (int16_t)maze_number(maze, kings->at[runner]);
    arrivals->steps[queue[0]] = 0;
    for (int32_t done = 0, count = 1; done < count; done++) {
        const Square from = maze_square(maze, queue[done]);
        const int32_t steps = arrivals->steps[queue[done]] + 1;
        if (maze_is_flag(maze, runner, from)) {
            return from;
        }
        for (int32_t i = 0; i < DIRECTIONS; i++) {
            const Square to = square_after(from, king_steps[i]);
            if (maze_is_floor(maze, runner, to) && walks_at(arrivals, maze, to) == WALK_NONE &&
                walks_to_touch(rival, maze, to) >= steps) {
                queue[count] = (int16_t)maze_number(maze, to);
                arrivals->steps[queue[count++]] = (int16_t)steps;
            }
        }
    }
    return (Square){0};
}

/* Fills in walk[1] to walk[moves - 1], as straight as they can be. */
static void trace_back(const Maze *maze, const Walks *arrivals, Square *walk, int32_t moves) {
    for (int32_t steps = moves - 1; steps > 0; steps--) {
        int64_t least = INT64_MAX;
        for (int32_t i = 0; i < DIRECTIONS; i++) {
            const Square before = square_after(walk[steps + 1], king_steps[i]);
            if (maze_contains(maze, before) && walks_at(arrivals, maze, before) == steps &&
                squares_gap(before, walk[0]) < least) {
                least = squares_gap(before, walk[0]);
                walk[steps] = before;
            }
        }
    }
}

/* Of equally tight squares the last, since he has had most time to get there. */
static void find_tightest(const Maze *maze, const Walks *rival, const Square *walk, int32_t moves,
                          RunCount *count) {
    for (int32_t steps = 1; steps <= moves; steps++) {
        const int32_t needed = walks_to_touch(rival, maze, walk[steps]);
        if (steps == 1 || needed - steps <= count->steps_to_block - count->steps_there) {
            count->tightest = walk[steps];
            count->steps_there = steps;
            count->steps_to_block = needed;
        }
    }
}

static Step step_toward(const Maze *maze, const LegalSteps *legal, King king, const Walks *goal) {
    StepRank ranks[DIRECTIONS];
    for (int32_t i = 0; i < legal->count; i++) {
        ranks[i] = (StepRank){
            {walks_at(goal, maze, legal->after[i].at[king]), kings_gap(&legal->after[i])}};
    }
    return legal->steps[best_ranked(ranks, legal->count)];
}

/* False if a step of the walk does not win after all, as when it leaves the rival without a move.
 */
static bool play_walk(const MazeOutlook *outlook, KingsLine *line, const Square *walk,
                      int32_t moves, const Walks *rivals_goal) {
    const Maze *maze = outlook_map(outlook);
    const King runner = line_end(line)->to_move;
    for (int32_t i = 1; i <= moves; i++) {
        line_step(line,
                  (Step){(int8_t)(walk[i].x - walk[i - 1].x), (int8_t)(walk[i].y - walk[i - 1].y)});
        if (!outlook_wins(outlook, runner, line_end(line))) {
            return false;
        }
        if (i < moves) {
            const LegalSteps legal = maze_legal_steps(maze, line_end(line));
            line_step(line, step_toward(maze, &legal, king_other(runner), rivals_goal));
        }
    }
    return true;
}

bool clear_run_add(const MazeOutlook *outlook, KingsLine *line, int32_t moves, RunCount *count) {
    const Maze *maze = outlook_map(outlook);
    const Kings start = *line_end(line);
    const King rival = king_other(start.to_move);
    Walks of_rival;
    Walks arrivals;
    Walks goal;
    walks_from(maze, rival, start.at[rival], &of_rival);
    walks_to_flags(maze, rival, &goal);
    *count = (RunCount){.steps_to_own_flag = walks_at(&goal, maze, start.at[rival])};
    const Square flag = spread_in_time(maze, &start, &of_rival, &arrivals);
    if (flag.x == 0 || walks_at(&arrivals, maze, flag) != moves ||
        count->steps_to_own_flag < moves) {
        return false;
    }
    Square *walk = allocate((size_t)moves + 1, sizeof(Square));
    walk[0] = start.at[start.to_move];
    walk[moves] = flag;
    trace_back(maze, &arrivals, walk, moves);
    find_tightest(maze, &of_rival, walk, moves, count);
    if (count->steps_to_block - count->steps_there < count->steps_to_own_flag - moves) {
        walks_from(maze, rival, count->tightest, &goal);
    }
    const int32_t ply = line->ply;
    const bool wins = play_walk(outlook, line, walk, moves, &goal);
    line->ply = wins ? line->ply : ply;
    free(walk);
    return wins;
}
