#include "levels/sources/frozen.h"

#include "levels/graded_name.h"
#include "levels/kinds/puzzle.h"

#include <string.h>

typedef struct {
    const GameType *type;
    const FrozenGenerator *generator;
    int32_t size, number;
} FrozenPuzzle;

static Phrase name_of(FrozenPuzzle puzzle) {
    return phrase("%s-%d-%d", puzzle.generator->name, puzzle.size, puzzle.number);
}

/* Returns the text up to the next hyphen, and moves past that. */
static Phrase take_part(Phrase *rest) {
    const size_t length = strcspn(*rest, "-");
    Phrase part = phrase("%.*s", (int)length, *rest);
    *rest += length + ((*rest)[length] == '-');
    return part;
}

static bool find_generator(GameList games, const char *name, FrozenPuzzle *puzzle) {
    for (int32_t i = 0; i < games.count; i++) {
        const FrozenPuzzles *frozen = games.types[i]->frozen;
        for (int32_t k = 0; frozen != NULL && k < frozen->count; k++) {
            if (same_word(name, frozen->generators[k].name)) {
                *puzzle = (FrozenPuzzle){games.types[i], .generator = &frozen->generators[k]};
                return true;
            }
        }
    }
    return false;
}

static bool parse(GameList games, const char *name, FrozenPuzzle *puzzle, Phrase *error) {
    Phrase rest = name;
    int64_t size = 0;
    int64_t number = 0;
    if (!find_generator(games, take_part(&rest), puzzle)) {
        return false;
    }
    if (!number_parse(take_part(&rest), (Range){N_("a size"), 1, FROZEN_SIZES}, &size, NULL) ||
        !number_parse(rest, (Range){N_("a number"), 0, PUZZLE_NUMBER_MOST}, &number, NULL)) {
        return fail(error, "unknown puzzle %s; expected one such as %s-2-481 (1 to %d; up to %d)",
                    quoted(name), puzzle->generator->name, FROZEN_SIZES, PUZZLE_NUMBER_MOST);
    }
    puzzle->size = (int32_t)size;
    puzzle->number = (int32_t)number;
    return true;
}

int32_t frozen_size_of(GameList games, const char *name) {
    FrozenPuzzle puzzle = {0};
    return parse(games, name, &puzzle, NULL) ? puzzle.size : 1;
}

static bool open_puzzle(Round *round, Phrase *error) {
    FrozenPuzzle puzzle = {0};
    if (!parse(round->profile->store.games, round->level.name, &puzzle, error)) {
        return false;
    }
    puzzle_set_up(round, puzzle.type, puzzle.generator->solver, puzzle.number,
                  puzzle.generator->make(puzzle.size, puzzle.number, round->attempt.stage));
    return true;
}

/* The lowest unsolved one of its generator and size; past this one if it has not just been solved.
 */
static bool next(const Round *round, Level *level) {
    FrozenPuzzle puzzle = {0};
    if (!parse(round->profile->store.games, round->level.name, &puzzle, NULL)) {
        return false;
    }
    puzzle.number = !round->credited && puzzle.number < PUZZLE_NUMBER_MOST ? puzzle.number + 1 : 1;
    while (puzzle_is_solved(&round->profile->progress, name_of(puzzle))) {
        puzzle.number++;
    }
    return frozen_find(round->profile, name_of(puzzle), level, NULL);
}

bool frozen_find(Profile *profile, const char *name, Level *level, Phrase *error) {
    static const Series by_number = {next, N_("next puzzle"), .skip = next};
    FrozenPuzzle puzzle = {0};
    if (!parse(profile->store.games, name, &puzzle, error)) {
        return false;
    }
    *level = puzzle_level(name_of(puzzle), open_puzzle, &by_number);
    return true;
}
