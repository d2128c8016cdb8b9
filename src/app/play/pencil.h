/* The pencil, with which a player writes digits on squares. It costs nothing. */
#ifndef PARITY_APP_PLAY_PENCIL_H
#define PARITY_APP_PLAY_PENCIL_H

#include "app/play/play.h"

bool play_has_pencil(const Play *play);

/* Takes the pencil up, or puts it down. */
void play_toggle_pencil(Play *play);

/* While he holds the pencil. Any action that is not for it puts it down, and gives false. */
bool play_use_pencil(Play *play, Action action);

/* Writes the digit, or rubs it out. */
void play_pencil_digit(Play *play, Square square, int32_t digit);

#endif
