/* The face of one square, with as much of its tile as there is room for. */
#ifndef PARITY_UI_TILE_H
#define PARITY_UI_TILE_H

#include "model/tile.h"
#include "ui/canvas.h"

/* Its ground, its shape and its small digits. */
void tile_draw(Canvas *canvas, Rect face, const Tile *tile);

/* These go on top of the pieces. */
void tile_draw_labels(Canvas *canvas, Rect face, const Tile *tile);

/* All of it in one row, with its frame, for a legend or a palette. */
void tile_draw_sample(Canvas *canvas, Rect face, const Tile *tile);

#endif
