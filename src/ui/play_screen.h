/* The screen of a game: board, buttons, text, moves and timeline. */
#ifndef PARITY_UI_PLAY_SCREEN_H
#define PARITY_UI_PLAY_SCREEN_H

#include "ui/board.h"

void play_screen_draw(Canvas *canvas, BoardView *board, const View *view);

/* The ply that a click at column `x` of the timeline stands for. */
int32_t timeline_ply(Rect timeline, const Game *game, int32_t x);

#endif
