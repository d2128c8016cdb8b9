/* Labels at the edge of a viewport, for what lies beyond it. */
#ifndef PARITY_UI_POINTER_H
#define PARITY_UI_POINTER_H

#include "ui/viewport.h"

/*
 * If `square` is out of view, puts `name` where the ray to it leaves the view. The
 * ray starts at `from`, or at the center if that is out of view too. To keep clear of `from` and of
 * other pointers, it moves up if `slot` is 0, and else down.
 */
void pointer_draw(const Viewport *view, Canvas *canvas, Square square, Square from,
                  const char *name, int32_t slot);

#endif
