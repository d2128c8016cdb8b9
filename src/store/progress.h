/* What the player has achieved. It only ever grows, so that two copies can merge theirs. */
#ifndef PARITY_STORE_PROGRESS_H
#define PARITY_STORE_PROGRESS_H

#include "store/store.h"

typedef enum {
    ACHIEVED_RUNG, /* by its number */
    ACHIEVED_LESSON,
    ACHIEVED_PUZZLE,
    ACHIEVED_DAILY,    /* by its date */
    ACHIEVED_SKIP,     /* a level of the campaign that was left for later */
    ACHIEVED_MISS,     /* see progress_count_miss */
    ACHIEVED_OPPONENT, /* one of a game's row of opponents, by his fixed name */
} AchievementKind;
enum { ACHIEVEMENT_KINDS = ACHIEVED_OPPONENT + 1 };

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
    const char *idea; /* of a miss; otherwise empty */
    Credit credit;
    int32_t count; /* from 1 */
} Achievement;

/* In the order in which they came, with a hash index. */
typedef struct {
    Achievement *items;
    int32_t count, capacity;
    int32_t *slots; /* each an index plus 1, or 0; a power of two of them */
    int32_t slot_count;
} Achievements;

/* The result of one rush, which its day and its seed tell from the others. */
typedef struct {
    int32_t solved;
    int32_t day;
    int64_t seed; /* negative in a score of version 2, which has none */
    bool timed;
} RushScore;

/* Set `store`; the rest starts zero. */
typedef struct {
    Store *store;
    Achievements achieved[ACHIEVEMENT_KINDS];
    RushScore *scores;
    int32_t score_count, score_capacity;
    Text damage;       /* what the reader said of its file, until the player has seen that */
    int32_t set_aside; /* the number under which that file has just been kept, or 0 */
} Progress;

void progress_load(Progress *progress);
void progress_free(Progress *progress);

/* No stars if it has not been achieved. */
Credit progress_of(const Progress *progress, AchievementKind kind, const char *name);

/* These three save what they change. The first adds to the stars that are there already. */
void progress_add(Progress *progress, AchievementKind kind, const char *name, Credit credit);
void progress_raise_score(Progress *progress, RushScore score);

/* One more wrong move in that level. `idea` is the fixed name of what it missed, or "". */
void progress_count_miss(Progress *progress, const char *level, const char *idea);

/* How many wrong moves have missed the idea; with NULL, how many there have been in all. */
int32_t progress_misses(const Progress *progress, const char *idea);

/* The best score below `limit`, with or without a clock. It has solved 0 if there is none. */
RushScore progress_best_score(const Progress *progress, bool timed, int32_t limit);

/* Tries again if saving has failed. */
void progress_flush(Progress *progress);

/* Daily puzzles solved in a row without hints, up to `today` or the day before. */
int32_t progress_streak(const Progress *progress, int32_t today);

#endif
