/* The computer's Bobs. A move depends on the seed, the game so far and the ban, and no more. */
#ifndef PARITY_ENGINE_COLORING_BOB_H
#define PARITY_ENGINE_COLORING_BOB_H

#include "engine/coloring/analysis.h"
#include "engine/coloring/habit.h"

typedef enum {
    BOB_RECKLESS,
    BOB_WARY,
    BOB_GREEDY,
    BOB_SLY,
    BOB_CUNNING,
    BOB_CHECKERBOARD,
    BOB_PERFECT,
} BobKind;
enum { BOB_KINDS = BOB_PERFECT + 1 };

/* Those of the kinds, and then those of the habits. */
extern const char *const bob_names[BOB_KINDS + HABITS];

/* Set `kind` and `seed`, and leave the rest zero. */
typedef struct {
    BobKind kind;
    uint64_t seed;
    Analysis analysis;
    bool slipped;          /* a sly or cunning Bob has made his deliberate mistake */
    int32_t slipped_as_of; /* the number of tokens for which `slipped` is known to be right */
} Bob;

/*
 * A legal move, which makes a conflict only if it must. The board is left as it was. `known` is its
 * analysis if the caller has that already, and otherwise NULL. If the work is stopped (see work.h),
 * the move may differ from the usual one.
 */
Token bob_move(Bob *bob, Board *board, Color ban, const Analysis *known);

bool bob_unbeatable(BobKind kind);
void bob_free(Bob *bob);

#endif
