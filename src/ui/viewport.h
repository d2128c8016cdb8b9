/* A scrolling, zooming window onto any board. It asks only for the squares that it shows. */
#ifndef PARITY_UI_VIEWPORT_H
#define PARITY_UI_VIEWPORT_H

#include "table/game_type.h"
#include "ui/canvas.h"

/* Along one axis, so many characters show so many squares. One of the two is 1. */
typedef struct {
    int32_t characters, squares;
} Pitch;

/* Starts as {0}, with `board` set. */
typedef struct {
    Geometry board;
    Square center;
    int32_t zoom;     /* below 0 for the overview */
    bool zoom_chosen; /* by the player, rather than to fit */

    /* Worked out by viewport_place. */
    Rect area, tiles;
    Pitch across, down;
    int32_t columns, rows; /* of squares */
    Square base;           /* what the rulers leave out, far from the origin */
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

/* Columns and rows count squares from the top left of the view. A place holds them as x and y. */
Square viewport_square_in(const Viewport *view, int32_t column, int32_t row);
Square viewport_place_of(const Viewport *view, Square square);

/* The characters that show a square which is in view. */
Rect viewport_rect_of(const Viewport *view, Square square);

/* A tile of even height is drawn half a row low, which centers its glyph but takes a row more. */
bool viewport_has_seams(const Viewport *view);

/* A coordinate as a ruler shows it: as an offset from `base`, unless that is 0. */
Phrase viewport_label(int64_t coordinate, int64_t base);

/* The square under a click within `tiles`. */
Square viewport_square_at(const Viewport *view, int32_t x, int32_t y);

#endif
