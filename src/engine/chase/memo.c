#include "engine/chase/memo.h"

#include "base/memory.h"

#include <stdlib.h>

/*
 * The top bits of a key choose a bucket. A slot holds the key without its top TAG_SHIFT bits,
 * which the bucket implies, and the two bounds in their place. An unused slot is 0.
 */
enum { BOUND_BITS = 5, TAG_SHIFT = 2 * BOUND_BITS, BOUND_MASK = (1 << BOUND_BITS) - 1 };
enum { BUCKET = 4, BITS_LEAST = TAG_SHIFT, BITS_MOST = 20 };

uint64_t memo_key(const Chase *chase) {
    const uint64_t a = chase->fits[chase->ban % COLORS + 1];
    const uint64_t b = chase->fits[(chase->ban + 1) % COLORS + 1];
    uint64_t key = (a < b ? a << 16 | b : b << 16 | a) << 32 |
                   (uint64_t)chase->fits[chase->ban] << 16 | chase->open;
    /* Both mixing steps are reversible, so different positions keep different keys. */
    key ^= key >> 29;
    return key * UINT64_C(0x9e3779b97f4a7c15);
}

static uint64_t *bucket_of(const SolverMemo *memo, uint64_t key) {
    return memo->slots + (key >> (64 - memo->bits)) * BUCKET;
}

static bool holds_key(uint64_t slot, uint64_t key) {
    return slot != 0 && (slot ^ key << TAG_SHIFT) >> TAG_SHIFT == 0;
}

static TurnBounds bounds_in(uint64_t slot) {
    return (TurnBounds){(int32_t)(slot >> BOUND_BITS & BOUND_MASK), (int32_t)(slot & BOUND_MASK)};
}

TurnBounds memo_get(const SolverMemo *memo, uint64_t key) {
    if (memo->slots != NULL) {
        const uint64_t *bucket = bucket_of(memo, key);
        for (int32_t i = 0; i < BUCKET; i++) {
            if (holds_key(bucket[i], key)) {
                return bounds_in(bucket[i]);
            }
        }
    }
    return (TurnBounds){0, NEVER};
}

/* Roughly how deep a search the slot saves. */
static int32_t saved_depth(uint64_t slot) {
    const TurnBounds bounds = bounds_in(slot);
    return bounds.lost_by == NEVER ? bounds.outlasts : bounds.lost_by;
}

static void insert(SolverMemo *memo, uint64_t key, TurnBounds bounds) {
    uint64_t *bucket = bucket_of(memo, key);
    int32_t chosen = 0;
    for (int32_t i = 0; i < BUCKET; i++) {
        if (bucket[i] == 0 || holds_key(bucket[i], key)) {
            chosen = i;
            break;
        }
        chosen = saved_depth(bucket[i]) < saved_depth(bucket[chosen]) ? i : chosen;
    }
    memo->used += bucket[chosen] == 0;
    bucket[chosen] = key << TAG_SHIFT | (uint64_t)(bounds.outlasts << BOUND_BITS | bounds.lost_by);
}

static void enlarge(SolverMemo *memo) {
    SolverMemo old = *memo;
    *memo = (SolverMemo){.bits = old.slots == NULL ? BITS_LEAST : old.bits + 2};
    memo->slots = allocate((size_t)BUCKET << memo->bits, sizeof(uint64_t));
    for (uint64_t i = 0; old.slots != NULL && i < (uint64_t)BUCKET << old.bits; i++) {
        if (old.slots[i] != 0) {
            insert(memo, i / BUCKET << (64 - old.bits) | old.slots[i] >> TAG_SHIFT,
                   bounds_in(old.slots[i]));
        }
    }
    memo_free(&old);
}

void memo_put(SolverMemo *memo, uint64_t key, TurnBounds bounds) {
    if (memo->slots == NULL || (memo->bits < BITS_MOST && memo->used > BUCKET / 2 << memo->bits)) {
        enlarge(memo);
    }
    insert(memo, key, bounds);
}

void memo_free(SolverMemo *memo) {
    free(memo->slots);
    *memo = (SolverMemo){0};
}
