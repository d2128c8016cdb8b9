#include "levels/sources/graded.h"

#include "levels/kinds/puzzle.h"
#include "levels/puzzle_search.h"

void graded_set_up(Round *round, GradedPuzzle puzzle) {
    const Grading *grading = puzzle.grading;
    const PuzzleBoard board = {grading->make(puzzle.grade, (uint64_t)puzzle.number), .task = ""};
    puzzle_set_up(round, grading_game(round->profile->store.games, grading), SIDE_FIRST,
                  puzzle.number, board);
}

bool graded_open(Round *round, Phrase *error) {
    GradedPuzzle puzzle;
    if (!graded_parse(round->profile->store.games, round->level.name, &puzzle, error)) {
        return false;
    }
    graded_set_up(round, puzzle);
    return true;
}

static PuzzleRequest another_like(const Round *round) {
    GradedPuzzle puzzle;
    graded_parse(round->profile->store.games, round->level.name, &puzzle, NULL);
    return (PuzzleRequest){puzzle.grading, .grade = puzzle.grade};
}

static bool next(const Round *round, Level *level) {
    *level = graded_level(puzzle_search_take(round->profile, another_like(round)));
    return true;
}

static bool prepare(const Round *round) {
    return puzzle_search_ahead(round->profile, another_like(round));
}

Level graded_level(GradedPuzzle puzzle) {
    static const Series same_grade = {next, N_("next puzzle"), .skip = next, prepare};
    return puzzle_level(graded_name(puzzle), graded_open, &same_grade);
}

Level graded_level_unmet(Profile *profile, const Grading *grading, int32_t grade) {
    return graded_level(puzzle_search_take(profile, (PuzzleRequest){grading, .grade = grade}));
}

bool graded_find(Profile *profile, const char *name, Level *level, Phrase *error) {
    GradedPuzzle puzzle;
    if (!graded_parse(profile->store.games, name, &puzzle, error)) {
        return false;
    }
    *level = graded_level(puzzle);
    return true;
}
