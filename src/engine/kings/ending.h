/*
 * When to stop a game that could go on forever. Once the kings have met, it ends when White has
 * advanced, or Black has held him back, for several moves in a row. Failing that, it ends at a move
 * limit. The winner is always the one who wins the position on the board.
 */
#ifndef PARITY_ENGINE_KINGS_ENDING_H
#define PARITY_ENGINE_KINGS_ENDING_H

#include "engine/kings/kings.h"

enum {
    MEETING_RANGE = 60, /* kings that start further apart count as having met */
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
    int32_t run, held;  /* his moves in a row that advanced and kept the win, or that were lost */
    int32_t run_to_win; /* MOVES_TO_RUN, unless a record asks for less */
} Referee;

Referee referee_start(const Kings *kings);

/* Follows one legal step, and says whether it ends the game. */
Ending referee_step(Referee *referee, Step step);

/*
 * Whether the winner has shown how he wins, given the referee after each ply up to `ply`. A match
 * stops there, before the ending.
 */
bool referee_has_seen_enough(const Referee *after, int32_t ply);

#endif
