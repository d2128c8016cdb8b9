/* The rules of lessons and puzzles. After a wrong move the player goes on until his plan has
 * failed, and is then shown the move that lost. A guided level refutes it at once instead. */
#ifndef PARITY_LEVELS_COACHED_H
#define PARITY_LEVELS_COACHED_H

#include "levels/level_kind.h"

extern const Rules coached_rules;

/* The same for an author who tries his level: nothing is saved, and no wrong move is counted. */
extern const Rules uncounted_rules;

/* A kind's `credit`, for one that has an `award`. The third star is for the fewest moves. */
void coached_credit(Round *round);

/* Parts of the rules, for rules that differ in the rest. */

/* Makes the move. If it makes the best result worse, this notes that in the attempt and returns
 * true. */
bool coached_play_uncounted(Round *round, Move move);

/* The same, and a wrong move goes into the player's progress. */
void coached_play(Round *round, Move move);
RoundState coached_state(const Round *round);

#endif
