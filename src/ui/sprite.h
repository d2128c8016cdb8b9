/* Digits and pieces in half blocks, for tiles that have the room. */
#ifndef PARITY_UI_SPRITE_H
#define PARITY_UI_SPRITE_H

#include "ui/canvas.h"

/* Draws it in the middle of the tile, and returns what it covers: nothing, if it has no sprite. */
Rect sprite_draw(Canvas *canvas, Rect tile, int32_t glyph, Paint paint);

#endif
