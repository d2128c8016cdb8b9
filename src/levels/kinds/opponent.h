/*
 * A whole game against one of a game's row of opponents. A win leads to the next. One who cannot be
 * beaten leads to a game on his own side, and that is the one to win.
 */
#ifndef PARITY_LEVELS_KINDS_OPPONENT_H
#define PARITY_LEVELS_KINDS_OPPONENT_H

#include "levels/level_kind.h"

extern const LevelKind opponent_kind;

/* The game must have a row. */
Level opponent_level(const GameType *type, int32_t index);

/* By a name such as bob-3. */
bool opponent_find(Profile *profile, const char *name, Level *level, Phrase *error);

/* "Play Alice". */
Phrase opponents_title(const GameType *type);

#endif
