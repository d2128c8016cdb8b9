/* The turning points of a game: the moves that changed its exact result. */
#ifndef PARITY_TABLE_REVIEW_H
#define PARITY_TABLE_REVIEW_H

#include "table/game.h"

/* Starts as {0}. */
typedef struct {
    int32_t *plies; /* the position after each such move, in order */
    int32_t count, capacity;
    bool partial; /* on a huge grid, a repair that Alice allowed and Bob missed may go unmarked */
} Review;

/* Leaves the game where it was. False if the work was stopped. */
bool review_run(Review *review, Game *game);
void review_free(Review *review);

/* How many turning points lie at or before `ply`. */
int32_t review_rank(const Review *review, int32_t ply);
bool review_marks(const Review *review, int32_t ply);

#endif
