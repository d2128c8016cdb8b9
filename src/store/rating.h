/* The player's rating in a game with grades. It has 100 points to a grade. */
#ifndef PARITY_STORE_RATING_H
#define PARITY_STORE_RATING_H

#include "store/progress.h"

enum { POINTS_A_GRADE = 100, RATING_GAIN = 25, RATING_LOSS = 3 * RATING_GAIN };
enum { RATING_LEAST = POINTS_A_GRADE, RATING_MOST = (GRADES + 1) * POINTS_A_GRADE - 1 };

static inline int32_t rating_grade(int32_t rating) {
    return clamp(rating / POINTS_A_GRADE, 1, GRADES);
}

/* Whether the try was made in training for that game. */
bool rating_counts(const FirstTry *try, const Grading *grading);

/* After the first `count` of all his tries. */
int32_t rating_after(const Progress *progress, const Grading *grading, int32_t count);
int32_t rating_now(const Progress *progress, const Grading *grading);

/*
 * What it would be after one more try. A failure costs as much as three successes gain, so it
 * settles where three in four are solved. Until the first failure, a success counts twice.
 */
int32_t rating_next(const Progress *progress, const char *game, TryResult result);

#endif
