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

/* Each legal step with a good answer. Steps that have the same answer share a number. */
typedef struct {
    LegalSteps legal;
    Step answers[DIRECTIONS];
    int32_t numbers[DIRECTIONS]; /* from 1; 0 for a step that ends the game */
} MazeAnswers;

/*
 * At that ply, where the king to move loses, or is an attacker who is held. The step with which the
 * line goes on keeps the answer that it has there.
 */
MazeAnswers maze_answers(MazeOutlook *outlook, const KingsLine *whole, int32_t ply);

#endif
