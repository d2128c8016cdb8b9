/* All that belongs to trying a level; other games use only its pencil. A record keeps it too. */
#ifndef PARITY_MODEL_ATTEMPT_H
#define PARITY_MODEL_ATTEMPT_H

#include "model/explanation.h"
#include "model/match.h"
#include "model/pencil.h"

enum { MOST_GOAL_MOVES = 1000 };

typedef struct {
    /* What the level is. */
    int32_t rung;           /* of the ladder, from 1; 0 for other levels */
    Text chapter;           /* the name of the chapter that starts with it */
    bool guided;            /* it teaches the rules, so a wrong move is refuted at once */
    Text sequels;           /* the names of the levels whose boards follow its own */
    int32_t goal_moves;     /* it is solved after so many good moves; 0 to play to the end */
    Text moral;             /* what it says once it is solved */
    int32_t further_stages; /* its boards beyond the first */
    int32_t start_ply;      /* where the player takes over */

    /* How far the player has come. */
    int32_t stage;              /* the board being played, from 0 */
    int32_t hidden_mistake_ply; /* the position after a wrong move of which he has not been told; or
                                   0 */
    int32_t shown_mistake_ply;  /* the same for one that is being shown to him */
    Text reminder;              /* why the move that has just been taken back lost */
    PlayLine wrong_line; /* up to his last wrong move, for the explanation; it is not saved */
    int32_t undos;
    bool hinted;   /* he has had a hint, the analysis or a review */
    bool mistaken; /* he has made a wrong move at some time */
    PencilMarks pencil;
    bool is_resigned; /* outside a match; only a note in the record tells of it */

    Match match; /* that the game belongs to, if its step says so */
} Attempt;

static inline void attempt_free(Attempt *attempt) {
    text_free(&attempt->chapter);
    text_free(&attempt->sequels);
    text_free(&attempt->moral);
    text_free(&attempt->reminder);
    play_line_free(&attempt->wrong_line);
    *attempt = (Attempt){0};
}

#endif
