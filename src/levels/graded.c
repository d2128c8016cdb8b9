#include "levels/graded.h"

#include "levels/puzzle_board.h"
#include "levels/puzzle_name.h"

#include <string.h>

const GameType *graded_game(GameList games, int32_t index) {
    for (int32_t i = 0; i < games.count; i++) {
        if (games.types[i]->grading != NULL && index-- == 0) {
            return games.types[i];
        }
    }
    return NULL;
}

Phrase graded_name(Graded puzzle) {
    return phrase("%s-g%d-%d", puzzle.type->name, puzzle.grade, puzzle.number);
}

/* `rest` is "GRADE-NUMBER". */
static bool parse_numbers(const char *rest, Graded *puzzle) {
    const size_t length = strcspn(rest, "-");
    int64_t grade = 0;
    int64_t number = 0;
    const bool valid = rest[length] == '-' &&
                       number_parse(phrase("%.*s", (int)length, rest),
                                    (Range){N_("a grade"), 1, GRADES}, &grade, NULL) &&
                       number_parse(rest + length + 1,
                                    (Range){N_("a number"), 0, PUZZLE_NUMBER_MOST}, &number, NULL);
    puzzle->grade = (int32_t)grade;
    puzzle->number = (int32_t)number;
    return valid;
}

bool graded_parse(GameList games, const char *name, Graded *puzzle, Phrase *error) {
    for (int32_t i = 0; (puzzle->type = graded_game(games, i)) != NULL; i++) {
        Phrase prefix = phrase("%s-g", puzzle->type->name);
        if (same_word(phrase("%.*s", (int)strlen(prefix), name), prefix)) {
            return parse_numbers(name + strlen(prefix), puzzle) ||
                   fail(error,
                        "unknown puzzle %s; expected %sGRADE-NUMBER such as %s7-481 (1 to %d; up "
                        "to %d)",
                        quoted(name), prefix, prefix, GRADES, PUZZLE_NUMBER_MOST);
        }
    }
    return false;
}

void graded_set_up(Round *round, Graded puzzle) {
    const Grading *grading = puzzle.type->grading;
    const PuzzleBoard board = {grading->make(puzzle.grade, (uint64_t)puzzle.number), .task = ""};
    puzzle_board_set_up(round, puzzle.type, SIDE_FIRST, puzzle.number, board);
}

bool graded_open(Round *round, Phrase *error) {
    Graded puzzle;
    if (!graded_parse(round->profile->store.games, round->level.name, &puzzle, error)) {
        return false;
    }
    graded_set_up(round, puzzle);
    return true;
}
