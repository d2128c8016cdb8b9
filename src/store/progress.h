/* What the player has achieved. It only ever grows, so that two copies can merge theirs. */
#ifndef PARITY_STORE_PROGRESS_H
#define PARITY_STORE_PROGRESS_H

#include "store/store.h"

typedef enum {
    FEAT_RUNG,
    FEAT_LESSON,
    FEAT_PUZZLE,
    FEAT_DAILY,
    FEAT_RUSH,  /* a score as version 2 wrote it, in its name: "SCORE DAY" */
    FEAT_MISS,  /* "LEVEL IDEA", or just "LEVEL"; it counts wrong moves */
    FEAT_SCORE, /* "DAY SEED" of a rush; it counts the puzzles solved */
    FEAT_SKIP,  /* a level of the campaign */
} Feat;
enum { FEATS = FEAT_SKIP + 1 };

/* A set of stars. */
typedef uint8_t Credit;
enum {
    STAR_WON = 1,
    STAR_UNAIDED = 2,
    STAR_FASTEST = 4,
    STARS = 3,
    CREDIT_PLAIN = STAR_WON | STAR_UNAIDED
};

static inline int32_t credit_stars(Credit credit) {
    return __builtin_popcount(credit);
}

typedef struct {
    char *name;
    Credit credit;
    int32_t count; /* from 1 */
} Achievement;

/* In the order of their coming, with a hash index. */
typedef struct {
    Achievement *items;
    int32_t count, capacity;
    int32_t *slots; /* each an index plus 1, or 0; a power of two of them */
    int32_t slot_count;
} Achievements;

/* Set `store`; the rest starts zero. */
typedef struct {
    Store *store;
    Achievements feats[FEATS];
    Text damage;       /* what the reader said of its file, until the player has seen that */
    int32_t set_aside; /* the number under which that file has just been kept, or 0 */
} Progress;

void progress_load(Progress *progress);
void progress_free(Progress *progress);

Credit progress_of(const Progress *progress, Feat feat, const char *name);
bool progress_has(const Progress *progress, Feat feat, const char *name);

/* Adds the stars to those that the feat has, and saves. */
void progress_add(Progress *progress, Feat feat, const char *name, Credit credit);

/* Raises the feat's count to `count`, if it is lower, and saves. */
void progress_raise(Progress *progress, Feat feat, const char *name, int32_t count);

/* Adds one to the feat's count, also to what another copy has counted, and saves. */
void progress_count_one(Progress *progress, Feat feat, const char *name);

/* Tries again if saving has failed. */
void progress_flush(Progress *progress);

/* Daily puzzles solved in a row without hints, up to `today` or the day before. */
int32_t progress_streak(const Progress *progress, int32_t today);

#endif
