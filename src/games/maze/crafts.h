/* Maps and pawn endings in the editor and in codes. */
#ifndef PARITY_GAMES_MAZE_CRAFTS_H
#define PARITY_GAMES_MAZE_CRAFTS_H

#include "table/craft.h"

enum { MAZE_CRAFTS = 2 };
extern const Craft *const maze_crafts[MAZE_CRAFTS];

#endif
