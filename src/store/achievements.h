/* A set of things that the player has achieved, by their names. */
#ifndef PARITY_STORE_ACHIEVEMENTS_H
#define PARITY_STORE_ACHIEVEMENTS_H

#include "base/text.h"

/* A set of stars. */
typedef uint8_t StarSet;
enum {
    STAR_WON = 1,
    STAR_UNAIDED = 2,
    STAR_FASTEST = 4,
    STARS = 3,
    FIRST_TWO_STARS = STAR_WON | STAR_UNAIDED,
    ALL_THREE_STARS = FIRST_TWO_STARS | STAR_FASTEST
};

static inline int32_t star_count(StarSet credit) {
    return __builtin_popcount(credit);
}

typedef struct {
    char *name;
    const char *idea; /* of a miss; otherwise empty */
    StarSet credit;
    int32_t count; /* from 1 */
} Achievement;

/* In the order in which they came, with a hash index. Starts as {0}. */
typedef struct {
    Achievement *items;
    int32_t count, capacity;
    int32_t *slots; /* each an index plus 1, or 0; a power of two of them */
    int32_t slot_count;
} Achievements;

/* One that is there already gets the stars of both, and the higher count. */
void achievements_include(Achievements *all, const char *name, const char *idea, StarSet credit,
                          int32_t count);

/* Its index, or -1. */
int32_t achievements_index(const Achievements *all, const char *name, const char *idea);

/* All zero if there is none. */
Achievement achievements_find(const Achievements *all, const char *name, const char *idea);

/* Leaves the set empty. */
void achievements_free(Achievements *all);

#endif
