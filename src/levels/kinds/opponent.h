/* A whole game against one of a game's row of opponents. A win is kept, and leads to the next. */
#ifndef PARITY_LEVELS_KINDS_OPPONENT_H
#define PARITY_LEVELS_KINDS_OPPONENT_H

#include "levels/level_kind.h"

extern const LevelKind opponent_kind;

/* The index of the first who has not been beaten, or else of the last. The game must have some. */
int32_t opponent_next(const Profile *profile, const GameType *type);

int32_t opponents_beaten(const Profile *profile, const GameType *type);

/* The index of the one whom the player would meet with these settings, or -1. */
int32_t opponent_of(const Setup *setup, int32_t start);

Level opponent_level(const GameType *type, int32_t index);

#endif
