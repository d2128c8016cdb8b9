/* The screen of a game: where its board, its controls and its words go. */
#ifndef PARITY_UI_PLAY_SCREEN_H
#define PARITY_UI_PLAY_SCREEN_H

#include "ui/board.h"

void play_screen_draw(Canvas *canvas, BoardView *board, const View *view, double now);

#endif
