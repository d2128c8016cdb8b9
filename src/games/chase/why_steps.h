/* The steps of which the explanation of a Chase board is made. */
#ifndef PARITY_GAMES_CHASE_WHY_STEPS_H
#define PARITY_GAMES_CHASE_WHY_STEPS_H

#include "games/chase/position.h"
#include "model/explanation.h"

typedef struct {
    Explanation *explanation;
    const Game *game;
    int32_t start; /* the ply at which the explanation begins */
} ChaseTeller;

/* `wrong` is as chase_line_gone_wrong gives it. `right` passes through the same turn. */
WhyStep *chase_tell_choice(const ChaseTeller *teller, int32_t ply, const ChaseLine *right,
                           const ChaseLine *wrong);
WhyStep *chase_tell_failure(const ChaseTeller *teller, const ChaseLine *wrong);

/* For a line that ends with a winning token of Bob's, and the trap of the other move. */
WhyStep *chase_tell_escape(const ChaseTeller *teller, const ChaseLine *line, Cells trap);

/* For a line that Alice wins: from its end to the trap. */
WhyStep *chase_tell_trap(const ChaseTeller *teller, const ChaseLine *line);

/* For a line that ends with a winning ban. It adds none unless Bob has a few replies, which need
 * different bans.
 */
bool chase_tell_answers(const ChaseTeller *teller, const ChaseLine *line);

/* The finished board of a line that is played out, with its tokens from ply `from` on. */
WhyStep *chase_tell_end(const ChaseTeller *teller, const ChaseLine *line, int32_t from);

/* For a board with no decision. The second takes a line that Bob wins, played out. */
void chase_tell_start(const ChaseTeller *teller, const ChaseLine *line);
void chase_tell_last_turn(const ChaseTeller *teller, const ChaseLine *line);

#endif
