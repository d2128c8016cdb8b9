/* What the board looks like: all that a player reasons from, and none of the answer. */
#ifndef PARITY_GAMES_CHASE_TILES_H
#define PARITY_GAMES_CHASE_TILES_H

#include "games/chase/position.h"

void chase_study(const Scene *scene);
Tile chase_tile(const Scene *scene, Square square);
Phrase chase_diagram(const Scene *scene);
Legend chase_legend(const Scene *scene);

#endif
