#include "ui/viewport.h"

#include "base/memory.h"

#include <inttypes.h>
#include <string.h>

/* Characters are about twice as tall as wide. Odd widths center the glyph. */
static const struct {
    int32_t width, height;
} zooms[] = {{2, 1}, {3, 1}, {4, 2}, {5, 2}, {7, 3}, {9, 4}, {11, 5}, {15, 7}, {19, 9}, {27, 13}};

/* Of the overview, for the zooms from -1 down. */
static const int32_t scales[] = {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000};

enum { SMALLEST_FITTED_ZOOM = 1 };

enum { FAR_FROM_ORIGIN = 500, BASE_STEP = 100 };

Phrase viewport_label(int64_t coordinate, int64_t base) {
    return phrase(base != 0 ? "%+" PRId64 : "%" PRId64, coordinate - base);
}

static int32_t label_length(int64_t coordinate, int64_t base) {
    return (int32_t)strlen(viewport_label(coordinate, base));
}

static int64_t base_for(int64_t center, int64_t scale) {
    const int64_t step = BASE_STEP * scale;
    const int64_t nearest = (magnitude(center) + step / 2) / step * step;
    return magnitude(center) < FAR_FROM_ORIGIN * scale ? 0 : center < 0 ? -nearest : nearest;
}

static Square rulers_base(const Viewport *view) {
    const int32_t scale = view->across.squares;
    return view->board.rows > 0
               ? (Square){0, 0}
               : (Square){base_for(view->center.x, scale), base_for(view->center.y, scale)};
}

/* Room for the longest label that could come into view, and a space. */
static int32_t rulers_width(const Viewport *view) {
    if (view->board.rows > 0) {
        return label_length(view->board.rows, 0) + 1;
    }
    const int32_t reach = view->area.height / view->down.characters * view->down.squares / 2;
    const int32_t top = label_length(view->center.y + reach, view->base.y);
    const int32_t bottom = label_length(view->center.y - reach, view->base.y);
    return greater(greater(top, bottom), 3) + 1;
}

static int32_t rulers_rows_below(const Viewport *view) {
    return (view->base.x != 0) + (view->base.y != 0) + (view->columns < view->board.columns);
}

static bool is_endless(const Viewport *view) {
    return view->board.rows == 0;
}

static bool shows_all(const Viewport *view) {
    return view->columns == view->board.columns && view->rows == view->board.rows;
}

bool viewport_has_seams(const Viewport *view) {
    return view->down.characters % 2 == 0;
}

static int32_t divide_up(int32_t dividend, int32_t divisor) {
    return (dividend + divisor - 1) / divisor;
}

static void set_pitches(Viewport *view) {
    if (view->zoom >= 0) {
        view->across = (Pitch){zooms[view->zoom].width, 1};
        view->down = (Pitch){zooms[view->zoom].height, 1};
        return;
    }
    int32_t scale = scales[-1 - view->zoom];
    if (!is_endless(view)) { /* no coarser than it takes to show all */
        const int32_t width = greater(view->area.width - rulers_width(view), 1);
        const int32_t halves = 2 * greater(view->area.height - 1, 1);
        scale = lesser(scale, greater(divide_up(view->board.columns, width),
                                      divide_up(view->board.rows, halves)));
    }
    view->across = (Pitch){1, scale};
    view->down = (Pitch){1, 2 * scale};
}

/* Of a board's `count` squares, which is 0 if they have no end. */
static int32_t squares_fitting(Pitch pitch, int32_t room, int32_t count) {
    return lesser(greater(room / pitch.characters, 1) * pitch.squares,
                  count == 0 ? INT32_MAX : count);
}

static int32_t characters_for(Pitch pitch, int32_t squares) {
    return divide_up(squares, pitch.squares) * pitch.characters;
}

static void lay_out(Viewport *view) {
    const Rect area = view->area;
    const Geometry *board = &view->board;
    set_pitches(view);
    view->base = rulers_base(view);
    const int32_t free_width = area.width - rulers_width(view);
    view->columns = squares_fitting(view->across, free_width, board->columns);
    const int32_t free_height = area.height - 1 - rulers_rows_below(view);
    view->rows = squares_fitting(view->down, free_height - viewport_has_seams(view), board->rows);
    const int32_t width = characters_for(view->across, view->columns);
    const int32_t height = characters_for(view->down, view->rows) + viewport_has_seams(view);
    view->tiles = (Rect){area.x + rulers_width(view) + (free_width - width) / 2,
                         area.y + 1 + (free_height - height) / 2, width, height};
    if (!is_endless(view)) {
        const int32_t before =
            (view->rows - board->upwards) / 2; /* rows with a lower y than the center's */
        view->center.x =
            clamp(view->center.x, 1 + view->columns / 2, board->columns - (view->columns - 1) / 2);
        view->center.y = clamp(view->center.y, 1 + before, board->rows - (view->rows - 1 - before));
    }
}

