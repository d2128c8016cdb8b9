/*
 * What the full screen shows, and what keys, clicks and the passing of time do to it. It has no
 * terminal and no clock: its caller fills the queue, tells the time, and shows the canvas.
 */
#ifndef PARITY_UI_SCREEN_H
#define PARITY_UI_SCREEN_H

#include "ui/board.h"
#include "ui/event.h"
#include "ui/pager.h"

typedef struct {
    App *app;
    View view;
    int32_t phrases; /* the mark from which they belong to one frame */
    Canvas canvas;
    BoardView board;
    int32_t game_shown; /* as counted by App.games_begun */
    Pager pager;
    bool was_drawing;
    bool dragging; /* the mouse button went down on the board */
    EventQueue queue;
    double last_move; /* when it was made, or else the last moment with none to come */
} Screen;

void screen_init(Screen *screen, App *app, Palette palette, bool unicode, double now);
void screen_free(Screen *screen);

/*
 * A round is these calls in order. Even a frame that is not shown must be composed, since it lays
 * out what the next key or click acts on.
 */
void screen_compose(Screen *screen, Rect size, double now);
bool screen_is_worth_showing(const Screen *screen);
double screen_seconds_to_wait(const Screen *screen, double now); /* negative: only for input */
void screen_move_if_due(Screen *screen, double now);
void screen_handle_next(Screen *screen, double now);

bool screen_has_input(const Screen *screen);

#endif
