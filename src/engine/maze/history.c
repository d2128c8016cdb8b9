#include "engine/maze/history.h"

#include "base/memory.h"
#include "engine/maze/choice.h"
#include "engine/maze/walks.h"

#include <stdlib.h>
#include <string.h>

static size_t area_of(const Maze *maze) {
    return (size_t)maze->columns * (size_t)maze->rows;
}

static size_t index_of(const Maze *maze, Square square) {
    return (size_t)((square.y - 1) * maze->columns + square.x - 1);
}

/* How often the current position has occurred. */
static uint8_t *times_now(const MazeHistory *history) {
    const Maze *maze = history->maze;
    const Kings *kings = &history->after[history->ply];
    const size_t placing =
        index_of(maze, kings->at[WHITE]) * area_of(maze) + index_of(maze, kings->at[BLACK]);
    return &history->times[2 * placing + kings->to_move];
}

static void add(MazeHistory *history, Kings kings) {
    history->ply++;
    history->after = grow(history->after, &history->capacity, history->ply + 1, sizeof(Kings));
    history->after[history->ply] = kings;
    if (++*times_now(history) == TIMES_TO_END - 1) {
        history->repeats = grow(history->repeats, &history->repeat_capacity,
                                history->repeat_count + 1, sizeof(int32_t));
        history->repeats[history->repeat_count++] = history->ply;
    }
}

/* The table of a large map is large, but only the pages that a game touches take memory. */
void history_init(MazeHistory *history, const Maze *maze, Kings start) {
    *history = (MazeHistory){maze, .ply = -1,
                             .times = allocate(2 * area_of(maze) * area_of(maze), sizeof(uint8_t))};
    add(history, start);
}

void history_forget_solutions(MazeHistory *history) {
    for (int32_t i = 0; i < OUTLOOKS_KEPT; i++) {
        outlook_free(&history->outlooks[i]);
    }
    outlook_free(&history->of_map);
}

void history_free(MazeHistory *history) {
    history_forget_solutions(history);
    free(history->repeats);
    free(history->after);
    free(history->times);
}

void history_step(MazeHistory *history, Step step) {
    add(history, kings_after(&history->after[history->ply], step));
}

void history_take_back(MazeHistory *history) {
    if ((*times_now(history))-- == TIMES_TO_END - 1) {
        history->repeat_count--;
    }
    history->ply--;
}

MazeEnding history_ending(const MazeHistory *history) {
    return *times_now(history) == TIMES_TO_END
               ? MAZE_REPETITION
               : maze_ending(history->maze, &history->after[history->ply]);
}

const MazeSolution *history_solution(MazeHistory *history) {
    MazeOutlook *of_map = &history->of_map;
    if (of_map->solution == NULL) {
        of_map->of_map = of_map->solution = maze_solve(history->maze);
    }
    return of_map->solution;
}

/* A position from which no flag is reached anyway need not be barred, which often saves solving
 * again. */
static MazeOutlook list_barred(MazeHistory *history, int32_t ply) {
    MazeOutlook outlook = {.of_map = history_solution(history),
                           .barred = allocate((size_t)history->repeat_count, sizeof(Kings))};
    for (int32_t i = 0; i < history->repeat_count && history->repeats[i] <= ply; i++) {
        const Kings *kings = &history->after[history->repeats[i]];
        if (maze_winner(history_solution(history), kings) !=
            maze_winner_at_end(history->maze, kings, MAZE_REPETITION)) {
            outlook.barred[outlook.count++] = *kings;
        }
    }
    return outlook;
}

static bool bar_the_same(const MazeOutlook *a, const MazeOutlook *b) {
    bool same = a->count == b->count;
    for (int32_t i = 0; same && i < a->count; i++) {
        same = kings_equal(&a->barred[i], &b->barred[i]);
    }
    return same;
}

MazeOutlook *history_whole_outlook(MazeHistory *history, int32_t ply) {
    MazeOutlook *kept = history->outlooks;
    MazeOutlook wanted = list_barred(history, ply);
    if (wanted.count == 0) {
        outlook_free(&wanted);
        history->of_map.stopping = history->stopping;
        return &history->of_map;
    }
    size_t at = 0;
    while (at + 1 < OUTLOOKS_KEPT && !bar_the_same(&kept[at], &wanted)) {
        at++;
    }
    if (bar_the_same(&kept[at], &wanted)) {
        outlook_free(&wanted);
        wanted = kept[at];
    } else {
        outlook_free(&kept[at]);
        wanted.solution = maze_solve_without(history->maze, wanted.barred, wanted.count);
    }
    memmove(kept + 1, kept, at * sizeof *kept);
    kept[0] = wanted;
    kept[0].stopping = history->stopping;
    return kept;
}

