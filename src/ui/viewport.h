/* A scrolling, zooming window onto any board. It asks only for the squares that it shows. */
#ifndef PARITY_UI_VIEWPORT_H
#define PARITY_UI_VIEWPORT_H

#include "table/game_type.h"
#include "ui/canvas.h"

/* Starts as {0}, with `board` set. */
typedef struct {
    Geometry board;
    Square center;
    int32_t zoom;
    bool zoom_chosen; /* by the player, rather than to fit */

    /* Worked out by viewport_place. */
    Rect area, tiles;
    int32_t columns, rows;
    Square base; /* what the rulers leave out, far from the origin */
} Viewport;

/* Lays it out in `area`. Unless chosen, the zoom is the largest that shows the squares wanted. */
void viewport_place(Viewport *view, Rect area, int64_t columns_wanted, int64_t rows_wanted);

void viewport_center(Viewport *view, Square square);

/* Centers on the middle of the two, along each axis on which either comes near the edge. */
void viewport_follow(Viewport *view, Square a, Square b);
bool viewport_holds_both(const Viewport *view, Square a, Square b);
bool viewport_shows(const Viewport *view, Square square);

/* `step.dy` is positive for up. A page is all that is in view, and else it is a quarter. */
void viewport_pan(Viewport *view, Step step, bool page);
void viewport_zoom(Viewport *view, int32_t change);

/* The square under a click within `tiles`. */
Square viewport_square_at(const Viewport *view, int32_t x, int32_t y);

void viewport_draw(const Viewport *view, Canvas *canvas, const Scene *scene);

/* If `square` is out of view, points to it from the edge. `slot` keeps two pointers apart. */
void viewport_point(const Viewport *view, Canvas *canvas, Square square, Square from,
                    const char *name, int32_t slot);

#endif
