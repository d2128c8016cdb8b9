#include "ui/rulers.h"

#include "base/memory.h"

#include <string.h>

/* The least of 1, 2, 5, 10, 20... squares that take up so many characters. */
static int32_t label_step(Pitch pitch, int32_t characters) {
    int32_t step = 1;
    for (int32_t i = 0; (int64_t)step * pitch.characters < characters * pitch.squares; i++) {
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    }
    return step;
}

static int64_t first_labelled(int64_t least, int64_t base, int32_t step) {
    return least + ((base - least) % step + step) % step;
}

/* The lowest coordinates in view. */
static Square least_in(const Viewport *view) {
    const Square a = viewport_square_in(view, 0, 0);
    const Square b = viewport_square_in(view, view->columns - 1, view->rows - 1);
    return (Square){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y};
}

static Rect face_of(const Viewport *view, Square square) {
    return borders_face(viewport_borders(view), viewport_rect_of(view, square));
}

static void draw_top_ruler(const Viewport *view, Canvas *canvas, int32_t shift) {
    const Square first = least_in(view);
    const int64_t last = first.x + view->columns - 1;
    const int64_t base = view->base.x;
    const int32_t longest = greater((int32_t)strlen(viewport_label(first.x, base)),
                                    (int32_t)strlen(viewport_label(last, base)));
    const int32_t step = label_step(view->across, longest + (view->zoom < 0 ? 3 : 1));
    const int32_t entering = shift != 0; /* so that a label does not vanish before its square */
    for (int64_t x = first_labelled(first.x - entering, base, step); x <= last + entering;
         x += step) {
        Phrase label =
            view->board.lettered ? phrase("%c", (char)('a' + x - 1)) : viewport_label(x, base);
        const int32_t length = (int32_t)strlen(label);
        const Rect face = face_of(view, (Square){x, first.y});
        const int32_t start = face.x + shift + (face.width - length) / 2;
        if (start >= view->tiles.x - 1 &&
            start + length <= (shift != 0 ? view->tiles.x + view->tiles.width
                                          : view->area.x + view->area.width)) {
            canvas_text(canvas, start, view->tiles.y - 1, length, STYLE_QUIET, label);
        }
    }
}

static void draw_side_ruler(const Viewport *view, Canvas *canvas, int32_t shift) {
    const Square first = least_in(view);
    const int64_t base = view->base.y;
    const int32_t step = label_step(view->down, view->zoom < 0 ? 2 : 1);
    for (int64_t y = first_labelled(first.y, base, step); y < first.y + view->rows; y += step) {
        const Rect face = face_of(view, (Square){first.x, y});
        const int32_t length = (int32_t)strlen(viewport_label(y, base));
        const int32_t row = face.y + shift + (face.height - 1) / 2;
        if (row >= view->tiles.y && row < view->tiles.y + view->tiles.height) {
            canvas_text(canvas, view->tiles.x - 1 - length, row, length, STYLE_QUIET,
                        viewport_label(y, base));
        }
    }
}

static void draw_caption(const Viewport *view, Canvas *canvas) {
    const int64_t bases[] = {view->base.x, view->base.y};
    Text caption = {0};
    for (int32_t axis = 0; axis < COUNT_OF(bases); axis++) {
        if (bases[axis] != 0) {
            text_add_item(&caption, "   ",
                          phrase(_("%c = %s + ruler"), "xy"[axis], number_grouped(bases[axis])));
        }
    }
    canvas_center(canvas,
                  (Rect){view->area.x, view->tiles.y + view->tiles.height, view->area.width, 1},
                  STYLE_QUIET, text_to_phrase(&caption));
}

/* An endless board goes on to the right, which is where its game is headed. */
static void draw_way_on(const Viewport *view, Canvas *canvas) {
    const Rect tiles = view->tiles;
    const int32_t pitch = greater(view->down.characters, 2);
    for (int32_t y = pitch / 2; y < tiles.height; y += pitch) {
        canvas_text(canvas, tiles.x + tiles.width + (tiles.x + tiles.width < canvas->width - 1),
                    tiles.y + y, 1, STYLE_ACCENT, "›");
    }
}

/* Squares along one axis: those before the view, those in it, and all. */
typedef struct {
    int32_t before, shown, count;
} Extent;

typedef struct {
    int32_t track, thumb, back, on;
} BarGlyphs;

/* An end has an arrow if there is more that way, so the thumb gets there only with the view. */
static void draw_bar(Canvas *canvas, Rect bar, Extent extent, BarGlyphs glyphs) {
    const int32_t length = bar.width * bar.height;
    const int32_t hidden = extent.count - extent.shown;
    const bool back = extent.before > 0;
    const bool on = extent.before < hidden;
    const int32_t size = clamp(length * extent.shown / extent.count, 1, length - 2);
    const int32_t start = clamp((length - size) * extent.before / hidden, back, length - size - on);
    for (int32_t i = 0; i < length; i++) {
        const int32_t code = i == 0 && back                   ? glyphs.back
                             : i == length - 1 && on          ? glyphs.on
                             : i >= start && i < start + size ? glyphs.thumb
                                                              : glyphs.track;
        canvas_fill(canvas, (Rect){bar.x + i % bar.width, bar.y + i / bar.width, 1, 1}, code,
                    code == glyphs.track ? STYLE_QUIET : STYLE_ACCENT);
    }
}

/* Without these, part of a grid would look like all of it. */
static void draw_scroll_bars(const Viewport *view, Canvas *canvas) {
    const Geometry *board = &view->board;
    const Rect tiles = view->tiles;
    const Square corner = viewport_square_in(view, 0, 0);
    const Square before = {view->turned ? board->columns - corner.x : corner.x - 1,
                           board->upwards != view->turned ? board->rows - corner.y : corner.y - 1};
    const int32_t below = tiles.y + tiles.height;
    if (view->columns < board->columns && below < view->area.y + view->area.height) {
        draw_bar(canvas, (Rect){tiles.x, below, tiles.width, 1},
                 (Extent){(int32_t)before.x, (int32_t)view->columns, board->columns},
                 (BarGlyphs){U'─', U'━', U'←', U'→'});
    }
    if (view->rows < board->rows) {
        draw_bar(canvas, (Rect){tiles.x + tiles.width, tiles.y, 1, tiles.height},
                 (Extent){(int32_t)before.y, (int32_t)view->rows, board->rows},
                 (BarGlyphs){U'│', canvas_has(canvas, U'┃') ? U'┃' : 'H', U'↑', U'↓'});
    }
}

void rulers_draw(const Viewport *view, Canvas *canvas, Offset lag) {
    if (!viewport_has_rulers(view)) {
        canvas_center(canvas, (Rect){view->area.x, view->area.y, view->area.width, 1}, STYLE_QUIET,
                      phrase(_("%s squares to a character"), number_grouped(view->across.squares)));
        return;
    }
    draw_top_ruler(view, canvas, motion_parts(lag.x, view->across.characters));
    draw_side_ruler(view, canvas, motion_parts(lag.y, view->down.characters));
    if (view->board.rows == 0) {
        draw_caption(view, canvas);
        draw_way_on(view, canvas);
    } else {
        draw_scroll_bars(view, canvas);
    }
}
