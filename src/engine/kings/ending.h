/*
 * Where an endless game is called. Once the kings have met, it ends when White has run or Black
 * has held for some moves on end; failing that, at a move limit. The winner is always the
 * verdict of the position on the board.
 */
#ifndef PARITY_ENGINE_KINGS_ENDING_H
#define PARITY_ENGINE_KINGS_ENDING_H

#include "engine/kings/kings.h"

enum {
    MEETING_RANGE = 60, /* kings that start further apart are not waited for */
    MEETING_GAP = 3,
    MOVES_TO_RUN = 6,
    MOVES_TO_HOLD = 8,
    MOVE_LIMIT = 100,
};

typedef enum { ENDING_NONE, ENDING_RUN, ENDING_HOLD, ENDING_MOVE_LIMIT } Ending;

typedef struct {
    Kings kings;
    bool met;
    int32_t moves;      /* by White */
    int32_t run, held;  /* his latest moves that gained a column and kept the win, or were held */
    int32_t run_to_win; /* MOVES_TO_RUN, unless a record asks for less */
} Referee;

Referee referee_start(const Kings *kings);

/* Follows one legal step, and says whether it ends the game. */
Ending referee_step(Referee *referee, Step step);

#endif
