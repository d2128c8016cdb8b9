/* A rung of the ladder: a whole game of the campaign, against an opponent who slips. */
#ifndef PARITY_LEVELS_KINDS_RUNG_H
#define PARITY_LEVELS_KINDS_RUNG_H

#include "levels/level_kind.h"

/* What the name of each starts with. Its number follows. */
#define RUNG_PREFIX "rung-"

extern const LevelKind rung_kind;

#endif
