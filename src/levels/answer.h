/*
 * The one rule for whether the player has been shown an answer: by a hint's second step, the
 * analysis or the editor, in any window and at any time. It holds for the level, and for its board
 * under any other name.
 */
#ifndef PARITY_LEVELS_ANSWER_H
#define PARITY_LEVELS_ANSWER_H

#include "levels/level_kind.h"

bool answer_was_shown(const Round *round);

/* The same, or a wrong move has been made there, which a level goes on to explain. */
bool answer_is_known(const Round *round);

/* Each of these three also keeps how the first try has gone, if this is it. */
void answer_give_away(Round *round);
void answer_note_missed(Round *round); /* at the position before the wrong move */
void answer_note_found(Round *round);  /* before the solved round is credited */

/* For a board that is not being played as a level. False if it was known already. */
bool answer_note_board_shown(Profile *profile, const Game *game);

#endif
