/* The screen of the what-if board, on which the player moves for both sides at no cost. */
#ifndef PARITY_APP_PLAY_WHAT_IF_H
#define PARITY_APP_PLAY_WHAT_IF_H

#include "app/play/play.h"

/* From the position that stands, or else it tells the player why not. */
void what_if_open(const Play *below);

/* A round with that game's start and players, which is kept nowhere: for an explanation to show. */
Round what_if_origin(Profile *profile, const Game *game, int32_t start_ply);

/* As what_if_open, but from that ply of the game, and with the verdict shown. */
void what_if_open_judged(const Play *below, int32_t ply);

#endif
