#include "levels/puzzle_search.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/work.h"
#include "levels/ideas.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    PuzzleRequest wanted;
    int32_t number; /* the next to look at, or the one that is ready */
    bool ready;
} Search;

typedef struct {
    uint64_t seed;
    Search *searches;
    int32_t count, capacity;
} Searches;

static void empty_searches(void *searches) {
    free(((Searches *)searches)->searches);
}

static Search *search_for(Profile *profile, PuzzleRequest wanted) {
    static const char owner = 0;
    Searches *searches = run_memory_get(&profile->memory, &owner, sizeof(Searches), empty_searches);
    for (int32_t i = 0; i < searches->count; i++) {
        const PuzzleRequest *known = &searches->searches[i].wanted;
        if (known->grading == wanted.grading && known->grade == wanted.grade &&
            known->idea == wanted.idea && known->names_idea == wanted.names_idea) {
            return &searches->searches[i];
        }
    }
    searches->seed = searches->count == 0 ? profile_take_seed(profile) : searches->seed;
    const uint64_t game = (uint8_t)wanted.grading->name[0];
    const uint64_t stream = game << 16 | (uint64_t)wanted.idea << 8 | (uint64_t)wanted.grade;
    Random random = random_stream(searches->seed, stream);
    searches->searches =
        grow(searches->searches, &searches->capacity, searches->count + 1, sizeof(Search));
    searches->searches[searches->count] =
        (Search){wanted, .number = random_below(&random, SEARCH_STARTS_BELOW)};
    return &searches->searches[searches->count++];
}

static GradedPuzzle puzzle_of(const Search *search) {
    return (GradedPuzzle){search->wanted.grading, search->wanted.grade, search->number};
}

static bool shows_idea(const Profile *profile, const Search *search) {
    const PuzzleRequest *wanted = &search->wanted;
    Setup setup = setup_of_best_players(grading_game(profile->store.games, wanted->grading));
    setup.seed = (uint64_t)search->number; /* so the computer plays as it will in the puzzle */
    Game game = game_new(&setup, wanted->grading->make(wanted->grade, (uint64_t)search->number));
    const bool shows =
        strstr(idea_names_ahead(&game), wanted->grading->ideas[wanted->idea].name) != NULL;
    game_free(&game);
    return shows;
}

static bool suits(const Profile *profile, const Search *search) {
    const PuzzleRequest *wanted = &search->wanted;
    const Grading *grading = wanted->grading;
    const uint64_t number = (uint64_t)search->number;
    return (wanted->idea == 0 ||
            wanted->idea ==
                grade_idea_for(grading->grades, grading->idea_count, wanted->grade, number)) &&
           grading->is_flawless(wanted->grade, number) &&
           (!wanted->names_idea || shows_idea(profile, search)) &&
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

bool puzzle_search_ahead(Profile *profile, PuzzleRequest wanted) {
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

GradedPuzzle puzzle_search_take(Profile *profile, PuzzleRequest wanted) {
    Search *search = search_for(profile, wanted);
    while (!search->ready && work_goes_on(0, 0)) {
        look_at_one(profile, search);
    }
    const GradedPuzzle puzzle = puzzle_of(search);
    move_on(search);
    return puzzle;
}
