/*
 * A table of what the solver has learned about positions with Bob to move.
 *
 * A key is four sets of cells: for each color those that it fits, and those where Bob may play. The
 * banned color comes first and the other two are sorted, so renaming colors keeps the key.
 */
#ifndef PARITY_ENGINE_CHASE_MEMO_H
#define PARITY_ENGINE_CHASE_MEMO_H

#include "engine/chase/rules.h"

/* Bob can survive at least `outlasts` turns, and Alice can beat him within `lost_by`. */
typedef struct {
    int32_t outlasts, lost_by;
} TurnBounds;

enum { NEVER = CHASE_EMPTY_MOST + 1 };

/* Starts as {0}, and grows up to 32 MB. Then it forgets what is quickest to search again. */
typedef struct {
    uint64_t *slots;
    int32_t bits, used;
} SolverMemo;

/* Equal only for positions that differ at most in the names of the colors. No cell may be dead. */
uint64_t memo_key(const Chase *chase);

TurnBounds memo_get(const SolverMemo *memo, uint64_t key);
void memo_put(SolverMemo *memo, uint64_t key, TurnBounds bounds);
void memo_free(SolverMemo *memo);

#endif
