/* The ideas that a player of Alice learns. */
#ifndef PARITY_ENGINE_CHASE_IDEAS_H
#define PARITY_ENGINE_CHASE_IDEAS_H

#include "engine/chase/solver.h"

/* In the order in which they are tried. The first three prove a win; the others can mislead. */
typedef enum {
    IDEA_NONE,
    IDEA_LAST_COLOR,
    IDEA_FORK,
    IDEA_COUNT_BACK,
    IDEA_SHUT_THE_DOOR,
    IDEA_KEEP_IN_HAND,
    IDEA_SQUEEZE
} ChaseIdea;

typedef struct {
    ChaseIdea idea;
    Color color;
} ChaseAdvice;

/* With Alice to move. IDEA_NONE unless the solver agrees that the color wins. */
ChaseAdvice chase_advice(Solver *solver, const ChaseBoard *arena, const Chase *chase);

/*
 * The idea that may be named to a player. The rules of thumb above, by which puzzles are made, can
 * pick the right color for a wrong reason. So this asks more: no other color wins sooner, and where
 * the idea does not prove the win, some color loses in just the way that it warns of.
 */
ChaseIdea chase_true_idea(Solver *solver, const ChaseBoard *arena, const Chase *chase);

#endif
