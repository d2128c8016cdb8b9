/* A line of play, as its positions from the start of the game. */
#ifndef PARITY_ENGINE_MAZE_LINE_H
#define PARITY_ENGINE_MAZE_LINE_H

#include "engine/maze/rules.h"

typedef struct {
    Kings *after; /* each ply, up to `ply` */
    int32_t ply, capacity;
} KingsLine;

/* A copy of the positions from 0 to `ply`. */
KingsLine line_of(const Kings *after, int32_t ply);
void line_free(KingsLine *line);

void line_step(KingsLine *line, Step step);

/* How often its last position has stood. */
int32_t line_times(const KingsLine *line);

MazeEnding line_ending(const KingsLine *line, const Maze *maze);

/* The step that leads from `ply` on. */
Step line_step_at(const KingsLine *line, int32_t ply);

static inline const Kings *line_end(const KingsLine *line) {
    return &line->after[line->ply];
}

/* The legal steps of the king to move, and where each leads. */
typedef struct {
    Step steps[DIRECTIONS];
    Kings after[DIRECTIONS];
    int32_t count;
} LegalSteps;

LegalSteps maze_legal_steps(const Maze *maze, const Kings *kings);

/* Of a step among others: less is better, and each number counts only if those before it tie. */
typedef struct {
    int64_t numbers[4];
} StepRank;

/* The index of the first of the best. There must be one. */
int32_t best_ranked(const StepRank *ranks, int32_t count);

/* As the crow flies, and squared. */
static inline int64_t squares_gap(Square a, Square b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline int64_t kings_gap(const Kings *kings) {
    return squares_gap(kings->at[WHITE], kings->at[BLACK]);
}

#endif
