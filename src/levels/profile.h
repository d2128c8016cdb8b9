/* The player's side of a run of the program: his files, his progress and his next seed. */
#ifndef PARITY_LEVELS_PROFILE_H
#define PARITY_LEVELS_PROFILE_H

#include "base/run_memory.h"
#include "levels/campaign.h"
#include "store/progress.h"

typedef struct Level Level;
typedef struct LevelKind LevelKind;
typedef struct Profile Profile;

/* All levels, for code that must know none of them. */
typedef struct {
    bool (*find)(Profile *profile, const char *name, Level *level, Phrase *error);
    const LevelKind *const *stored_kinds; /* whose games are kept in the library */
    int32_t stored_kind_count;
} LevelCatalog;

/* It points into itself, so it must stay where it is. */
struct Profile {
    Store store;
    const LevelCatalog *catalog;
    Progress progress;
    Campaign campaign;
    uint64_t seed;   /* of the next game */
    bool on_display; /* rather than in line mode, in which no board is in sight */
    /* For which boards have been in sight during this run. It stays 0 for a script. */
    double seconds_played;
    bool coach_is_off;
    int32_t daily_begun; /* the day of the daily puzzle that was begun in this run, or 0 */
    RunMemory memory;    /* for what a kind of level or a page remembers during this run */
};

/* Touches no file: the progress is empty until progress_load. `program` is argv[0]. */
void profile_init(Profile *profile, GameList games, const LevelCatalog *catalog,
                  const char *program);
void profile_free(Profile *profile);

uint64_t profile_take_seed(Profile *profile);

#endif
