/* The steps that a proof takes, and the answers that it has to all others. */
#ifndef PARITY_ENGINE_MAZE_ANSWERS_H
#define PARITY_ENGINE_MAZE_ANSWERS_H

#include "engine/maze/line.h"
#include "engine/maze/outlook.h"

/* How many steps keep the mover's win, or his draw. */
int32_t maze_good_steps(const MazeOutlook *outlook, const Kings *kings);

/*
 * For an attacker who wins, or for the defender: the best step, but first of all one that keeps its
 * worth when the other king may stand still. So a proof needs as little giving way as it can.
 */
Step maze_proving_step(MazeOutlook *outlook, King attacker, const Kings *kings);

/* Whether the king to move loses, but no one answer wins against all his steps. */
bool maze_is_fork(const MazeOutlook *outlook, const Kings *kings);

/* Each legal step with a good answer. Steps that have the same answer share a number. */
typedef struct {
    LegalSteps legal;
    Step answers[DIRECTIONS];
    int32_t numbers[DIRECTIONS]; /* from 1; 0 for a step that ends the game */
} MazeAnswers;

/* At the end of the line, where the king to move loses, or is an attacker who is held. */
MazeAnswers maze_answers(MazeOutlook *outlook, KingsLine *line);

#endif