const MazeSolution *history_outlook(MazeHistory *history, int32_t ply) {
    return history_whole_outlook(history, ply)->solution;
}

/* His moves since he last came nearer to a flag than he has been since ply `from`. */
static int32_t idle_moves(const MazeHistory *history, King king, int32_t from) {
    Walks walks;
    int32_t nearest = WALK_NONE;
    int32_t idle = 0;
    walks_to_flags(history->maze, king, &walks);
    for (int32_t ply = from; ply <= history->ply; ply++) {
        const Kings *kings = &history->after[ply];
        const int32_t distance = walks_at(&walks, history->maze, kings->at[king]);
        idle = distance < nearest ? 0 : idle + (kings->to_move != king);
        nearest = lesser(nearest, distance);
    }
    return idle;
}

static int32_t walk_to_flag(const MazeHistory *history, King king) {
    Walks walks;
    walks_to_flags(history->maze, king, &walks);
    return walks_at(&walks, history->maze, history->after[history->ply].at[king]);
}

bool maze_plan_has_failed(MazeHistory *history, int32_t mistake) {
    enum { MOVES_TO_PLAY_ON = 2, IDLE_MOVES = 4 };
    const Kings *now = &history->after[history->ply];
    if (history->ply < mistake + 2 * MOVES_TO_PLAY_ON) {
        return false;
    }
    const King runner = history->maze->is_race ? now->to_move : WHITE;
    if (now->to_move != runner) {
        return maze_moves(history_solution(history), now) == walk_to_flag(history, WHITE);
    }
    return idle_moves(history, runner, mistake) >= IDLE_MOVES ||
           (history->repeat_count > 0 && history->repeats[history->repeat_count - 1] > mistake);
}

bool maze_has_stalled(MazeHistory *history, int32_t moves) {
    enum { IDLE_MOVES = 3 };
    const int32_t from = history->ply - 2 * moves;
    bool stalled = from >= 0 && idle_moves(history, WHITE, 0) >= IDLE_MOVES &&
                   idle_moves(history, BLACK, 0) >= IDLE_MOVES;
    /* A repetition can only take a win away, so the map's own values are enough. */
    for (int32_t ply = from; stalled && ply <= history->ply; ply++) {
        const MazeWinner winner = maze_winner(history_solution(history), &history->after[ply]);
        stalled = winner == (history->maze->is_race ? WINNER_NONE : WINNER_BLACK);
    }
    return stalled;
}

int32_t maze_free_walk(MazeHistory *history, King king) {
    const int32_t moves = maze_moves_of(history_outlook(history, history->ply - 1), king,
                                        &history->after[history->ply]);
    return moves == walk_to_flag(history, king) ? moves : 0;
}

static bool has_stood(const MazeHistory *history, const Kings *kings) {
    bool found = false;
    for (int32_t ply = 0; ply <= history->ply && !found; ply++) {
        found = kings_equal(&history->after[ply], kings);
    }
    return found;
}

Step maze_probing_step(MazeHistory *history, uint64_t seed) {
    const MazeSolution *outlook = history_outlook(history, history->ply);
    const Maze *maze = history->maze;
    const Kings *now = &history->after[history->ply];
    const MazeWinner held = maze->is_race ? WINNER_NONE : WINNER_BLACK;
    const Step best = maze_best_step(outlook, now, seed);
    const Kings after_best = kings_after(now, best);
    if (maze_winner(outlook, &after_best) != held || !maze_has_flag(maze, now->to_move)) {
        return best;
    }
    uint8_t fresh = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(now, king_steps[i]);
        if (maze_check(maze, now, king_steps[i]) == STEP_LEGAL &&
            maze_winner(outlook, &after) == held && !has_stood(history, &after)) {
            fresh |= (uint8_t)(1U << i);
        }
    }
    return fresh != 0 ? maze_best_step_among(outlook, now, fresh, seed) : best;
}
