#include "ui/pointer.h"

#include "table/action.h"

#include <math.h>

/* How many times `run` leads from `start` to the edge of a span. */
static double runs_to_edge(double start, double run, int32_t least, int32_t length) {
    return run == 0 ? INFINITY : ((run < 0 ? least : least + length) - start) / run;
}

/* The label's place, centered on where the ray from the middle of `origin` leaves the view. */
static Rect at_exit(const Viewport *view, Rect origin, Square way, int32_t width) {
    const Rect tiles = view->tiles;
    const double x = origin.x + origin.width / 2.0;
    const double y = origin.y + origin.height / 2.0;
    const double dx = (double)way.x * view->across.characters / (double)view->across.squares;
    const double dy = (double)way.y * view->down.characters / (double)view->down.squares;
    const double to_side = runs_to_edge(x, dx, tiles.x, tiles.width);
    const double to_end = runs_to_edge(y, dy, tiles.y, tiles.height);
    const double runs = to_side < to_end ? to_side : to_end;
    /* Only what is on the origin's own row is pointed to from it. */
    const int64_t row = (int64_t)(y + runs * dy);
    const int32_t nudge = row == (int64_t)y ? clamp(way.y, -1, 1) : 0;
    const int32_t last = tiles.x + tiles.width - width;
    return (Rect){
        clamp((int64_t)(x + runs * dx) - width / 2, clamp(last, view->area.x, tiles.x), last),
        clamp(row + nudge, tiles.y, tiles.y + tiles.height - 1), width, 1};
}

/* With the nearest of the eight arrows, on the side that it points to. */
static Phrase with_arrow(const char *name, Square way) {
    static const char *const arrows[3][3] = {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}};
    const int32_t dx = magnitude(way.x) < magnitude(way.y) / 2 ? 0 : clamp(way.x, -1, 1);
    const int32_t dy = magnitude(way.y) < magnitude(way.x) / 2 ? 0 : clamp(way.y, -1, 1);
    const char *arrow = arrows[dy + 1][dx + 1];
    return phrase(" %s %s ", dx > 0 ? name : arrow, dx > 0 ? arrow : name);
}

static bool is_clear(const Canvas *canvas, Rect label, Rect kept) {
    for (int32_t x = label.x; x < label.x + label.width; x++) {
        const Spot *spot = canvas_spot_at(canvas, x, label.y);
        if ((spot != NULL && spot->kind != SPOT_BOARD) ||
            (x >= kept.x && x < kept.x + kept.width && label.y >= kept.y &&
             label.y < kept.y + kept.height)) {
            return false;
        }
    }
    return true;
}

void pointer_draw(const Viewport *view, Canvas *canvas, Square square, Square from,
                  const char *name, int32_t slot) {
    if (viewport_shows(view, square)) {
        return;
    }
    const Rect tiles = view->tiles;
    const Square origin = viewport_shows(view, from) ? from : view->center;
    const Rect kept = viewport_rect_of(view, origin);
    const Square start = viewport_place_of(view, origin);
    const Square end = viewport_place_of(view, square);
    const Square way = {end.x - start.x, end.y - start.y};
    Phrase text = with_arrow(name, way);
    const Rect best =
        at_exit(view, kept, way, lesser(canvas_measure(canvas, text), view->area.width));
    /* The nearest row that will do; the ruler's, if it comes to that. */
    for (int32_t i = 1; i <= 2 * tiles.height + 1; i++) {
        Rect label = best;
        label.y += (i % 2 == slot ? -1 : 1) * (i / 2);
        if (label.y >= tiles.y - 1 && label.y < tiles.y + tiles.height &&
            is_clear(canvas, label, kept)) {
            canvas_text(canvas, label.x, label.y, label.width, STYLE_SELECTED, text);
            canvas_spot(canvas, label, SPOT_ACTION, ACTION_RECENTER);
            return;
        }
    }
}
