/* A graded puzzle that is opened by its name. It gives stars, and moves no grade. */
#ifndef PARITY_LEVELS_KINDS_GRADED_PUZZLE_H
#define PARITY_LEVELS_KINDS_GRADED_PUZZLE_H

#include "levels/level_kind.h"

extern const LevelKind graded_puzzle_kind;

#endif