static bool closer_shows_all(Viewport view) {
    view.zoom++;
    lay_out(&view);
    return shows_all(&view);
}

void viewport_place(Viewport *view, Rect area, int64_t columns_wanted, int64_t rows_wanted) {
    view->area = area;
    view->zoom = view->zoom_chosen ? view->zoom : COUNT_OF(zooms) - 1;
    while (view->zoom < 0 && closer_shows_all(*view)) {
        view->zoom++;
    }
    for (lay_out(view); view->zoom > 0; lay_out(view)) {
        const bool overflows = view->tiles.y <= area.y || view->tiles.height >= area.height ||
                               view->tiles.width + rulers_width(view) > area.width;
        const bool too_few = view->columns < columns_wanted || view->rows < rows_wanted;
        if (!overflows && (view->zoom_chosen || !too_few || view->zoom == SMALLEST_FITTED_ZOOM)) {
            break;
        }
        view->zoom--;
    }
}

/* Which way y runs down the screen. */
static int32_t downwards(const Viewport *view) {
    return view->board.upwards ? -1 : 1;
}

Square viewport_square_in(const Viewport *view, int32_t column, int32_t row) {
    return (Square){view->center.x + column - view->columns / 2,
                    view->center.y + (int64_t)downwards(view) * (row - view->rows / 2)};
}

Square viewport_place_of(const Viewport *view, Square square) {
    return (Square){square.x - view->center.x + view->columns / 2,
                    downwards(view) * (square.y - view->center.y) + view->rows / 2};
}

static bool within(int64_t place, int32_t count, int32_t margin) {
    return place >= margin && place < count - margin;
}

bool viewport_shows(const Viewport *view, Square square) {
    const Square place = viewport_place_of(view, square);
    return within(place.x, view->columns, 0) && within(place.y, view->rows, 0);
}

Rect viewport_rect_of(const Viewport *view, Square square) {
    const Square place = viewport_place_of(view, square);
    const Pitch across = view->across;
    const Pitch down = view->down;
    return (Rect){view->tiles.x + (int32_t)place.x / across.squares * across.characters,
                  view->tiles.y + (int32_t)place.y / down.squares * down.characters,
                  across.characters, down.characters};
}

bool viewport_holds_both(const Viewport *view, Square a, Square b) {
    return magnitude(a.x - b.x) < view->columns - 1 && magnitude(a.y - b.y) < view->rows - 1;
}

void viewport_center(Viewport *view, Square square) {
    const int64_t limit = 2 * COORDINATE_LIMIT;
    view->center = (Square){clamp64(square.x, -limit, limit), clamp64(square.y, -limit, limit)};
    lay_out(view);
}

void viewport_follow(Viewport *view, Square a, Square b) {
    const Square first = viewport_place_of(view, a);
    const Square second = viewport_place_of(view, b);
    Square center = view->center;
    if (!within(first.x, view->columns, 1) || !within(second.x, view->columns, 1)) {
        center.x = a.x + (b.x - a.x) / 2;
    }
    if (!within(first.y, view->rows, 1) || !within(second.y, view->rows, 1)) {
        center.y = a.y + (b.y - a.y) / 2;
    }
    viewport_center(view, center);
}

void viewport_pan(Viewport *view, Step step, bool page) {
    const int64_t columns = greater(view->columns / (page ? 1 : 4), 1);
    const int64_t rows = greater(view->rows / (page ? 1 : 4), 1);
    viewport_center(view, (Square){view->center.x + step.dx * columns,
                                   view->center.y - rows * step.dy * downwards(view)});
}

void viewport_zoom(Viewport *view, int32_t change) {
    view->zoom = clamp(view->zoom + change, -COUNT_OF(scales), COUNT_OF(zooms) - 1);
    view->zoom_chosen = true;
}

/* The middle one, where a character stands for many. */
static int32_t place_at(Pitch pitch, int32_t offset, int32_t count) {
    return lesser(offset / pitch.characters * pitch.squares + (pitch.squares - 1) / 2, count - 1);
}

Square viewport_square_at(const Viewport *view, int32_t x, int32_t y) {
    return viewport_square_in(view, place_at(view->across, x - view->tiles.x, view->columns),
                              place_at(view->down, y - view->tiles.y, view->rows));
}
