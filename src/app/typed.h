/* What a player types during a game. */
#ifndef PARITY_APP_TYPED_H
#define PARITY_APP_TYPED_H

#include "app/play.h"

/* A move, a place to look at, a digit to pencil, or a turn to go to. */
void play_type(Play *play, const char *line);

#endif
