/* The turning points of a game: the moves that changed its exact result. */
#ifndef PARITY_MODEL_REVIEW_H
#define PARITY_MODEL_REVIEW_H

#include "model/game.h"

/* Starts as {0}. */
typedef struct {
    int32_t *plies; /* the position after each such move, in order */
    int32_t count, capacity;
    Result before_last; /* with best play, before the last of them, if the game has draws */
    bool partial;       /* a huge game may have some that are not marked */
} TurningPoints;

/* Leaves the game where it was. False if the work was stopped. */
bool review_run(TurningPoints *review, Game *game);
void review_free(TurningPoints *review);

/* For the review of a GameType: adds the next turning point. */
void review_mark(TurningPoints *review, int32_t ply);

/* How many turning points lie at or before `ply`. */
int32_t review_rank(const TurningPoints *review, int32_t ply);
bool review_marks(const TurningPoints *review, int32_t ply);

#endif
