/* A puzzle: a coached level that a game generates from its name. */
#ifndef PARITY_LEVELS_KINDS_PUZZLE_H
#define PARITY_LEVELS_KINDS_PUZZLE_H

#include "levels/level_kind.h"
#include "levels/puzzle_name.h"

extern const LevelKind puzzle_kind;

Level puzzle_level(Puzzle puzzle);

/* The first from this one on, by number, that has no star. */
Level puzzle_unsolved(const Profile *profile, Puzzle from);

/* For the `open` of a kind that plays a puzzle under a name of its own. */
void puzzle_set_up(Round *round, Puzzle puzzle);

/* For other kinds whose levels are named as puzzles are. */
bool puzzle_open(Round *round, Phrase *error);
void puzzle_credit(Round *round);
Credit puzzle_stars(const Profile *profile, const Level *level);
bool puzzle_next(const Round *round, Level *level);

#endif
