/* Two Kings as a GameType. */
#ifndef PARITY_GAMES_KINGS_KINGS_H
#define PARITY_GAMES_KINGS_KINGS_H

#include "games/kings/position.h"

extern const GameType kings_type;

#endif
