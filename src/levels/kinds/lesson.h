/* A lesson: a coached level of the campaign, from a file. */
#ifndef PARITY_LEVELS_KINDS_LESSON_H
#define PARITY_LEVELS_KINDS_LESSON_H

#include "levels/level_kind.h"

extern const LevelKind lesson_kind;

#endif
