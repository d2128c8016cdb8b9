/* A rung of the ladder: a whole game of the campaign, against an opponent who slips. */
#ifndef PARITY_LEVELS_KINDS_RUNG_H
#define PARITY_LEVELS_KINDS_RUNG_H

#include "levels/level_kind.h"

extern const LevelKind rung_kind;

#endif
