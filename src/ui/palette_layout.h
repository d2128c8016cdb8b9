/* The editor's screen: where its board, its verdict and its palette go. */
#ifndef PARITY_UI_PALETTE_LAYOUT_H
#define PARITY_UI_PALETTE_LAYOUT_H

#include "ui/board.h"

void palette_layout_draw(Canvas *canvas, BoardView *board, const View *view, double now);

#endif
