/* Best play for both kings. */
#ifndef PARITY_ENGINE_KINGS_STRATEGY_H
#define PARITY_ENGINE_KINGS_STRATEGY_H

#include "base/random.h"
#include "engine/kings/kings.h"

/* Whether the step is legal, and leaves the king who makes it the winner. */
bool kings_step_wins(const Kings *kings, Step step);

/*
 * A winning White gains a column, and a winning Black takes the nearest opposition. A losing Black
 * follows White. A losing White approaches Black and then feints; `variation` chooses how.
 */
Step kings_best_step(const Kings *kings, uint64_t variation);

/*
 * One more step of each king, in a position that White wins. White gains a column. Black has given
 * up: he gains one only if he is to `keep_pace`, and otherwise edges towards White's row.
 */
Kings kings_run_on(const Kings *kings, bool keep_pace);

/* A start where `solver` is to move and wins, but has at least two steps that would lose. */
Kings kings_puzzle(King solver, int32_t least_gap, int32_t most_gap, Random *random);

#endif
