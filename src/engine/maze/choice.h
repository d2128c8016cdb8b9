/*
 * Which step the computer takes on a solved map. A drawn game has to end, so it does not shun a
 * repetition.
 */
#ifndef PARITY_ENGINE_MAZE_CHOICE_H
#define PARITY_ENGINE_MAZE_CHOICE_H

#include "engine/maze/solver.h"

/*
 * The fastest win or the longest defense. A White whom Black holds leaves him the fewest good
 * answers, and in a drawn race either king sets the most traps. Ties go to the most natural move,
 * and then by the seed. There must be a legal step.
 */
Step maze_best_step(const MazeSolution *solution, const Kings *kings, uint64_t seed);

/* The same among some legal steps, which are given as bits in the order of king_steps. */
Step maze_best_step_among(const MazeSolution *solution, const Kings *kings, uint8_t steps,
                          uint64_t seed);

#endif
