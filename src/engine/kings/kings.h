/* The rules of Two Kings, and the exact verdict. */
#ifndef PARITY_ENGINE_KINGS_KINGS_H
#define PARITY_ENGINE_KINGS_KINGS_H

#include "base/geometry.h"

typedef enum { WHITE, BLACK } King;

typedef struct {
    Square at[2]; /* by King */
    King to_move;
} Kings;

/* Why a position is won. Black wins the first two, White the rest. */
typedef enum {
    REASON_OPPOSITION,       /* White to move on Black's row, with an even gap */
    REASON_TAKES_OPPOSITION, /* Black to move, and he can step into that */
    REASON_PAST,             /* Black is not ahead of White */
    REASON_OFF_ROW,          /* Black is not on White's row, and cannot reach it in time */
    REASON_ODD_GAP,          /* White to move on Black's row, with an odd gap */
    REASON_MUST_GIVE_WAY,    /* Black to move on White's row, with an even gap */
} Reason;

static inline King king_other(King king) {
    return king == WHITE ? BLACK : WHITE;
}

/* How many columns Black is ahead of White, and how many rows above him. */
static inline int64_t kings_dx(const Kings *kings) {
    return kings->at[BLACK].x - kings->at[WHITE].x;
}

static inline int64_t kings_dy(const Kings *kings) {
    return kings->at[BLACK].y - kings->at[WHITE].y;
}

/* Without a branch, which a file of mixed verdicts would mispredict on every other line. */
static inline bool kings_in_opposition(const Kings *kings) {
    const bool even_on_row = (kings_dy(kings) | (kings_dx(kings) & 1)) == 0;
    const bool ahead = kings_dx(kings) > 0;
    return even_on_row & ahead;
}

bool kings_can_step(const Kings *kings, Step step);

/* Inline, since the generators of mazes take millions of steps. */
static inline Kings kings_after(const Kings *kings, Step step) {
    const Square to = square_after(kings->at[kings->to_move], step);
    return kings->to_move == WHITE ? (Kings){{to, kings->at[BLACK]}, BLACK}
                                   : (Kings){{kings->at[WHITE], to}, WHITE};
}

/* The position from which `step` led here. */
Kings kings_before(const Kings *kings, Step step);

Reason kings_reason(const Kings *kings);

/* Inline, and quickest with White to move, since `verdict` may be given millions of cases. */
static inline King kings_winner(const Kings *kings) {
    const bool held = kings->to_move == WHITE ? kings_in_opposition(kings)
                                              : kings_reason(kings) == REASON_TAKES_OPPOSITION;
    return held ? BLACK : WHITE;
}

/* The published rule, with White to move. It is wrong, and is here only for comparison. */
static inline King kings_cone_winner(const Kings *kings) {
    return magnitude(kings_dy(kings)) < kings_dx(kings) ? BLACK : WHITE;
}

#endif
