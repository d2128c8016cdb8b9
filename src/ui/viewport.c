#include "ui/viewport.h"

#include <inttypes.h>
#include <string.h>

/* Characters are about twice as tall as wide. */
static const struct {
    int32_t width, height;
} zooms[ZOOM_CLOSEST + 1] = {{2, 1}, {3, 1}, {4, 2}, {6, 3}, {8, 4}, {12, 6}, {16, 8}};

enum { FAR_FROM_ORIGIN = 500, BASE_STEP = 100, WIDE_CELL = 5 };

Phrase viewport_label(int64_t coordinate, int64_t base) {
    return phrase(base != 0 ? "%+" PRId64 : "%" PRId64, coordinate - base);
}

static int32_t label_length(int64_t coordinate, int64_t base) {
    return (int32_t)strlen(viewport_label(coordinate, base));
}

static bool is_endless(const Viewport *view) {
    return view->board.rows == 0;
}

/* From farther out, their numbers would take the room of the board. */
bool viewport_has_rulers(const Viewport *view) {
    return !view->bare && view->zoom >= ZOOM_THOUSANDFOLD;
}

Borders viewport_borders(const Viewport *view) {
    return view->down.characters > 1 ? view->borders : BORDERS_NONE;
}

static int64_t base_for(int64_t center, int64_t scale) {
    const int64_t step = BASE_STEP * scale;
    const int64_t nearest = (magnitude(center) + step / 2) / step * step;
    return magnitude(center) < FAR_FROM_ORIGIN * scale ? 0 : center < 0 ? -nearest : nearest;
}

static Square rulers_base(const Viewport *view) {
    const int64_t scale = view->across.squares;
    return is_endless(view) && viewport_has_rulers(view)
               ? (Square){base_for(view->center.x, scale), base_for(view->center.y, scale)}
               : (Square){0, 0};
}

/* Room for the longest label that could come into view, and a space. */
static int32_t rulers_width(const Viewport *view) {
    if (!viewport_has_rulers(view)) {
        return 0;
    }
    if (!is_endless(view)) {
        return label_length(view->board.rows, 0) + 1;
    }
    const int64_t reach = view->area.height / view->down.characters * view->down.squares / 2;
    const int32_t top = label_length(view->center.y + reach, view->base.y);
    const int32_t bottom = label_length(view->center.y - reach, view->base.y);
    return greater(greater(top, bottom), 3) + 1;
}

static int32_t rows_above(const Viewport *view) {
    return view->bare ? 0 : 1;
}

/* For what the rulers leave out, or for a scroll bar. */
static int32_t rows_below(const Viewport *view) {
    return view->base.x != 0 || view->base.y != 0 || view->columns < view->board.columns
               ? rows_above(view)
               : 0;
}

bool viewport_shows_all(const Viewport *view) {
    return view->columns == view->board.columns && view->rows == view->board.rows;
}

static int64_t divide_up(int64_t dividend, int64_t divisor) {
    return (dividend + divisor - 1) / divisor;
}

static int64_t scale_of(int32_t zoom) {
    int64_t scale = 1;
    for (int32_t i = 0; i < ZOOM_DOTS - zoom; i++) {
        scale = i % 3 == 1 ? scale / 2 * 5 : scale * 2;
    }
    return scale;
}

static void set_pitches(Viewport *view) {
    if (view->zoom >= 0) {
        /* Where only the height is short, wider cells keep their small digits apart. */
        const bool wide = view->zoom == ZOOM_SMALL && view->board.tiled &&
                          WIDE_CELL * view->board.columns + rulers_width(view) <= view->area.width;
        view->across = (Pitch){wide ? WIDE_CELL : zooms[view->zoom].width, 1};
        view->down = (Pitch){zooms[view->zoom].height, 1};
        return;
    }
    int64_t scale = scale_of(view->zoom);
    if (!is_endless(view)) { /* no coarser than it takes to show all */
        const int32_t width = greater(view->area.width - rulers_width(view), 1);
        const int32_t halves = 2 * greater(view->area.height - rows_above(view), 1);
        const int32_t enough = greater((int32_t)divide_up(view->board.columns, width),
                                       (int32_t)divide_up(view->board.rows, halves));
        scale = clamp64(scale, 1, enough);
    }
    view->across = (Pitch){1, scale};
    view->down = (Pitch){1, 2 * scale};
}

/* Of a board's `count` squares. If they have no end, it stops short of what would overflow. */
static int64_t squares_fitting(Pitch pitch, int32_t room, int32_t count) {
    const int64_t most = count > 0 ? count : 4 * COORDINATE_LIMIT;
    const int64_t fitting = greater(room / pitch.characters, 1);
    return fitting > most / pitch.squares ? most : fitting * pitch.squares;
}

static int32_t characters_for(Pitch pitch, int64_t squares) {
    return (int32_t)divide_up(squares, pitch.squares) * pitch.characters;
}

/* Which way x runs across the screen, and y down it. */
static int32_t rightwards(const Viewport *view) {
    return view->turned ? -1 : 1;
}

static int32_t downwards(const Viewport *view) {
    return view->board.upwards != view->turned ? -1 : 1;
}

static int64_t keep_on_board(int64_t center, int64_t shown, int32_t count, int32_t direction) {
    const int64_t lower = (direction > 0 ? shown : shown - 1) / 2; /* in view, before the center */
    return clamp64(center, 1 + lower, count - (shown - 1 - lower));
}

