/*
 * An author's play of his own level. It is judged like any other, but nothing is kept or counted.
 */
#ifndef PARITY_LEVELS_KINDS_TRYOUT_H
#define PARITY_LEVELS_KINDS_TRYOUT_H

#include "levels/level_kind.h"
#include "model/design.h"

/* The drawing must be legal. */
Level tryout_level(Profile *profile, const LevelDesign *design);

#endif
