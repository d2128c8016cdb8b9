/* The screen of a menu page. */
#ifndef PARITY_UI_LIST_LAYOUT_H
#define PARITY_UI_LIST_LAYOUT_H

#include "app/view.h"
#include "ui/canvas.h"

void list_layout_draw(Canvas *canvas, const View *view);

#endif
