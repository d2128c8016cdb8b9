/*
 * A fixed board to be solved for stars: a lesson, a generated puzzle, or a level from a file. All
 * that tells them apart is in their Level.
 */
#ifndef PARITY_LEVELS_KINDS_PUZZLE_H
#define PARITY_LEVELS_KINDS_PUZZLE_H

#include "levels/level_kind.h"

extern const LevelKind puzzle_kind;

/* One that counts among the puzzles solved. It takes a copy of `name`. */
Level puzzle_level(const char *name, bool (*open)(Round *round, Phrase *error),
                   const Series *series);

/* For an `open` that generates its board. The title is "Puzzle" and the level's name. */
void puzzle_set_up(Round *round, const GameType *type, Side solver, int32_t seed,
                   PuzzleBoard board);

/* For stars or not. */
bool puzzle_is_solved(const Progress *progress, const char *name);

#endif
