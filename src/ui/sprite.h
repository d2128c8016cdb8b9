/* Shapes: drawn in block characters where there is room, and else written. */
#ifndef PARITY_UI_SPRITE_H
#define PARITY_UI_SPRITE_H

#include "model/tile.h"
#include "ui/canvas.h"

/* Where there is room for one character. */
int32_t shape_glyph(const Canvas *canvas, Shape shape);

/* What makes that character stand out; STYLE_PLAIN if the ground does. */
Style shape_style(Shape shape);

/* "White". */
const char *shape_name(Shape shape);

/* A shift by half characters, to the right and down. */
typedef struct {
    int32_t x, y;
} SpriteShift;

/* Draws it in the middle of a square's face, over what is there. `ground` is the face's style. */
void shape_draw(Canvas *canvas, Rect face, SpriteShift nudge, Shape shape, Style ground);

#endif
