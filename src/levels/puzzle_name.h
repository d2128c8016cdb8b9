/* A puzzle is made from its name alone: "trap-2-481" gives its kind, difficulty and seed. */
#ifndef PARITY_LEVELS_PUZZLE_NAME_H
#define PARITY_LEVELS_PUZZLE_NAME_H

#include "table/game_type.h"

enum { DIFFICULTIES = 3, FIRST_DAILY_NUMBER = 1000000, PUZZLE_NUMBER_MOST = 9999999 };

typedef struct {
    const GameType *type;
    const PuzzleKind *kind;
    int32_t difficulty; /* from 1; the player knows it as the level */
    int32_t number;
} Puzzle;

/* The first puzzle of kind `index`, counted through all the games. False past the last. */
bool puzzle_of_kind(GameList games, int32_t index, Puzzle *puzzle);

/* The kinds of the daily puzzle and of rush, which take turns. No kind if there is none. */
Puzzle puzzle_featured(GameList games, int32_t turn);

Phrase puzzle_name(Puzzle puzzle);
Puzzle puzzle_of_day(GameList games, int32_t day);

/* False for the days whose dated names were released with other puzzles than puzzle_of_day's. */
bool puzzle_date_names_it(int32_t day);

/* Also takes "daily", which is today's, and "daily-2026-12-25". */
bool puzzle_parse(GameList games, const char *name, Puzzle *puzzle, Phrase *error);

#endif
