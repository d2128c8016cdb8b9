/* Chase as a GameType. */
#ifndef PARITY_GAMES_CHASE_CHASE_H
#define PARITY_GAMES_CHASE_CHASE_H

#include "games/chase/position.h"

extern const GameType chase_type;

#endif
