/* What tells where a viewport is: rulers, their captions, and scroll bars. */
#ifndef PARITY_UI_RULERS_H
#define PARITY_UI_RULERS_H

#include "ui/motion.h"

/* They glide with the board. */
void rulers_draw(const Viewport *view, Canvas *canvas, Offset lag);

#endif
