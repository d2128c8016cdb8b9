#include "engine/maze/history.h"

#include "base/memory.h"

#include <stdlib.h>

enum { TIMES_TO_END = 3 };

static size_t area_of(const Maze *maze) {
    return (size_t)maze->columns * (size_t)maze->rows;
}

static size_t index_of(const Maze *maze, Square square) {
    return (size_t)((square.y - 1) * maze->columns + square.x - 1);
}

/* How often the current position has stood. */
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
    ++*times_now(history);
}

/* The table of a large map is large, but only the pages that a game touches take memory. */
void history_init(MazeHistory *history, const Maze *maze, Kings start) {
    *history = (MazeHistory){maze, .ply = -1,
                             .times = allocate(2 * area_of(maze) * area_of(maze), sizeof(uint8_t))};
    add(history, start);
}

void history_free(MazeHistory *history) {
    free(history->after);
    free(history->times);
}

void history_step(MazeHistory *history, Step step) {
    add(history, kings_after(&history->after[history->ply], step));
}

void history_take_back(MazeHistory *history) {
    --*times_now(history);
    history->ply--;
}

MazeEnding history_ending(const MazeHistory *history) {
    return *times_now(history) == TIMES_TO_END
               ? MAZE_REPETITION
               : maze_ending(history->maze, &history->after[history->ply]);
}
