/* What the grid looks like. */
#ifndef PARITY_GAMES_COLORING_TILES_H
#define PARITY_GAMES_COLORING_TILES_H

#include "games/coloring/position.h"

void coloring_study(const Scene *scene);
Tile coloring_tile(const Scene *scene, Square square);
KeepInView coloring_in_view(const Scene *scene);
Legend coloring_legend(const Scene *scene);
Phrase coloring_diagram(const Scene *scene);

/* The trap that the tiles show, or NULL. */
const Trap *coloring_shown_trap(const Scene *scene);

#endif
