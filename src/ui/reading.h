/* The one thing to read during a game: a banner, a bold line, a sentence or two, and a legend. */
#ifndef PARITY_UI_READING_H
#define PARITY_UI_READING_H

#include "app/view.h"
#include "ui/canvas.h"

/* Both return the rows that they need. Text that does not fit ends in a pointer to the rest. */

/* One paragraph under the other. */
int32_t reading_draw_column(Canvas *canvas, Rect rect, const View *view);

/* In as few rows as can be, with the banner as a badge. It leaves the first row free if it can. */
int32_t reading_draw_strip(Canvas *canvas, Rect rect, const View *view);

#endif
