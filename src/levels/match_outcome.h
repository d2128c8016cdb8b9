/*
 * How a game of a match has ended, what decided it, and what that makes of the score. The choice
 * decided it if no move handed the point to the other side. Otherwise the play did, and the last
 * such move is named.
 */
#ifndef PARITY_LEVELS_MATCH_OUTCOME_H
#define PARITY_LEVELS_MATCH_OUTCOME_H

#include "levels/level_kind.h"

bool outcome_is_known(const Round *round);

/* The rest is for a game whose outcome is known. This is the rival who has the point. */
int32_t outcome_scorer(const Round *round);

/* Sets what the deal was worth, and the position after the move that lost the point, or 0. */
void outcome_review(Round *round);

/* The match with this game counted, and nothing of the next yet. The game must be reviewed. */
Match outcome_score(const Round *round);

static inline bool match_is_over(const Match *match) {
    return greater(match->points[0], match->points[1]) >= POINTS_TO_WIN;
}

/* Against the computer. */
static inline bool match_is_won_alone(const Match *score) {
    return !score->terms.for_two && score->points[0] == POINTS_TO_WIN;
}

/* Why it has ended here; and whether the choice or the play decided it. */
Phrase outcome_say_ending(const Scene *scene, const Match *match);
Phrase outcome_say_cause(const Round *round);

#endif
