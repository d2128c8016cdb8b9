/* Sticks, a game that src has never heard of: take 1 to 3, and whoever takes the last wins. */
#ifndef PARITY_TESTS_APP_TINY_H
#define PARITY_TESTS_APP_TINY_H

#include "model/game_type.h"

extern const GameType sticks_type;

#endif
