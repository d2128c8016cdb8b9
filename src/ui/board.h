/* A game in the viewport, and where the view goes. */
#ifndef PARITY_UI_BOARD_H
#define PARITY_UI_BOARD_H

#include "app/view.h"
#include "ui/motion.h"

typedef enum {
    FRAMING_AUTOMATIC,
    FRAMING_WHOLE,  /* all of the board, or both pieces */
    FRAMING_CLOSE,  /* around the action */
    FRAMING_CHOSEN, /* the player has zoomed */
} Framing;

/* Starts afresh for each game, as {0}. */
typedef struct {
    Viewport viewport;
    Framing framing;
    Motion motion;

    /* As of the last frame. Panning holds until one of these changes. */
    bool drawn;
    Square subjects[2];
    int32_t ply;
    bool had_cursor;
    Square cursor;
} BoardView;

/* The characters that all of a board would take in `area`; none if that needs the overview. */
Rect board_whole_in(const Canvas *canvas, Rect area, const Geometry *board);

/* The board in a view that follows the game, with pointers to what is out of sight. */
void board_view_draw(BoardView *view, Canvas *canvas, Rect area, const PlayView *play, double now);

/* Whether some of a bounded board is too small or out of sight, or a piece on an endless one. */
bool board_view_overflows(const BoardView *view, const PlayView *play);

/* Pans, zooms or recenters, if that is what the action is for. */
void board_view_act(BoardView *view, const PlayView *play, Action action);

/* Whether ACTION_SEE_ALL would come close, rather than show everything. */
bool board_view_is_far(const BoardView *view, const PlayView *play);

#endif
