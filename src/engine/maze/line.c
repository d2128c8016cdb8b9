#include "engine/maze/line.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

KingsLine line_of(const Kings *after, int32_t ply) {
    KingsLine line = {.ply = ply};
    line.after = grow(NULL, &line.capacity, ply + 1, sizeof(Kings));
    memcpy(line.after, after, ((size_t)ply + 1) * sizeof(Kings));
    return line;
}

void line_free(KingsLine *line) {
    free(line->after);
    *line = (KingsLine){0};
}

void line_step(KingsLine *line, Step step) {
    const Kings next = kings_after(line_end(line), step);
    line->after = grow(line->after, &line->capacity, line->ply + 2, sizeof(Kings));
    line->after[++line->ply] = next;
}

int32_t line_times(const KingsLine *line) {
    int32_t times = 0;
    for (int32_t ply = line->ply; ply >= 0; ply -= 2) {
        times += kings_equal(&line->after[ply], line_end(line));
    }
    return times;
}

MazeEnding line_ending(const KingsLine *line, const Maze *maze) {
    return line_times(line) == TIMES_TO_END ? MAZE_REPETITION : maze_ending(maze, line_end(line));
}

Step line_step_at(const KingsLine *line, int32_t ply) {
    const King mover = line->after[ply].to_move;
    const Square from = line->after[ply].at[mover];
    const Square to = line->after[ply + 1].at[mover];
    return (Step){(int8_t)(to.x - from.x), (int8_t)(to.y - from.y)};
}

LegalSteps maze_legal_steps(const Maze *maze, const Kings *kings) {
    LegalSteps legal = {0};
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        if (maze_check(maze, kings, king_steps[i]) == STEP_LEGAL) {
            legal.steps[legal.count] = king_steps[i];
            legal.after[legal.count++] = kings_after(kings, king_steps[i]);
        }
    }
    return legal;
}

int32_t best_ranked(const StepRank *ranks, int32_t count) {
    int32_t best = 0;
    for (int32_t i = 1; i < count; i++) {
        int32_t at = 0;
        while (at + 1 < COUNT_OF(ranks->numbers) &&
               ranks[i].numbers[at] == ranks[best].numbers[at]) {
            at++;
        }
        best = ranks[i].numbers[at] < ranks[best].numbers[at] ? i : best;
    }
    return best;
}
