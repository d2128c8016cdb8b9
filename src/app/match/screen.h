/* The screen of a match, through all the steps of all its games. */
#ifndef PARITY_APP_MATCH_SCREEN_H
#define PARITY_APP_MATCH_SCREEN_H

#include "app/play/play.h"

/* It takes ownership of the round, which is a game of a match. */
void match_open(App *app, const Round *round);

#endif
