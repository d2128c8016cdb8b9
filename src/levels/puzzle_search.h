/*
 * Finds flawless graded puzzles that the player has not met. The search can be done ahead, while he
 * thinks, and gives the same puzzles whether or not it is.
 *
 * A puzzle is flawless if its number's very first board meets all demands, so it is quick to make.
 * The generators go by rough ideas, which must stay so that names keep their boards. So a puzzle
 * whose idea is named to the player is checked against the true one. Of 12 made for Run at each
 * grade, none above grade 2 was one, so its practice goes no higher.
 */
#ifndef PARITY_LEVELS_PUZZLE_SEARCH_H
#define PARITY_LEVELS_PUZZLE_SEARCH_H

#include "levels/graded_name.h"

/* A search starts below this, so that names stay short. */
enum { SEARCH_STARTS_BELOW = 100000 };

typedef struct {
    const Grading *grading;
    int32_t grade;
    int32_t idea;    /* which must have that grade; or 0 for any */
    bool names_idea; /* to the player, so it has to be true of the puzzle */
} PuzzleRequest;

/* Searches for a few milliseconds. False if there was no need, since one is ready. */
bool puzzle_search_ahead(Profile *profile, PuzzleRequest wanted);

/* If the player stops the search, this gives any puzzle of that grade. */
GradedPuzzle puzzle_search_take(Profile *profile, PuzzleRequest wanted);

#endif
