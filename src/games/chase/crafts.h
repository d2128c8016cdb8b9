/* Chase boards in the editor and in codes. */
#ifndef PARITY_GAMES_CHASE_CRAFTS_H
#define PARITY_GAMES_CHASE_CRAFTS_H

#include "table/craft.h"

enum { CHASE_CRAFTS = 1 };
extern const Craft *const chase_crafts[CHASE_CRAFTS];

#endif
