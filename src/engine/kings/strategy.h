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
 * Whether a winning step is the one that the position turns on. White's gains a column where going
 * straight would lose, or with Black no longer ahead. Black's follows White to another row.
 */
bool kings_step_matters(const Kings *kings, Step step);

/* A start where `solver` is to move and wins, but has at least two steps that would lose. */
Kings kings_puzzle(King solver, int32_t least_gap, int32_t most_gap, Random *random);

/*
 * For a match: a start that `winner` wins. The same random numbers give the other king's win with
 * Black one step away. Higher grades have longer gaps, and let Black move first too.
 */
Kings kings_deal(King winner, int32_t grade, Random *random);

#endif
