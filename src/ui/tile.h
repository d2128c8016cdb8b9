/* One square of a board, with as much of it as its size has room for. */
#ifndef PARITY_UI_TILE_H
#define PARITY_UI_TILE_H

#include "table/scene.h"
#include "ui/canvas.h"

void tile_draw(Canvas *canvas, Rect rect, Tile tile, bool is_cursor);

#endif
