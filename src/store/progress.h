/* What the player has achieved. It only ever grows, so that two copies can merge theirs. */
#ifndef PARITY_STORE_PROGRESS_H
#define PARITY_STORE_PROGRESS_H

#include "store/store.h"

typedef enum { FEAT_RUNG, FEAT_LESSON, FEAT_PUZZLE, FEAT_DAILY } Feat;
enum { FEATS = FEAT_DAILY + 1 };

typedef enum { CREDIT_NONE, CREDIT_HINTED, CREDIT_FULL } Credit;

typedef struct {
    char *name;
    Credit credit;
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
int32_t progress_hinted(const Progress *progress, Feat feat);

/* Adds the feat, and saves. */
void progress_add(Progress *progress, Feat feat, const char *name, bool hinted);

/* Tries again if saving has failed. */
void progress_flush(Progress *progress);

/* Daily puzzles solved in a row without hints, up to `today` or the day before. */
int32_t progress_streak(const Progress *progress, int32_t today);

#endif
