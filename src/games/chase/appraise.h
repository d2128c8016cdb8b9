/* What the editor is told of a Chase board: the parts of a EditableBoard that need the solver. */
#ifndef PARITY_GAMES_CHASE_APPRAISE_H
#define PARITY_GAMES_CHASE_APPRAISE_H

#include "engine/chase/rules.h"
#include "model/editable_board.h"

/* With Bob to move, the start's last ban is the one that he has to answer. */
void chase_appraise(const ChaseStart *start, Side to_move, Side player, AppraisalDepth depth,
                    Appraisal *appraisal);

/* Chooses Bob's last token and Alice's last ban. False if the player wins with none. */
bool chase_place_hardest(ChaseStart *start, Side to_move, Side player);

Phrase chase_say_result(ResultAndGrade measure);
Phrase chase_say_line(const Appraisal *appraisal);

#endif
