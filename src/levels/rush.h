/* Rush: puzzles that get harder, until the time is up or three have been missed. */
#ifndef PARITY_LEVELS_RUSH_H
#define PARITY_LEVELS_RUSH_H

#include "levels/level.h"

enum { RUSH_SECONDS = 180, RUSH_MISTAKES = 3 };

typedef struct {
    bool timed;
    double began; /* by clock_seconds, at the first move; 0 before it */
    uint64_t seed;
    int32_t day; /* on which it was opened */
    int32_t solved, mistakes;
    Puzzle missed[RUSH_MISTAKES];
} Rush;

Puzzle rush_puzzle(const Rush *rush, GameList games);

/* Counts the current puzzle, and so moves on to the next. */
void rush_count(Rush *rush, GameList games, bool solved);

double rush_seconds_left(const Rush *rush, double now);
bool rush_is_over(const Rush *rush, double now);

/* Call as the score grows, so that it is safe however the program ends. */
void rush_record(const Rush *rush, Progress *progress);

#endif
