/* What a player types during a game: a move, a place to look at, or a turn to go to. */
#ifndef PARITY_APP_TYPED_H
#define PARITY_APP_TYPED_H

#include "app/play.h"

/* People type places as the screen shows them, "(4,-1)" or "3,2". This leaves the numbers. */
const char *typed_numbers(const char *line);

void typed_command(Play *play, const char *line);

#endif
