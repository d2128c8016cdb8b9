/* Two Kings in a match. */
#ifndef PARITY_GAMES_KINGS_DEALING_H
#define PARITY_GAMES_KINGS_DEALING_H

#include "model/game_type.h"

extern const Dealing kings_dealing;

#endif
