/*
 * The flow of a level that is to be solved. After a wrong move the player goes on until his plan
 * has failed, and is then shown the move that lost. A guided level refutes it at once instead.
 *
 * A plan has failed when the game is over, when a defender's moves are up, or as the game's
 * plan_has_failed says. Where one move lets a win go and a later one the draw, the first is shown.
 */
#ifndef PARITY_LEVELS_COACHED_H
#define PARITY_LEVELS_COACHED_H

#include "levels/level_kind.h"

extern const RoundFlow coached_flow;

/* Its parts, for a flow that differs in the rest. */

/* Makes the move. If that worsens the best result, this notes it in the attempt and returns true.
 */
bool coached_play_uncounted(Round *round, Move move);

/* The same, and the kind hears of a wrong move. */
void coached_play(Round *round, Move move);
RoundState coached_state(const Round *round);

/* The task, or else the verdict. `failure` is the sentence for a wrong move. */
void coached_tell(Round *round, const Scene *scene, Story *story, const char *failure);

#endif
