/* A board on the side, where the player moves for both sides. Nothing is kept or counted. */
#ifndef PARITY_LEVELS_KINDS_WHAT_IF_H
#define PARITY_LEVELS_KINDS_WHAT_IF_H

#include "levels/level_kind.h"

/* It is shown only on a board that is opened from an explanation. */
typedef enum { VERDICT_HIDDEN, VERDICT_SHOWN } WhatIfVerdict;

/* From the position that stands in `real`; or if that ends the game, from its start. */
Round what_if_round(const Round *real, WhatIfVerdict verdict);

#endif
