/* What tells where a viewport is: rulers, their captions, and scroll bars. */
#ifndef PARITY_UI_RULERS_H
#define PARITY_UI_RULERS_H

#include "ui/viewport.h"

/* For the layout, in this order. The last needs the view's columns. */
Square rulers_base(const Viewport *view);
int32_t rulers_width(const Viewport *view);
int32_t rulers_rows_below(const Viewport *view);

void rulers_draw(const Viewport *view, Canvas *canvas);

#endif
