#include "ui/viewport.h"

#include "base/memory.h"
#include "ui/tile.h"

#include <inttypes.h>
#include <string.h>

/* Characters are about twice as tall as wide. Odd widths center the glyph. */
static const struct {
    int32_t width, height;
} zooms[] = {{2, 1}, {3, 1}, {4, 2}, {5, 2}, {7, 3}, {9, 4}, {11, 5}, {15, 7}, {19, 9}, {27, 13}};

enum { SMALLEST_FITTED_ZOOM = 1, FAR_FROM_ORIGIN = 500, BASE_STEP = 100 };

static bool is_endless(const Viewport *view) {
    return view->board.rows == 0;
}

static int32_t tile_width(const Viewport *view) {
    return zooms[view->zoom].width;
}

static int32_t tile_height(const Viewport *view) {
    return zooms[view->zoom].height;
}

/* A tile of even height is drawn half a row low, which centers its glyph but takes a row more. */
static int32_t extra_row(const Viewport *view) {
    return tile_height(view) % 2 == 0;
}

static const char *ruler_label(int64_t coordinate, int64_t base) {
    return phrase(base != 0 ? "%+" PRId64 : "%" PRId64, coordinate - base);
}

/* Room for the longest label that could come into view, and a space. */
static int32_t ruler_width(const Viewport *view) {
    if (!is_endless(view)) {
        return (int32_t)strlen(ruler_label(view->board.rows, 0)) + 1;
    }
    const int64_t reach = view->area.height / tile_height(view) / 2;
    const int32_t top = (int32_t)strlen(ruler_label(view->center.y + reach, view->base.y));
    const int32_t bottom = (int32_t)strlen(ruler_label(view->center.y - reach, view->base.y));
    return greater(greater(top, bottom), 3) + 1;
}

static int64_t base_for(int64_t center) {
    const int64_t nearest = (magnitude(center) + BASE_STEP / 2) / BASE_STEP * BASE_STEP;
    return magnitude(center) < FAR_FROM_ORIGIN ? 0 : center < 0 ? -nearest : nearest;
}

static void lay_out(Viewport *view) {
    const Rect area = view->area;
    const Geometry *board = &view->board;
    if (is_endless(view)) {
        view->base = (Square){base_for(view->center.x), base_for(view->center.y)};
    }
    const int32_t captions = (view->base.x != 0) + (view->base.y != 0);
    const int32_t free_width = area.width - ruler_width(view);
    const int32_t free_height = area.height - 1 - captions;
    view->columns =
        clamp(free_width / tile_width(view), 1, is_endless(view) ? INT32_MAX : board->columns);
    view->rows = clamp((free_height - extra_row(view)) / tile_height(view), 1,
                       is_endless(view) ? INT32_MAX : board->rows);
    const int32_t width = view->columns * tile_width(view);
    const int32_t height = view->rows * tile_height(view) + extra_row(view);
    view->tiles = (Rect){area.x + ruler_width(view) + (free_width - width) / 2,
                         area.y + 1 + (free_height - height) / 2, width, height};
    if (!is_endless(view)) {
        const int32_t before =
            (view->rows - board->upwards) / 2; /* rows with a lower y than the center's */
        view->center.x =
            clamp(view->center.x, 1 + view->columns / 2, board->columns - (view->columns - 1) / 2);
        view->center.y = clamp(view->center.y, 1 + before, board->rows - (view->rows - 1 - before));
    }
}

