/* The screen of the what-if board, on which the player moves for both sides at no cost. */
#ifndef PARITY_APP_PLAY_WHAT_IF_H
#define PARITY_APP_PLAY_WHAT_IF_H

#include "app/play/play.h"

/* From the position that stands, or else it tells the player why not. */
void what_if_open(const Play *below);

#endif
