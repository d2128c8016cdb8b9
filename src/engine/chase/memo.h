/* A table of what the solver has learned about positions with Bob to move. */
#ifndef PARITY_ENGINE_CHASE_MEMO_H
#define PARITY_ENGINE_CHASE_MEMO_H

#include "engine/chase/rules.h"

/* Bob can survive at least `outlasts` turns, and Alice can beat him within `lost_by`. */
typedef struct {
    int32_t outlasts, lost_by;
} Bounds;

enum { NEVER = CHASE_EMPTY_MOST + 1 };

/* Starts as {0}, and grows up to 32 MB. Then it forgets what is quickest to search again. */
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
