/*
 * How hard a position is for a player. Alice is to move. These walk whole trees of play: quick on
 * puzzles, but they can take minutes on a large board with a free first turn.
 */
#ifndef PARITY_ENGINE_CHASE_DIFFICULTY_H
#define PARITY_ENGINE_CHASE_DIFFICULTY_H

#include "engine/chase/solver.h"

/* Whether she wins, and Bob can make her meet `least` turns on which a color throws that away. */
bool chase_has_decisions(Solver *solver, const Arena *arena, const Chase *chase, int32_t least);

/* Whether a fixed rotation of colors wins, or always leaving Bob the fewest moves. */
bool chase_falls_to_habit(Solver *solver, const Arena *arena, const Chase *chase);

typedef struct {
    int32_t decisions, unexplained;
} Explained;

/*
 * Of all lines on which she keeps her win, the one with the most decisions that no idea explains,
 * and then with the most decisions.
 */
Explained chase_explained(Solver *solver, const Arena *arena, const Chase *chase);

/*
 * Whether Bob wins, and however he does, her hardest tests leave him `least` turns with several
 * safe replies of which only one is good.
 */
bool chase_has_only_moves(Solver *solver, const Arena *arena, const Chase *chase, int32_t least);

#endif
