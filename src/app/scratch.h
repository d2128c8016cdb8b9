/* Two aids to thinking that cost nothing: the what-if board, and the pencil. */
#ifndef PARITY_APP_SCRATCH_H
#define PARITY_APP_SCRATCH_H

#include "app/play.h"

/* Puts the what-if board on the table, or the player's own round back. */
void scratch_toggle_what_if(Play *play);

bool scratch_has_pencil(const Play *play);

/* Takes the pencil up, or puts it down. */
void scratch_toggle_pencil(Play *play);

/* While he holds the pencil. Any action that is not for it puts it down, and gives false. */
bool scratch_use_pencil(Play *play, Action action);

/* Writes the digit, or rubs it out. */
void scratch_pencil(Play *play, Square square, int32_t digit);

/* For a player who hears the board; "" if there are no marks. */
Phrase scratch_list_pencil(const Scene *scene);

#endif
