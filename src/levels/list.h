/* The kinds of level that are found by a name, claim an unfinished game or have parting words. */
#ifndef PARITY_LEVELS_LIST_H
#define PARITY_LEVELS_LIST_H

#include "levels/level_kind.h"

extern const KindList all_level_kinds;

#endif
