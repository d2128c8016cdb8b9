/* What a player types during a game. */
#ifndef PARITY_APP_PLAY_TYPED_H
#define PARITY_APP_PLAY_TYPED_H

#include "app/play/play.h"

/* For a ScreenType: a move, a place to look at, a digit to pencil, or a turn to go to. */
bool play_submit(Screen *screen, const char *line, Action named);

#endif
