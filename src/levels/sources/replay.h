/* The shipped replays as a series, in which each leads to the next. */
#ifndef PARITY_LEVELS_SOURCES_REPLAY_H
#define PARITY_LEVELS_SOURCES_REPLAY_H

#include "levels/level_kind.h"

/* By the name that `parity replay` lists. */
Level replay_level(const char *name);

#endif
