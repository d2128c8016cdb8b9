/* Lays a view out on the canvas, in menu_screen.c or play_screen.c. */
#ifndef PARITY_UI_LAYOUT_H
#define PARITY_UI_LAYOUT_H

#include "ui/board.h"

void menu_screen_draw(Canvas *canvas, const View *view);
void play_screen_draw(Canvas *canvas, BoardView *board, const View *view);

/* The ply that a click at column `x` of the timeline stands for. */
int32_t timeline_ply(Rect timeline, const Game *game, int32_t x);

#endif
