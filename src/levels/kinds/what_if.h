/* A board on the side, where the player moves for both sides. Nothing is judged, kept or counted.
 */
#ifndef PARITY_LEVELS_KINDS_WHAT_IF_H
#define PARITY_LEVELS_KINDS_WHAT_IF_H

#include "levels/level_kind.h"

/* From the position that stands in `real`. */
Round what_if_round(const Round *real);

#endif