static void lay_out(Viewport *view) {
    const Rect area = view->area;
    const Geometry *board = &view->board;
    set_pitches(view);
    view->base = rulers_base(view);
    const int32_t closing = viewport_borders(view) != BORDERS_NONE;
    const int32_t free_width = area.width - rulers_width(view);
    view->columns = squares_fitting(view->across, free_width - closing, board->columns);
    const int32_t free_height = area.height - rows_above(view) - rows_below(view);
    view->rows = squares_fitting(view->down, free_height - closing, board->rows);
    const int32_t width = characters_for(view->across, view->columns) + closing;
    const int32_t height = characters_for(view->down, view->rows) + closing;
    view->tiles = (Rect){area.x + rulers_width(view) + (free_width - width) / 2,
                         area.y + rows_above(view) + (free_height - height) / 2, width, height};
    if (!is_endless(view)) {
        view->center.x =
            keep_on_board(view->center.x, view->columns, board->columns, rightwards(view));
        view->center.y = keep_on_board(view->center.y, view->rows, board->rows, downwards(view));
    }
}

static bool overflows(const Viewport *view) {
    return view->tiles.height + rows_above(view) > view->area.height ||
           view->tiles.width + rulers_width(view) > view->area.width;
}

int32_t viewport_zoom_for(Viewport view, Square wanted, int32_t closest) {
    for (view.zoom = closest; view.zoom > ZOOM_FARTHEST; view.zoom--) {
        lay_out(&view);
        if (!overflows(&view) &&
            ((view.columns >= wanted.x && view.rows >= wanted.y) || viewport_shows_all(&view))) {
            break;
        }
    }
    return view.zoom;
}

void viewport_zoom(Viewport *view, int32_t zoom) {
    const Square board = {view->board.columns, view->board.rows};
    const int32_t farthest = is_endless(view) ? ZOOM_FARTHEST : viewport_zoom_for(*view, board, 0);
    view->zoom = viewport_zoom_for(*view, (Square){1, 1}, clamp(zoom, farthest, ZOOM_CLOSEST));
    lay_out(view);
}

Square viewport_square_in(const Viewport *view, int64_t column, int64_t row) {
    return (Square){view->center.x + rightwards(view) * (column - view->columns / 2),
                    view->center.y + downwards(view) * (row - view->rows / 2)};
}

Square viewport_place_of(const Viewport *view, Square square) {
    return (Square){rightwards(view) * (square.x - view->center.x) + view->columns / 2,
                    downwards(view) * (square.y - view->center.y) + view->rows / 2};
}

bool viewport_shows(const Viewport *view, Square square) {
    const Square place = viewport_place_of(view, square);
    return place.x >= 0 && place.x < view->columns && place.y >= 0 && place.y < view->rows;
}

Rect viewport_rect_of(const Viewport *view, Square square) {
    const Square place = viewport_place_of(view, square);
    const Pitch across = view->across;
    const Pitch down = view->down;
    return (Rect){view->tiles.x + (int32_t)(place.x / across.squares) * across.characters,
                  view->tiles.y + (int32_t)(place.y / down.squares) * down.characters,
                  across.characters, down.characters};
}

bool viewport_holds_both(const Viewport *view, Square a, Square b) {
    return magnitude(a.x - b.x) < view->columns && magnitude(a.y - b.y) < view->rows;
}

void viewport_center(Viewport *view, Square square) {
    const int64_t limit = 2 * COORDINATE_LIMIT;
    view->center = (Square){clamp64(square.x, -limit, limit), clamp64(square.y, -limit, limit)};
    lay_out(view);
}

Square square_between(Square a, Square b) {
    return (Square){(a.x < b.x ? a.x : b.x) + magnitude(b.x - a.x) / 2,
                    (a.y < b.y ? a.y : b.y) + magnitude(b.y - a.y) / 2};
}

/* Along one axis: how far to scroll, for the places `a` and `b` among `count`. */
static int64_t scroll_for(int64_t a, int64_t b, int64_t count) {
    const int64_t low = a < b ? a : b;
    const int64_t high = a < b ? b : a;
    const int64_t spare = count - 1 - (high - low);
    const int64_t margin = low < -1 || high > count || spare < 2 ? spare / 2 : 1;
    return clamp64(0, high - (count - 1 - margin), low - margin);
}

void viewport_follow(Viewport *view, Square a, Square b) {
    const Square first = viewport_place_of(view, a);
    const Square second = viewport_place_of(view, b);
    viewport_center(
        view,
        (Square){view->center.x + rightwards(view) * scroll_for(first.x, second.x, view->columns),
                 view->center.y + downwards(view) * scroll_for(first.y, second.y, view->rows)});
}

void viewport_pan(Viewport *view, Step step, bool page) {
    const int64_t columns = clamp64(view->columns / (page ? 1 : 4), 1, INT64_MAX);
    const int64_t rows = clamp64(view->rows / (page ? 1 : 4), 1, INT64_MAX);
    viewport_center(view, (Square){view->center.x + columns * step.dx * rightwards(view),
                                   view->center.y - rows * step.dy * downwards(view)});
}

/* The middle one, where a character stands for many. */
static int64_t place_at(Pitch pitch, int32_t offset, int64_t count) {
    return clamp64(offset / pitch.characters * pitch.squares + (pitch.squares - 1) / 2, 0,
                   count - 1);
}

Square viewport_square_at(const Viewport *view, int32_t x, int32_t y) {
    return viewport_square_in(view, place_at(view->across, x - view->tiles.x, view->columns),
                              place_at(view->down, y - view->tiles.y, view->rows));
}
