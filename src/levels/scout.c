#include "levels/scout.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/work.h"

#include <stdlib.h>

typedef struct {
    Wanted wanted;
    int32_t number; /* the next to look at, or the one that is ready */
    bool ready;
} Search;

typedef struct {
    uint64_t seed;
    Search *searches;
    int32_t count, capacity;
} Scout;

static void empty_scout(void *scout) {
    free(((Scout *)scout)->searches);
}

static Search *search_for(Profile *profile, Wanted wanted) {
    static const char owner = 0;
    Scout *scout = pockets_get(&profile->pockets, &owner, sizeof(Scout), empty_scout);
    for (int32_t i = 0; i < scout->count; i++) {
        const Wanted *known = &scout->searches[i].wanted;
        if (known->type == wanted.type && known->grade == wanted.grade &&
            known->idea == wanted.idea) {
            return &scout->searches[i];
        }
    }
    scout->seed = scout->count == 0 ? profile_take_seed(profile) : scout->seed;
    const uint64_t game = (uint8_t)wanted.type->name[0];
    const uint64_t stream = game << 16 | (uint64_t)wanted.idea << 8 | (uint64_t)wanted.grade;
    Random random = random_stream(scout->seed, stream);
    scout->searches = grow(scout->searches, &scout->capacity, scout->count + 1, sizeof(Search));
    scout->searches[scout->count] =
        (Search){wanted, .number = random_below(&random, SCOUTED_NUMBERS)};
    return &scout->searches[scout->count++];
}

static Graded puzzle_of(const Search *search) {
    return (Graded){search->wanted.type, search->wanted.grade, search->number};
}

static bool suits(const Profile *profile, const Search *search) {
    const Wanted *wanted = &search->wanted;
    const Grading *grading = wanted->type->grading;
    const uint64_t number = (uint64_t)search->number;
    return (wanted->idea == 0 ||
            wanted->idea ==
                grade_idea_for(grading->grades, grading->idea_count, wanted->grade, number)) &&
           grading->is_choice(wanted->grade, number) &&
           tries_find(&profile->progress.tries, graded_name(puzzle_of(search))) == NULL;
}

static void move_on(Search *search) {
    search->number = (search->number + 1) % (PUZZLE_NUMBER_MOST + 1);
    search->ready = false;
}

static void look_at_one(const Profile *profile, Search *search) {
    search->ready = suits(profile, search);
    if (!search->ready) {
        move_on(search);
    }
}

bool scout_ahead(Profile *profile, Wanted wanted) {
    static const double moment = 0.005;
    Search *search = search_for(profile, wanted);
    if (search->ready) {
        return false;
    }
    for (const double end = clock_seconds() + moment; !search->ready && clock_seconds() < end;) {
        look_at_one(profile, search);
    }
    return true;
}

Graded scout_take(Profile *profile, Wanted wanted) {
    Search *search = search_for(profile, wanted);
    while (!search->ready && work_goes_on(0, 0)) {
        look_at_one(profile, search);
    }
    const Graded puzzle = puzzle_of(search);
    move_on(search);
    return puzzle;
}