void viewport_place(Viewport *view, Rect area, int64_t columns_wanted, int64_t rows_wanted) {
    view->area = area;
    view->zoom = view->zoom_chosen ? view->zoom : COUNT_OF(zooms) - 1;
    for (lay_out(view); view->zoom > 0; lay_out(view)) {
        const bool overflows = view->tiles.y <= area.y || view->tiles.height >= area.height ||
                               view->tiles.width + ruler_width(view) > area.width;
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

static Square square_at(const Viewport *view, int32_t column, int32_t row) {
    return (Square){view->center.x + column - view->columns / 2,
                    view->center.y + (int64_t)downwards(view) * (row - view->rows / 2)};
}

/* Never, on an endless one. */
static bool is_on_board(const Viewport *view, int32_t column, int32_t row) {
    const Square square = square_at(view, column, row);
    return square.x >= 1 && square.x <= view->board.columns && square.y >= 1 &&
           square.y <= view->board.rows;
}

/* The inverse of square_at; x is the column in view and y the row. */
static Square place_of(const Viewport *view, Square square) {
    return (Square){square.x - view->center.x + view->columns / 2,
                    downwards(view) * (square.y - view->center.y) + view->rows / 2};
}

static bool within(int64_t place, int32_t count, int32_t margin) {
    return place >= margin && place < count - margin;
}

bool viewport_shows(const Viewport *view, Square square) {
    const Square place = place_of(view, square);
    return within(place.x, view->columns, 0) && within(place.y, view->rows, 0);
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
    const Square first = place_of(view, a);
    const Square second = place_of(view, b);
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
    view->zoom = clamp(view->zoom + change, 0, COUNT_OF(zooms) - 1);
    view->zoom_chosen = true;
}

Square viewport_square_at(const Viewport *view, int32_t x, int32_t y) {
    return square_at(view, (x - view->tiles.x) / tile_width(view),
                     lesser((y - view->tiles.y) / tile_height(view), view->rows - 1));
}

/* A row that is one color above and another below. */
static void draw_seam(Canvas *canvas, Rect rect, int32_t y, int16_t above, int16_t below) {
    const bool open_above = above == DEFAULT_COLOR;
    const Paint paint =
        open_above ? (Paint){.ink = below, .paper = above} : (Paint){.ink = above, .paper = below};
    const int32_t half = open_above ? U'▄' : U'▀';
    for (int32_t x = rect.x; x < rect.x + rect.width; x++) {
        canvas_dot(canvas, x, y, above == below && open_above ? ' ' : half, paint);
    }
}

static void draw_column(const Viewport *view, Canvas *canvas, int32_t column, const Scene *scene) {
    const bool seams =
        extra_row(view) && canvas->palette == PALETTE_256 && canvas_has(canvas, U'▀');
    Rect rect = {view->tiles.x + column * tile_width(view), view->tiles.y, tile_width(view),
                 tile_height(view)};
    int16_t above = DEFAULT_COLOR;
    for (int32_t row = 0; row < view->rows; row++, rect.y += rect.height) {
        const Square square = square_at(view, column, row);
        const bool is_cursor = scene->has_cursor && squares_equal(square, scene->cursor);
        const Tile tile = scene->game->setup.type->tile(scene, square);
        const int16_t paper = theme_paint(canvas->palette, tile.style).paper;
        tile_draw(canvas, rect, tile, is_cursor);
        if (seams) {
            draw_seam(canvas, rect, rect.y, above, paper);
        }
        above = paper;
    }
    if (seams) {
        draw_seam(canvas, rect, rect.y, above, DEFAULT_COLOR);
    }
}

static void draw_top_ruler(const Viewport *view, Canvas *canvas) {
    const size_t left = strlen(ruler_label(square_at(view, 0, 0).x, view->base.x));
    const size_t right = strlen(ruler_label(square_at(view, view->columns - 1, 0).x, view->base.x));
    const int32_t needed = (int32_t)(left > right ? left : right) + 1;
    const int32_t every = needed <= tile_width(view) ? 1 : needed <= 2 * tile_width(view) ? 2 : 5;
    const bool arrow_follows = is_on_board(view, view->columns, 0);
    const int32_t end =
        arrow_follows ? view->tiles.x + view->tiles.width : view->area.x + view->area.width;
    for (int32_t column = 0; column < view->columns; column++) {
        const int64_t x = square_at(view, column, 0).x;
        const char *label =
            view->board.lettered ? phrase("%c", (char)('a' + x - 1)) : ruler_label(x, view->base.x);
        const int32_t length = (int32_t)strlen(label);
        const int32_t start =
            view->tiles.x + column * tile_width(view) + (tile_width(view) - length) / 2;
        if (x % every == 0 && start + length <= end) {
            canvas_text(canvas, start, view->tiles.y - 1, length, STYLE_QUIET, label);
        }
    }
}

static void draw_side_ruler(const Viewport *view, Canvas *canvas) {
    for (int32_t row = 0; row < view->rows; row++) {
        const char *label = ruler_label(square_at(view, 0, row).y, view->base.y);
        const int32_t length = (int32_t)strlen(label);
        canvas_text(canvas, view->tiles.x - 1 - length,
                    view->tiles.y + row * tile_height(view) + tile_height(view) / 2, length,
                    STYLE_QUIET, label);
    }
}

static void draw_captions(const Viewport *view, Canvas *canvas) {
    const int64_t bases[] = {view->base.x, view->base.y};
    Rect line = {view->area.x, view->tiles.y + view->tiles.height, view->area.width, 1};
    for (int32_t axis = 0; axis < COUNT_OF(bases); axis++) {
        if (bases[axis] != 0) {
            canvas_center(canvas, line, STYLE_QUIET,
                          phrase("%c = %s + ruler", "xy"[axis], number_grouped(bases[axis])));
            line.y++;
        }
    }
}

/* Without these, part of a grid would look like all of it. */
static void draw_continuations(const Viewport *view, Canvas *canvas) {
    const Rect tiles = view->tiles;
    const int32_t right = tiles.x + tiles.width;
    const bool more[] = {is_on_board(view, -1, 0), is_on_board(view, view->columns, 0),
                         is_on_board(view, 0, -1), is_on_board(view, 0, view->rows)};
    canvas_text(canvas, tiles.x - 2, tiles.y - 1, 1, STYLE_ACCENT, more[0] ? "←" : "");
    canvas_text(canvas, right, tiles.y - 1, 1, STYLE_ACCENT, more[1] ? "→" : "");
    canvas_text(canvas, right, tiles.y, 1, STYLE_ACCENT, more[2] ? "↑" : "");
    canvas_text(canvas, right, tiles.y + tiles.height - 1, 1, STYLE_ACCENT, more[3] ? "↓" : "");
}

void viewport_draw(const Viewport *view, Canvas *canvas, const Scene *scene) {
    for (int32_t column = 0; column < view->columns; column++) {
        draw_column(view, canvas, column, scene);
    }
    draw_top_ruler(view, canvas);
    draw_side_ruler(view, canvas);
    draw_captions(view, canvas);
    draw_continuations(view, canvas);
    canvas_spot(canvas, view->tiles, SPOT_BOARD, 0);
}

void viewport_point(const Viewport *view, Canvas *canvas, Square square, Square from,
                    const char *name, int32_t slot) {
    if (viewport_shows(view, square)) {
        return;
    }
    const Rect tiles = view->tiles;
    const Square place = place_of(view, square);
    const Square origin = viewport_shows(view, from) ? from : view->center;
    const int64_t across = magnitude(square.x - origin.x);
    const int64_t along = magnitude(square.y - origin.y);
    const char *label = phrase(" %s%s%s %s%s ", place.x < 0 ? "← " : "",
                               place.y < 0             ? "↑ "
                               : place.y >= view->rows ? "↓ "
                                                       : "",
                               name, number_grouped(across > along ? across : along),
                               place.x >= view->columns ? " →" : "");
    const int32_t width = canvas_measure(canvas, label);
    const int32_t column = clamp(place.x, -1, view->columns);
    const int32_t x =
        clamp(tiles.x + column * tile_width(view) + (tile_width(view) - width) / 2,
              lesser(tiles.x, tiles.x + tiles.width - width), tiles.x + tiles.width - width);
    /* Beside the row, not on it, where it would hide a king who stands on the same one. */
    const int32_t y = clamp(tiles.y + clamp(place.y, -1, view->rows) * tile_height(view) - 1,
                            tiles.y, tiles.y + tiles.height - 1);
    canvas_text(canvas, greater(x, 0), y + (y > tiles.y ? -slot : slot), width, STYLE_SELECTED,
                label);
}
