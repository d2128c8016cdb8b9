/* Rush: puzzles that get harder, until the time is up or three have been missed. */
#ifndef PARITY_LEVELS_KINDS_RUSH_H
#define PARITY_LEVELS_KINDS_RUSH_H

#include "levels/graded_name.h"
#include "levels/level_kind.h"

enum { RUSH_SECONDS = 180, RUSH_MISTAKES = 3 };

typedef struct {
    uint64_t seed;
    int32_t day; /* on which it was opened */
    int32_t solved, mistakes;
    GradedPuzzle missed[RUSH_MISTAKES];
    /* In the profile's seconds. Line mode has no clock, so all stay zero there. */
    bool is_running; /* from the first move on */
    double began;
    double next_due; /* once the puzzle being played is solved or missed; 0 while it is open */
} Rush;

/* Starts a new rush, and names its first puzzle. */
Level rush_start(Profile *profile);

/* The one that is on, or else the last of this run. All zero if there has been none. */
const Rush *rush_latest(Profile *profile);

/* To paste to a friend: the command for the same puzzles, then the result. "" if there is none. */
Phrase rush_share(Profile *profile);

/* The one that follows those that it has counted. */
GradedPuzzle rush_puzzle(const Rush *rush, GameList games);

#endif
