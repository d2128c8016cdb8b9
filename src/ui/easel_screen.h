/* The editor's screen: where its board, its verdict and its palette go. */
#ifndef PARITY_UI_EASEL_SCREEN_H
#define PARITY_UI_EASEL_SCREEN_H

#include "ui/board.h"

void easel_screen_draw(Canvas *canvas, BoardView *board, const View *view, double now);

#endif
