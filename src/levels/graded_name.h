/* A graded puzzle is made from its name alone: "maze-g7-481" gives its game, grade and number. */
#ifndef PARITY_LEVELS_GRADED_NAME_H
#define PARITY_LEVELS_GRADED_NAME_H

#include "levels/level_kind.h"

enum { FIRST_DAILY_NUMBER = 1000000, PUZZLE_NUMBER_MOST = 9999999 };

typedef struct {
    const Grading *grading;
    int32_t grade, number;
} GradedPuzzle;

/* Of all that the games and their variants have; NULL past the last. */
const Grading *grading_at(GameList games, int32_t index);

/* Those that the daily puzzle and a rush take by turns. NULL if the list lacks that one. */
const Grading *grading_in_turn(GameList games, int32_t turn);

/* The game that it belongs to, which must be in the list. */
const GameType *grading_game(GameList games, const Grading *grading);

Phrase graded_name(GradedPuzzle puzzle);

/* It sets `error` only for a name that starts as those of graded puzzles do. */
bool graded_parse(GameList games, const char *name, GradedPuzzle *puzzle, Phrase *error);

#endif
