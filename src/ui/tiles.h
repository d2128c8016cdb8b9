/* The tiles of both boards. Every state has a character of its own, so none needs color. */
#ifndef PARITY_UI_TILES_H
#define PARITY_UI_TILES_H

#include "app/play.h"
#include "ui/viewport.h"

typedef struct {
    const Play *play;
    const Analysis *analysis; /* NULL without the overlay */

    Cell cursor, last;
} GridScene;

void grid_scene_init(GridScene *scene, Play *play);
Tile grid_tile(const void *grid_scene, Square square);

enum { TRAIL_PLIES = 24 };

typedef struct {
    const Play *play;
    bool has_pieces, has_checkers; /* what the terminal can show */
    King forbidding;
    Kings past[TRAIL_PLIES]; /* latest first */
    int32_t past_count;
} KingScene;

void king_scene_init(KingScene *scene, const Play *play, const Canvas *canvas);
Tile king_tile(const void *king_scene, Square square);

#endif
