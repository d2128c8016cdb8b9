/*
 * How hard a position is for a player. Alice is to move. These walk whole trees of play: quick on
 * puzzles, but they can take minutes on a large board with a free first turn.
 */
#ifndef PARITY_ENGINE_CHASE_DIFFICULTY_H
#define PARITY_ENGINE_CHASE_DIFFICULTY_H

#include "engine/chase/solver.h"

/*
 * Whether she wins, and Bob can make her face at least `least` decisions. A decision is a turn on
 * which some color that she may ban would throw the win away.
 */
bool chase_has_decisions(Solver *solver, const ChaseBoard *arena, const Chase *chase,
                         int32_t least);

/*
 * Whether she wins by a mere habit: by rotating the colors in a fixed order, or by always leaving
 * Bob the fewest moves.
 */
bool chase_falls_to_habit(Solver *solver, const ChaseBoard *arena, const Chase *chase);

typedef struct {
    int32_t decisions, unexplained;
} DecisionCounts;

/*
 * The counts of her hardest winning line: the one with the most decisions that no idea explains,
 * and among those the one with the most decisions.
 */
DecisionCounts chase_explained(Solver *solver, const ChaseBoard *arena, const Chase *chase);

/*
 * Whether Bob wins, but against her best colors faces at least `least` turns, on every winning
 * line, where only one of several safe replies wins.
 */
bool chase_has_only_moves(Solver *solver, const ChaseBoard *arena, const Chase *chase,
                          int32_t least);

/* For a position that Bob wins, whoever is to move: how many such turns he is sure to face. */
int32_t chase_bob_decisions(Solver *solver, const ChaseBoard *arena, const Chase *chase);

#endif
