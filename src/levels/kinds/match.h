/*
 * A match: judge a deal, take a side, and prove it. One record among the unfinished games holds the
 * match and its present game, and each game is copied to the library as it is left.
 */
#ifndef PARITY_LEVELS_KINDS_MATCH_H
#define PARITY_LEVELS_KINDS_MATCH_H

#include "levels/level_kind.h"

extern const LevelKind match_kind;

/* Its first game. */
Round match_round(Profile *profile, const MatchTerms *terms);

/* What a command asks for. A seed or grades that it does not give are the player's own. */
typedef struct {
    MatchTerms terms;
    bool has_seed, has_grades;
} MatchRequest;

/* The newest unfinished match of that sort that no other window has; or else a new one. */
Round match_take_up(Profile *profile, const MatchRequest *request);

/* The steps before play. The first takes ownership of the start, which must be legal. */
void match_keep_change(Round *round, Start start);
void match_answer(Round *round, Result answer);

/* After a decided game: the next of its match, or the first of another. It takes over the file. */
Round match_next_round(Round *before);

/* The result of the last match that has ended in this run, to paste to a friend; or "". */
Phrase match_share(Profile *profile);

#endif
