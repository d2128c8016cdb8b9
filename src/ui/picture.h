/* A position as a small picture: its squares alone, as large as they fit. */
#ifndef PARITY_UI_PICTURE_H
#define PARITY_UI_PICTURE_H

#include "app/page.h"
#include "ui/canvas.h"

/* Around row `middle` as far as `area` allows. Of kings that are far apart, it shows the first. */
void picture_draw(Canvas *canvas, Rect area, int32_t middle, const MenuView *menu);

#endif
