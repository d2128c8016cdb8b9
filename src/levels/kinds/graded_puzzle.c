#include "levels/kinds/graded_puzzle.h"

#include "levels/coached.h"
#include "levels/half_done.h"
#include "levels/kinds/puzzle.h"
#include "levels/scout.h"
#include "levels/stars.h"

static Level level_of(Graded puzzle) {
    return (Level){&graded_puzzle_kind, .name = lasting(graded_name(puzzle))};
}

static bool find(Profile *profile, const char *name, Level *level, Phrase *error) {
    Graded puzzle;
    if (!graded_parse(profile->store.games, name, &puzzle, error)) {
        return false;
    }
    *level = level_of(puzzle);
    return true;
}

static Wanted another_like(const Round *round) {
    Graded puzzle;
    graded_parse(round->profile->store.games, round->level.name, &puzzle, NULL);
    return (Wanted){puzzle.type, .grade = puzzle.grade};
}

static bool next(const Round *round, Level *level) {
    *level = level_of(scout_take(round->profile, another_like(round)));
    return true;
}

static bool prepare(const Round *round) {
    return scout_ahead(round->profile, another_like(round));
}

const LevelKind graded_puzzle_kind = {
    .rules = &coached_rules,
    .find = find,
    .open = graded_open,
    .begin = half_done_resume,
    .credit = coached_credit,
    .stars = puzzle_stars,
    .award = puzzle_award,
    .next = next,
    .next_label = N_("next puzzle"),
    .skip = next,
    .prepare = prepare,
    .tell_result = stars_tell,
};
