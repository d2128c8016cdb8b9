/* What the editor is told of a map or a pawn ending: the parts of a EditableBoard that need the
 * solver. */
#ifndef PARITY_GAMES_MAZE_APPRAISE_H
#define PARITY_GAMES_MAZE_APPRAISE_H

#include "engine/maze/rules.h"
#include "model/editable_board.h"

void maze_appraise(const MazeStart *start, Side player, AppraisalDepth depth, Appraisal *appraisal);

/* Moves the kings. False if no start is found from which the player wins or draws. */
bool maze_place_hardest(MazeStart *start, Side player);

Phrase maze_say_result(ResultAndGrade measure);
Phrase maze_say_first_capture(ResultAndGrade measure); /* for a pawn ending */

#endif
