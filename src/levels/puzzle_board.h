/* Putting a generated board on the table. */
#ifndef PARITY_LEVELS_PUZZLE_BOARD_H
#define PARITY_LEVELS_PUZZLE_BOARD_H

#include "levels/level_kind.h"

/* For a kind's `open`. The title is "Puzzle" and the level's name. */
void puzzle_board_set_up(Round *round, const GameType *type, Side solver, int32_t seed,
                         PuzzleBoard board);

#endif
