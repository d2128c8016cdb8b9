/* What every screen has: a heading above, and below it the keys or the line being typed. */
#ifndef PARITY_UI_FRAME_H
#define PARITY_UI_FRAME_H

#include "app/view.h"
#include "ui/canvas.h"

enum { LEAST_WIDTH = 40, LEAST_HEIGHT = 12 };

/* The room between heading and footer. */
Rect frame_body(const Canvas *canvas);

/* The same for text, which keeps clear of the heading where it can. */
Rect frame_page(const Canvas *canvas);

void frame_heading(Canvas *canvas, const char *title, const char *subtitle, const char *status);

/* One line of at most six, of which the last is always help. */
void frame_offers(Canvas *canvas, OwnKeys own, const Offer *offers, int32_t count);

/* Replaces the offers. */
void frame_prompt(Canvas *canvas, const char *label, const char *typed, const char *after_caret);

/* Fills a canvas of one row. `percent` is negative if it is unknown. */
void frame_progress(Canvas *canvas, int32_t percent, double seconds);

void frame_too_small(Canvas *canvas);

#endif
