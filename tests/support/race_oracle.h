/*
 * Races by the rules alone: one plain queue of the positions that the king to move wins or loses,
 * from the ends of the game backwards. It reads nothing of a map but its marks.
 */
#ifndef PARITY_TESTS_RACE_ORACLE_H
#define PARITY_TESTS_RACE_ORACLE_H

#include "engine/maze/rules.h"

typedef struct RaceOracle RaceOracle;

/* It is a draw as soon as one of the `barred` positions stands. */
RaceOracle *race_oracle_new(const Maze *maze, const Kings *barred, int32_t count);
void race_oracle_free(RaceOracle *oracle);

/* Whether the kings can stand so. */
bool race_oracle_allows(const RaceOracle *oracle, const Kings *kings);

typedef struct {
    MazeWinner winner;
    int32_t moves; /* the winner's; -1 in a draw */
} RaceValue;

/* The king to move must not be on his flag. */
RaceValue race_oracle_value(const RaceOracle *oracle, const Kings *kings);

/* The steps that this king needs to a flag, alone on the map; -1 if he has no way. */
int32_t race_oracle_walk(const RaceOracle *oracle, King king, Square from);

#endif
