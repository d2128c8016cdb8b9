/* The screen of a game: where its board, its controls and its words go. */
#ifndef PARITY_UI_GAME_LAYOUT_H
#define PARITY_UI_GAME_LAYOUT_H

#include "ui/board.h"

void game_layout_draw(Canvas *canvas, BoardView *board, const View *view, double now);

#endif
