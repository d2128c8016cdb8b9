/* What a match says of its score, its seats and its result. */
#ifndef PARITY_LEVELS_MATCH_WORDS_H
#define PARITY_LEVELS_MATCH_WORDS_H

#include "levels/level_kind.h"

/* "Player 1". */
Phrase match_person(int32_t rival);

/* The heading of any step, and the score. */
void match_head(const Round *round, Story *story);

/* A RoundFlow's `tell`. */
void match_tell(Round *round, const Scene *scene, Story *story);

/* Of a match that is over: the command that repeats it, and a line on how it went. */
Phrase match_say_result(GameList games, const Match *score);

#endif
