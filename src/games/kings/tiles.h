/* What the endless board looks like. */
#ifndef PARITY_GAMES_KINGS_TILES_H
#define PARITY_GAMES_KINGS_TILES_H

#include "games/kings/position.h"

Tile kings_tile(const Scene *scene, Square square);
KeepInView kings_in_view(const Scene *scene);
Legend kings_legend(const Scene *scene);

#endif
