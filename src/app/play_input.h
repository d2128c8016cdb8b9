/* What keys and clicks do to the game on the table. */
#ifndef PARITY_APP_PLAY_INPUT_H
#define PARITY_APP_PLAY_INPUT_H

#include "app/play.h"

/* False for an action that the game has no use for. */
bool play_act(Play *play, Action action);
void play_touch(Play *play, Square square);

/* Does what the game's controls have made of some input. */
void play_obey(Play *play, Intent intent);

#endif
