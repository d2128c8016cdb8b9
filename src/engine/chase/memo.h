/* What the solver has learned: bounds on the turns of positions with Bob to move. */
#ifndef PARITY_ENGINE_CHASE_MEMO_H
#define PARITY_ENGINE_CHASE_MEMO_H

#include "engine/chase/rules.h"

/* Bob outlasts `outlasts` turns, and has lost after `lost_by`. */
typedef struct {
    int32_t outlasts, lost_by;
} Bounds;

enum { NEVER = CHASE_EMPTY_MOST + 1 };

/* Starts as {0}, grows with use up to 32 MB, and then forgets the smallest positions. */
typedef struct {
    uint64_t *slots;
    int32_t bits, used;
} Memo;

/* Equal only for positions that differ at most in the names of the colors. No cell may be dead. */
uint64_t memo_key(const Chase *chase);

Bounds memo_get(const Memo *memo, uint64_t key);
void memo_put(Memo *memo, uint64_t key, Bounds bounds);
void memo_free(Memo *memo);

#endif
