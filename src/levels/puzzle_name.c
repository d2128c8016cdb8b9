#include "levels/puzzle_name.h"

#include "base/clock.h"
#include "base/memory.h"

#include <string.h>

/* 2026-12-25. Names with a date up to then were released with the puzzles of the classic games. */
enum { LAST_CLASSIC_DAY = 20812 };

bool puzzle_of_kind(GameList games, int32_t index, Puzzle *puzzle) {
    for (int32_t i = 0; i < games.count; index -= games.types[i++]->puzzle_count) {
        if (index < games.types[i]->puzzle_count) {
            *puzzle = (Puzzle){games.types[i], &games.types[i]->puzzles[index], 1, 1};
            return true;
        }
    }
    return false;
}

Phrase puzzle_name(Puzzle puzzle) {
    return puzzle.kind == NULL
               ? ""
               : phrase("%s-%d-%d", puzzle.kind->name, puzzle.difficulty, puzzle.number);
}

Puzzle puzzle_featured(GameList games, int32_t turn) {
    /* Fixed, since a date must keep its puzzle however many games are added. */
    static const char *const featured[] = {"chase", "maze"};
    Puzzle puzzle;
    for (int32_t i = 0; puzzle_of_kind(games, i, &puzzle); i++) {
        if (strcmp(puzzle.kind->name, featured[turn % COUNT_OF(featured)]) == 0) {
            return puzzle;
        }
    }
    return (Puzzle){0};
}

Puzzle puzzle_of_day(GameList games, int32_t day) {
    static const int32_t from_thursday[] = {2, 2, 3, 3, 1, 1, 2};
    Puzzle puzzle = puzzle_featured(games, day);
    puzzle.difficulty = from_thursday[day % COUNT_OF(from_thursday)];
    puzzle.number = FIRST_DAILY_NUMBER + day;
    return puzzle;
}

bool puzzle_date_names_it(int32_t day) {
    return day > LAST_CLASSIC_DAY;
}

static Phrase classic_of_day(int32_t day) {
    static const char *const kinds[] = {"trap", "repair", "break", "hold"};
    return phrase("%s-%d-%d", kinds[day % COUNT_OF(kinds)], 2 + day / COUNT_OF(kinds) % 2,
                  FIRST_DAILY_NUMBER + day);
}

/* Returns the text up to the next hyphen, and moves past that. */
static Phrase take_part(Phrase *rest) {
    const size_t length = strcspn(*rest, "-");
    Phrase part = phrase("%.*s", (int)length, *rest);
    *rest += length + ((*rest)[length] == '-');
    return part;
}

bool puzzle_parse(GameList games, const char *name, Puzzle *puzzle, Phrase *error) {
    Phrase rest = name;
    Phrase kind = take_part(&rest);
    int32_t day = clock_today();
    if (same_word(name, "daily") || (same_word(kind, "daily") && day_parse(rest, &day))) {
        rest = *rest != '\0' && !puzzle_date_names_it(day) ? classic_of_day(day)
                                                           : puzzle_name(puzzle_of_day(games, day));
        kind = take_part(&rest);
    }
    int64_t difficulty = 0;
    int64_t number = 0;
    const bool numbered =
        number_parse(take_part(&rest), (Range){N_("a level"), 1, DIFFICULTIES}, &difficulty,
                     NULL) &&
        number_parse(rest, (Range){N_("a number"), 0, PUZZLE_NUMBER_MOST}, &number, NULL);
    Text kinds = {0};
    for (int32_t i = 0; puzzle_of_kind(games, i, puzzle); i++) {
        if (numbered && same_word(kind, puzzle->kind->name)) {
            puzzle->difficulty = (int32_t)difficulty;
            puzzle->number = (int32_t)number;
            text_free(&kinds);
            return true;
        }
        text_add_item(&kinds, ", ", puzzle->kind->name);
    }
    return fail(error,
                "unknown puzzle %s; expected KIND-LEVEL-NUMBER such as trap-2-481 (%s; 1 to %d; up "
                "to %d), daily or daily-2026-12-25",
                quoted(name), text_to_phrase(&kinds), DIFFICULTIES, PUZZLE_NUMBER_MOST);
}
