/* A graded puzzle is made from its name alone: "maze-g7-481" gives its game, grade and number. */
#ifndef PARITY_LEVELS_GRADED_H
#define PARITY_LEVELS_GRADED_H

#include "levels/level_kind.h"

typedef struct {
    const GameType *type;
    int32_t grade, number;
} Graded;

/* Game `index` of those that have grades, or NULL past the last. */
const GameType *graded_game(GameList games, int32_t index);

Phrase graded_name(Graded puzzle);

/* It sets `error` only for a name that starts as those of graded puzzles do. */
bool graded_parse(GameList games, const char *name, Graded *puzzle, Phrase *error);

void graded_set_up(Round *round, Graded puzzle);

/* A kind's `open`. */
bool graded_open(Round *round, Phrase *error);

#endif
