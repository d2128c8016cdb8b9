/* The cells that matter now, for a player who hears the grid. */
#ifndef PARITY_GAMES_COLORING_LOOK_H
#define PARITY_GAMES_COLORING_LOOK_H

#include "model/game_type.h"

extern const SquareWords coloring_square_words;

Phrase coloring_look(const Scene *scene);

#endif
