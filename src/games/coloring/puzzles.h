/* The puzzles: trapping Bob, and repairing his slip. */
#ifndef PARITY_GAMES_COLORING_PUZZLES_H
#define PARITY_GAMES_COLORING_PUZZLES_H

#include "table/game_type.h"

enum { COLORING_PUZZLES = 2 };
extern const PuzzleKind coloring_puzzles[COLORING_PUZZLES];

#endif
