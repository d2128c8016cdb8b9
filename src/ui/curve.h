/* A curve over time, as columns of block characters. */
#ifndef PARITY_UI_CURVE_H
#define PARITY_UI_CURVE_H

#include "app/page.h"
#include "ui/canvas.h"

enum { CURVE_HEIGHT = 2 };

/* With its label and its value to the left. */
void curve_draw(Canvas *canvas, Rect rect, const Curve *curve);

#endif
