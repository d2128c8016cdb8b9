/* The screen of an explanation, one step at a time. */
#ifndef PARITY_APP_PLAY_WHY_H
#define PARITY_APP_PLAY_WHY_H

#include "app/play/play.h"

/* As explanation_make takes them. It opens nothing if the work is stopped. */
bool why_open(App *app, Game *game, int32_t start_ply, const PlayLine *wrong);

/* As play_act, but it also opens the explanation and the what-if board. */
bool why_act(Play *play, Action action);

#endif
