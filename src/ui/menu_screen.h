/* The screen of a menu page. */
#ifndef PARITY_UI_MENU_SCREEN_H
#define PARITY_UI_MENU_SCREEN_H

#include "app/view.h"
#include "ui/canvas.h"

void menu_screen_draw(Canvas *canvas, const View *view);

#endif
