/* A player's controls on the screen. Each can be clicked. */
#ifndef PARITY_UI_PAD_H
#define PARITY_UI_PAD_H

#include "app/view.h"
#include "ui/canvas.h"

enum { STEPS_WIDTH = 5, STEPS_WIDTH_WITH_DIGITS = 14, STEPS_HEIGHT = 3 };

/* Each may say what it would do: in the last row, or if there is only one, beside it. */
void pad_draw_buttons(Canvas *canvas, Rect rect, const Pad *pad);

/* The keys of the eight steps, around the piece. The digits follow if there is room. */
void pad_draw_steps(Canvas *canvas, Rect rect, const View *view);

#endif
