/* The screen that goes through a game's turning points. */
#ifndef PARITY_APP_PLAY_REVIEW_H
#define PARITY_APP_PLAY_REVIEW_H

#include "app/play/play.h"

/* At the first of them; or with the action for the previous or the next, at that one. */
void review_open(Play *below, Action action);

#endif
