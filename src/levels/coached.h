/* The rules of lessons and puzzles: a wrong move is refuted at once, and then taken back. */
#ifndef PARITY_LEVELS_COACHED_H
#define PARITY_LEVELS_COACHED_H

#include "levels/level_kind.h"

extern const Rules coached_rules;

/* A kind's `tell_stars`, and the stars for its `credit`. The third is for the fewest moves. */
void coached_tell_stars(const Round *round, Story *story);
Credit coached_stars(const Round *round);

/* Parts of the rules, for rules that differ in the rest. */

/* Makes the move, and notes in the attempt if it throws the win away. */
void coached_play_uncounted(Round *round, Move move);

/* The same, and counts a wrong move under the idea that it missed. */
void coached_play(Round *round, Move move);
RoundState coached_state(const Round *round);

/* The task, or else the verdict. `failure` is the sentence for a wrong move. */
void coached_tell(Round *round, const Scene *scene, Story *story, const char *failure);

#endif
