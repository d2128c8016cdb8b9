/* The screen of the what-if board, on which the player moves for both sides at no cost. */
#ifndef PARITY_APP_PLAY_WHAT_IF_H
#define PARITY_APP_PLAY_WHAT_IF_H

#include "app/play/play.h"
#include "levels/kinds/what_if.h"

/* From the position that stands, or else it tells the player why not. */
void what_if_open(const Play *below);

/* The same, whatever state the round is in. */
void what_if_push(const Play *below, WhatIfVerdict verdict);

#endif
