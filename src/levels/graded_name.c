#include "levels/graded_name.h"

#include <string.h>

static const Grading *grading_of_variant(const GameType *type) {
    return type->variant != NULL ? type->variant->grading : NULL;
}

const Grading *grading_at(GameList games, int32_t index) {
    for (int32_t i = 0; i < games.count; i++) {
        if (games.types[i]->grading != NULL && index-- == 0) {
            return games.types[i]->grading;
        }
        if (grading_of_variant(games.types[i]) != NULL && index-- == 0) {
            return grading_of_variant(games.types[i]);
        }
    }
    return NULL;
}

const Grading *grading_in_turn(GameList games, int32_t turn) {
    int32_t index = 0;
    while (grading_at(games, index) != NULL &&
           grading_at(games, index)->daily_turn != 1 + turn % DAILY_TURNS) {
        index++;
    }
    return grading_at(games, index);
}

const GameType *grading_game(GameList games, const Grading *grading) {
    const GameType *const *type = games.types;
    while ((*type)->grading != grading && grading_of_variant(*type) != grading) {
        type++;
    }
    return *type;
}

Phrase graded_name(GradedPuzzle puzzle) {
    return phrase("%s-g%d-%d", puzzle.grading->name, puzzle.grade, puzzle.number);
}

/* `rest` is "GRADE-NUMBER". */
static bool parse_numbers(const char *rest, GradedPuzzle *puzzle) {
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

bool graded_parse(GameList games, const char *name, GradedPuzzle *puzzle, Phrase *error) {
    for (int32_t i = 0; (puzzle->grading = grading_at(games, i)) != NULL; i++) {
        Phrase prefix = phrase("%s-g", puzzle->grading->name);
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
