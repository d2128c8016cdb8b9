/* The boards of Mazes that have rules of their own: races and pawn endings. */
#ifndef PARITY_GAMES_MAZE_VARIANTS_H
#define PARITY_GAMES_MAZE_VARIANTS_H

#include "engine/maze/rules.h"
#include "model/game_type.h"

extern const Variant race_variant, pawn_variant;

/* NULL for a plain maze. */
const Variant *maze_variant_of(const MazeStart *start);

#endif
