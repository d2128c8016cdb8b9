/* The player's side of a run of the program: his files, his progress and his luck. */
#ifndef PARITY_LEVELS_PROFILE_H
#define PARITY_LEVELS_PROFILE_H

#include "base/pockets.h"
#include "levels/campaign.h"
#include "store/progress.h"

typedef struct LevelKind LevelKind;

typedef struct {
    const LevelKind *const *kinds;
    int32_t count;
} KindList;

/* It points into itself, so it must stay where it is. */
typedef struct {
    Store store;
    KindList kinds;
    Progress progress;
    Campaign campaign;
    uint64_t seed;  /* of the next game */
    bool on_screen; /* rather than in line mode, which shows no board and no time passing */
    bool coach_is_off;
    Pockets pockets; /* for what a kind of level or a page remembers during this run */
} Profile;

/* Touches no file: the progress is empty until progress_load. `program` is argv[0]. */
void profile_init(Profile *profile, GameList games, KindList kinds, const char *program);
void profile_free(Profile *profile);

uint64_t profile_take_seed(Profile *profile);

#endif
