/* What the player has achieved: a set that only grows, so that two copies can merge theirs. */
#ifndef PARITY_SESSION_PROGRESS_H
#define PARITY_SESSION_PROGRESS_H

#include "session/store.h"

typedef enum { FEAT_RUNG, FEAT_LESSON, FEAT_PUZZLE, FEAT_DAILY } Feat;
enum { FEATS = FEAT_DAILY + 1 };

/* Set `store`; the rest starts zero. */
typedef struct {
    Store *store;
    Strings names[FEATS];
} Progress;

void progress_load(Progress *progress);
void progress_free(Progress *progress);

bool progress_has(const Progress *progress, Feat feat, const char *name);

/* Adds the feat, and saves. */
void progress_add(Progress *progress, Feat feat, const char *name);

/* Daily puzzles solved in a row, up to `today` or the day before. */
int32_t progress_streak(const Progress *progress, int32_t today);

#endif
