/* The turning points of a game, without an analysis of each position. */
#ifndef PARITY_GAMES_COLORING_REVIEW_H
#define PARITY_GAMES_COLORING_REVIEW_H

#include "games/coloring/position.h"

void coloring_review(Review *review, Game *game);

#endif
