/* A puzzle: a coached level that a game generates from its name. */
#ifndef PARITY_LEVELS_KINDS_PUZZLE_H
#define PARITY_LEVELS_KINDS_PUZZLE_H

#include "levels/level_kind.h"
#include "levels/puzzle_name.h"

extern const LevelKind puzzle_kind;

Level puzzle_level(Puzzle puzzle);

/* For stars or not. */
bool puzzle_is_solved(const Progress *progress, const char *name);

/* The first unsolved one from this one on, by number. */
Level puzzle_unsolved(const Profile *profile, Puzzle from);

/* For other kinds whose levels are named as puzzles are. */
bool puzzle_open(Round *round, Phrase *error);
void puzzle_award(Profile *profile, const Level *level, Credit credit);
Credit puzzle_stars(const Profile *profile, const Level *level);
bool puzzle_next(const Round *round, Level *level);

#endif
