/*
 * What it takes to find Alice's win. Her natural move leaves Bob the fewest safe replies.
 *
 * A decision is a turn on which one of her colors loses, and a surprise one on which a natural move
 * does. Its reach is the turns from there to the win.
 */
#ifndef PARITY_ENGINE_CHASE_REASONING_H
#define PARITY_ENGINE_CHASE_REASONING_H

#include "base/grade.h"
#include "engine/chase/ideas.h"

typedef struct {
    Reasoning reasoning;
    IdeaSet ideas;                  /* of the decisions */
    Color colors[CHASE_EMPTY_MOST]; /* that she bans, from the last turn back */
} ChaseMeasure;

/*
 * Alice is to move, and wins. On a line of best play she wins fastest and Bob defends longest. This
 * measures the one with the fewest surprises, so that no choice of Bob's makes a puzzle easier.
 */
ChaseMeasure chase_measure(Solver *solver, const ChaseBoard *arena, const Chase *chase);

#endif
