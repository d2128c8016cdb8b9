/* A game's history on the screen: the list of its moves, and its timeline. */
#ifndef PARITY_UI_HISTORY_H
#define PARITY_UI_HISTORY_H

#include "app/view.h"
#include "ui/canvas.h"

void history_draw_moves(Canvas *canvas, Rect rect, const PlayView *play);
void history_draw_timeline(Canvas *canvas, Rect line, const PlayView *play);

/* The ply that a click at column `x` of the timeline stands for. */
int32_t timeline_ply(Rect timeline, const Game *game, int32_t x);

#endif
