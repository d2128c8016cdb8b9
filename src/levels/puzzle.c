#include "levels/puzzle.h"

#include "base/clock.h"
#include "base/memory.h"

#include <string.h>

enum { FIRST_DAILY_NUMBER = 1000000 };

bool puzzle_of_kind(GameList games, int32_t index, Puzzle *puzzle) {
    for (int32_t i = 0; i < games.count; index -= games.types[i++]->puzzle_count) {
        if (index < games.types[i]->puzzle_count) {
            *puzzle = (Puzzle){games.types[i], &games.types[i]->puzzles[index], 1, 1};
            return true;
        }
    }
    return false;
}

const char *puzzle_name(Puzzle puzzle) {
    return phrase("%s-%d-%d", puzzle.kind->name, puzzle.level, puzzle.number);
}

const char *puzzle_of_day(int32_t day) {
    static const char *const kinds[] = {"trap", "repair", "break", "hold"};
    return phrase("%s-%d-%d", kinds[day % COUNT_OF(kinds)], 2 + day / COUNT_OF(kinds) % 2,
                  FIRST_DAILY_NUMBER + day);
}

/* Returns the text up to the next hyphen, and moves past that. */
static const char *take_part(const char **rest) {
    const size_t length = strcspn(*rest, "-");
    const char *part = phrase("%.*s", (int)length, *rest);
    *rest += length + ((*rest)[length] == '-');
    return part;
}

bool puzzle_parse(GameList games, const char *name, Puzzle *puzzle, const char **error) {
    const char *rest = name;
    const char *kind = take_part(&rest);
    int32_t day = clock_today();
    if (same_word(name, "daily") || (same_word(kind, "daily") && day_parse(rest, &day))) {
        rest = puzzle_of_day(day);
        kind = take_part(&rest);
    }
    int64_t level = 0;
    int64_t number = 0;
    const bool numbered =
        number_parse(take_part(&rest), (Range){"a level", 1, LEVELS}, &level, NULL) &&
        number_parse(rest, (Range){"a number", 0, PUZZLE_NUMBER_MOST}, &number, NULL);
    const char *kinds = "";
    for (int32_t i = 0; puzzle_of_kind(games, i, puzzle); i++) {
        if (numbered && same_word(kind, puzzle->kind->name)) {
            puzzle->level = (int32_t)level;
            puzzle->number = (int32_t)number;
            return true;
        }
        phrase_add(&kinds, "%s%s", i > 0 ? ", " : "", puzzle->kind->name);
    }
    return fail(error,
                "unknown puzzle %s; expected KIND-LEVEL-NUMBER such as trap-2-481 (%s; 1 to %d; up "
                "to %d), daily or daily-2026-12-25",
                quoted(name), kinds, LEVELS, PUZZLE_NUMBER_MOST);
}
