/* What a game offers to a match: positions whose result is for the player to judge. */
#ifndef PARITY_MODEL_DEALING_H
#define PARITY_MODEL_DEALING_H

#include "model/scene.h"

typedef struct {
    const char *name;  /* fixed: `parity match` takes it, and records and progress files keep it */
    const char *title; /* of a match of these alone */
    const char *graded_as; /* the name of the Grading in which it follows the player's grade */
    bool has_draws;
    int32_t player; /* the computer's, among those of either side; he must be perfect */

    /* One with that result. A grade and a seed give near twins for the different results. */
    Start (*deal)(int32_t grade, uint64_t seed, Result result);
    /* Who begins, and what each side is after. It must not hint at the result. */
    Phrase (*say_task)(const Scene *scene);
    /* Why an open game need not be played on, since its best result is plain to see; or NULL. */
    Phrase (*why_plain)(const Game *game);
    /* Only for a game with pieces. False, with the start spoilt, if he cannot begin there. */
    bool (*put_piece)(Start *start, Side side, Square square);
} Dealing;

#endif
