/* The cells of Chase, and what else binds the next move, for a player who hears the board. */
#ifndef PARITY_GAMES_CHASE_LOOK_H
#define PARITY_GAMES_CHASE_LOOK_H

#include "model/game_type.h"

extern const SquareWords chase_square_words;

Phrase chase_look(const Scene *scene);

#endif
