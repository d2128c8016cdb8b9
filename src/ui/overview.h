/* A board from afar: each half of a character is a dot, which stands for one square or many. */
#ifndef PARITY_UI_OVERVIEW_H
#define PARITY_UI_OVERVIEW_H

#include "ui/viewport.h"

/* It asks for a few squares for each dot, however many the dot stands for. */
void overview_draw(const Viewport *view, Canvas *canvas, const Scene *scene);

/* A character that is one color above and another below. */
void overview_halves(Canvas *canvas, int32_t x, int32_t y, int16_t above, int16_t below);

#endif
