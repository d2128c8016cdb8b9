/* The positions of one game, which matter because a third repetition is Black's win. */
#ifndef PARITY_ENGINE_MAZE_HISTORY_H
#define PARITY_ENGINE_MAZE_HISTORY_H

#include "engine/maze/rules.h"

typedef struct {
    const Maze *maze;
    Kings *after; /* each ply, up to `ply` */
    int32_t ply, capacity;
    uint8_t *times; /* that each placing has stood, with each king to move */
} MazeHistory;

/* The maze must stay where it is. */
void history_init(MazeHistory *history, const Maze *maze, Kings start);
void history_free(MazeHistory *history);

/* The step must be legal, and the game not over. */
void history_step(MazeHistory *history, Step step);
void history_take_back(MazeHistory *history);

MazeEnding history_ending(const MazeHistory *history);

#endif
