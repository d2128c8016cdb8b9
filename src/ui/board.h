/* A game in the viewport, and where the view goes. */
#ifndef PARITY_UI_BOARD_H
#define PARITY_UI_BOARD_H

#include "app/view.h"
#include "ui/viewport.h"

/* Starts afresh for each game, with the viewport's board and center set. */
typedef struct {
    Viewport viewport;
    Square focus; /* when it was last followed; panning holds until this or the ply changes */
    int32_t ply;
    Rect area;
} BoardView;

/* The board in a view that follows the game, with pointers to what is out of sight. */
void board_view_draw(BoardView *view, Canvas *canvas, Rect area, const PlayView *play);

/* Pans, zooms or recenters, if that is what the action is for. */
void board_view_act(BoardView *view, const PlayView *play, Action action);

#endif
