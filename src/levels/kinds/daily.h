/* The daily puzzle: today's puzzle, which also counts for the streak. Its number is its day. */
#ifndef PARITY_LEVELS_KINDS_DAILY_H
#define PARITY_LEVELS_KINDS_DAILY_H

#include "levels/level_kind.h"

extern const LevelKind daily_kind;

Level daily_level(const Profile *profile);

/* To paste to a friend: the command for that day's puzzle, then the result. "" if unsolved. */
Phrase daily_share(const Progress *progress, int32_t day);

#endif
