/* What the grid looks like. */
#ifndef PARITY_GAMES_COLORING_TILES_H
#define PARITY_GAMES_COLORING_TILES_H

#include "games/coloring/position.h"

void coloring_study(const Scene *scene);
Tile coloring_tile(const Scene *scene, Square square);
Phrase coloring_diagram(const Scene *scene);
Phrase coloring_legend(const Scene *scene);

#endif
