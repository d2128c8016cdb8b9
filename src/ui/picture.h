/* A position as a small picture: its tiles alone, as large as they fit. */
#ifndef PARITY_UI_PICTURE_H
#define PARITY_UI_PICTURE_H

#include "table/game_type.h"
#include "ui/canvas.h"

/* Around row `middle` as far as `area` allows. A board that is too large is cut to its action. */
void picture_draw(Canvas *canvas, Rect area, int32_t middle, const Scene *scene,
                  const char *caption);

#endif
