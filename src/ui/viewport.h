/* A scrolling, zooming window onto any board. It asks only for the squares that it shows. */
#ifndef PARITY_UI_VIEWPORT_H
#define PARITY_UI_VIEWPORT_H

#include "model/game_type.h"
#include "ui/borders.h"

/* Along one axis, so many characters show so many squares. One of the two is 1. */
typedef struct {
    int32_t characters;
    int64_t squares;
} Pitch;

/* Below 0 is the overview, where half a character stands for one square, then 2, 5, 10... */
enum {
    ZOOM_FARTHEST = -54,
    ZOOM_THOUSANDFOLD = -10,
    ZOOM_DOTS = -1,
    ZOOM_SMALL = 1,
    ZOOM_MEDIUM = 3,
    ZOOM_CLOSEST = 6
};

typedef struct {
    /* To be set first. */
    Geometry board;
    Borders borders; /* of squares that are large enough to have any */
    bool turned;     /* by half a turn */
    bool bare;       /* without rulers */
    Rect area;
    Square center;
    int32_t zoom;

    /* Worked out by whatever changes those. */
    Rect tiles;
    Pitch across, down;
    int64_t columns, rows; /* of squares */
    Square base;           /* what the rulers leave out, far from the origin */
} Viewport;

/* Goes as near to that zoom as the area allows, and no farther out than shows a whole board. */
void viewport_zoom(Viewport *view, int32_t zoom);

/* The closest zoom, up to `closest`, that shows so many columns and rows. */
int32_t viewport_zoom_for(Viewport view, Square wanted, int32_t closest);

void viewport_center(Viewport *view, Square square);

/* Scrolls no more than keeps both clear of the edge. If they are far off, it centers on them. */
void viewport_follow(Viewport *view, Square a, Square b);

bool viewport_holds_both(const Viewport *view, Square a, Square b);
bool viewport_shows(const Viewport *view, Square square);
bool viewport_shows_all(const Viewport *view);

/* `step.dy` is positive for up. A page is all that is in view, and else it is a quarter. */
void viewport_pan(Viewport *view, Step step, bool page);

/* Columns and rows count squares from the top left of the view. A place holds them as x and y. */
Square viewport_square_in(const Viewport *view, int64_t column, int64_t row);
Square viewport_place_of(const Viewport *view, Square square);

/* The characters that show a square which is in view, or near it. */
Rect viewport_rect_of(const Viewport *view, Square square);

/* At the present zoom. */
Borders viewport_borders(const Viewport *view);
bool viewport_has_rulers(const Viewport *view);

/* A coordinate as a ruler shows it: as an offset from `base`, unless that is 0. */
Phrase viewport_label(int64_t coordinate, int64_t base);

/* The square under a click within `tiles`. */
Square viewport_square_at(const Viewport *view, int32_t x, int32_t y);

/* Half way, rounded towards the lower coordinates. */
Square square_between(Square a, Square b);

#endif
