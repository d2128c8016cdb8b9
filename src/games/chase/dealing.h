/* Chase in a match. */
#ifndef PARITY_GAMES_CHASE_DEALING_H
#define PARITY_GAMES_CHASE_DEALING_H

#include "model/game_type.h"

extern const Dealing chase_dealing;

#endif
