/*
 * What the full screen shows, and what keys, clicks and the passing of time do to it. It has no
 * terminal and no clock: its caller fills the queue, tells the time, and shows the canvas.
 */
#ifndef PARITY_UI_DISPLAY_H
#define PARITY_UI_DISPLAY_H

#include "app/app.h"
#include "ui/board.h"
#include "ui/event.h"
#include "ui/pager.h"

typedef struct {
    App *app;
    View view;
    int32_t phrases;        /* the mark from which they belong to one frame */
    ColorDepth color_depth; /* of the terminal; the theme may use less */
    Canvas canvas;
    BoardView board;
    int32_t board_number; /* of the view that `board` follows */
    Pager pager;
    bool dragging; /* the mouse button went down on the board */
    EventQueue queue;
    double last_move;  /* when it was made, or else the last moment with none to come */
    double clock_read; /* when the clock of play was last brought up to date */
    int32_t ply;       /* that the last frame showed */
    bool had_input;    /* since that frame */
} Display;

void display_init(Display *display, App *app, ColorDepth color_depth, bool unicode, double now);
void display_free(Display *display);

/*
 * A round is these calls in order. Even a frame that is not shown must be composed, since it lays
 * out what the next key or click acts on.
 */
void display_compose(Display *display, Rect size, double now);
bool display_is_worth_showing(const Display *display);
double display_seconds_to_wait(const Display *display, double now); /* negative: only for input */
void display_move_if_due(Display *display, double now);
void display_handle_next(Display *display, double now);

bool display_has_input(const Display *display);

#endif
