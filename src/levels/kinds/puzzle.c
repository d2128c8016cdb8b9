#include "levels/kinds/puzzle.h"

#include "levels/coached.h"
#include "levels/half_done.h"
#include "levels/puzzle_board.h"
#include "levels/stars.h"

Level puzzle_level(Puzzle puzzle) {
    return (Level){&puzzle_kind, .name = lasting(puzzle_name(puzzle))};
}

bool puzzle_is_solved(const Progress *progress, const char *name) {
    return progress_of(progress, ACHIEVED_PUZZLE, name) != 0 ||
           progress_of(progress, ACHIEVED_FINISH, name) != 0;
}

Level puzzle_unsolved(const Profile *profile, Puzzle from) {
    while (puzzle_is_solved(&profile->progress, puzzle_name(from))) {
        from.number++;
    }
    return puzzle_level(from);
}

static bool find(Profile *profile, const char *name, Level *level, Phrase *error) {
    Puzzle puzzle;
    if (!puzzle_parse(profile->store.games, name, &puzzle, error)) {
        return false;
    }
    *level = puzzle_level(puzzle);
    return true;
}

bool puzzle_open(Round *round, Phrase *error) {
    Puzzle puzzle;
    if (!puzzle_parse(round->profile->store.games, round->level.name, &puzzle, error)) {
        return false;
    }
    puzzle_board_set_up(round, puzzle.type, puzzle.kind->solver, puzzle.number,
                        puzzle.kind->make(puzzle.difficulty, puzzle.number, round->attempt.stage));
    return true;
}

void puzzle_award(Profile *profile, const Level *level, Credit credit) {
    progress_add(&profile->progress, ACHIEVED_PUZZLE, level->name, credit);
}

Credit puzzle_stars(const Profile *profile, const Level *level) {
    return progress_of(&profile->progress, ACHIEVED_PUZZLE, level->name);
}

/* The lowest unsolved one of its kind and level; past this one if it has not just been solved. */
bool puzzle_next(const Round *round, Level *level) {
    Puzzle puzzle;
    if (!puzzle_parse(round->profile->store.games, round->level.name, &puzzle, NULL)) {
        return false;
    }
    puzzle.number = !round->credited && puzzle.number < PUZZLE_NUMBER_MOST ? puzzle.number + 1 : 1;
    *level = puzzle_unsolved(round->profile, puzzle);
    return true;
}

const LevelKind puzzle_kind = {
    .rules = &coached_rules,
    .find = find,
    .open = puzzle_open,
    .begin = half_done_resume,
    .credit = coached_credit,
    .award = puzzle_award,
    .stars = puzzle_stars,
    .next = puzzle_next,
    .next_label = N_("next puzzle"),
    .skip = puzzle_next,
    .tell_result = stars_tell,
};
