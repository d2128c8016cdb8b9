/* A board from afar: each half of a character is a dot, which stands for one square or many. */
#ifndef PARITY_UI_OVERVIEW_H
#define PARITY_UI_OVERVIEW_H

#include "ui/viewport.h"

/* It asks for a few squares for each dot, however many the dot stands for. */
void overview_draw(const Viewport *view, Canvas *canvas, const Scene *scene,
                   const KeepInView *in_view);

#endif
