#include "ui/palette_layout.h"

#include "model/keymap.h"
#include "ui/frame.h"
#include "ui/reading.h"
#include "ui/tile.h"

enum { WIDE = 70, TALL = 16, LEAST_PANEL = 27, MOST_PANEL = 44, GUTTER = 1, SAMPLE_WIDTH = 3 };

static Phrase key_of(const View *view, Action action) {
    return keymap_label(view->keys, action);
}

/* Its key, its sample, and its label if there is room. */
static void draw_tool(Canvas *canvas, Rect line, const View *view, int32_t index) {
    const Tool *tool = &view->palette.tools[index];
    const bool labelled = line.width > 2 * SAMPLE_WIDTH + 2;
    const Rect face = {line.x + 1 + labelled, line.y, SAMPLE_WIDTH, 1};
    canvas_text(canvas, line.x, line.y, 1,
                tool->in_hand && !labelled ? STYLE_SELECTED : STYLE_ACCENT,
                key_of(view, tool->action));
    tile_draw_sample(canvas, face, &tool->sample);
    if (labelled) {
        canvas_text(canvas, face.x + SAMPLE_WIDTH + 1, line.y, line.width - SAMPLE_WIDTH - 3,
                    tool->in_hand ? STYLE_SELECTED : STYLE_QUIET, tool->label);
    }
    canvas_click_area(canvas, line, AREA_TOOL, index);
}

static void draw_dial(Canvas *canvas, Rect line, const View *view, const Dial *dial) {
    const int32_t room = line.width;
    int32_t x = line.x;
    if (dial->lower == ACTION_NONE) {
        x = canvas_text(canvas, x, line.y, room, STYLE_ACCENT, key_of(view, dial->raise)) + 1;
        x = canvas_text(canvas, x, line.y, room, STYLE_QUIET, dial->label) + 1;
        canvas_text(canvas, x, line.y, room, STYLE_PLAIN, dial->value);
        canvas_click_area(canvas, line, AREA_ACTION, (int32_t)dial->raise);
        return;
    }
    x = canvas_text(canvas, x, line.y, room, STYLE_QUIET, dial->label) + 1;
    canvas_click_area(canvas, (Rect){x - 1, line.y, 3, 1}, AREA_ACTION, (int32_t)dial->lower);
    x = canvas_text(canvas, x, line.y, room, STYLE_ACCENT, "‹") + 1;
    x = canvas_text(canvas, x, line.y, room, STYLE_PLAIN, dial->value) + 1;
    canvas_click_area(canvas, (Rect){x - 1, line.y, 3, 1}, AREA_ACTION, (int32_t)dial->raise);
    canvas_text(canvas, x, line.y, room, STYLE_ACCENT, "›");
}

/* In two columns at the bottom of the panel. Returns the rows that they take. */
static int32_t draw_controls(Canvas *canvas, Rect panel, const View *view) {
    const PaletteView *palette = &view->palette;
    const int32_t half = lesser(panel.width / 2 + 1, 18);
    const int32_t tool_rows = (palette->tool_count + 1) / 2;
    const int32_t rows = tool_rows + 1 + (palette->dial_count + 1) / 2;
    const int32_t top = panel.y + panel.height - rows;
    for (int32_t i = 0; i < palette->tool_count; i++) {
        draw_tool(canvas, (Rect){panel.x + i / tool_rows * half, top + i % tool_rows, half - 1, 1},
                  view, i);
    }
    for (int32_t i = 0; i < palette->dial_count; i++) {
        draw_dial(canvas, (Rect){panel.x + i % 2 * half, top + tool_rows + 1 + i / 2, half - 1, 1},
                  view, &palette->dials[i]);
    }
    return rows;
}

/* The places depend on the window alone, so that nothing moves under the mouse. */
static void draw_side_by_side(Canvas *canvas, BoardView *board, const View *view, double now) {
    enum { TALLEST_PANEL = 26 };
    const Rect body = frame_body(canvas);
    const int32_t width = clamp(body.width * 2 / 7, LEAST_PANEL, MOST_PANEL);
    const int32_t height = lesser(body.height - 2, TALLEST_PANEL);
    Rect panel = {body.x + body.width - width, body.y + (body.height - height) / 2, width, height};
    board_view_draw(board, canvas, (Rect){body.x, body.y, body.width - width - GUTTER, body.height},
                    &view->play, now);
    panel.height -= draw_controls(canvas, panel, view);
    reading_draw_column(canvas, panel, view);
}

static void draw_stacked(Canvas *canvas, BoardView *board, const View *view, double now) {
    enum { LEAST_STRIP = 3, MOST_PITCH = 14 };
    const int32_t count = view->palette.tool_count;
    Rect body = frame_body(canvas);
    const int32_t strip = greater(body.height / 3, LEAST_STRIP);
    const int32_t pitch = lesser(body.width / count, MOST_PITCH);
    body.height -= strip + 1;
    board_view_draw(board, canvas, body, &view->play, now);
    for (int32_t i = 0; i < count; i++) {
        draw_tool(canvas,
                  (Rect){body.x + i * pitch, body.y + body.height,
                         pitch < MOST_PITCH ? SAMPLE_WIDTH + 1 : pitch - 1, 1},
                  view, i);
    }
    reading_draw_strip(canvas, (Rect){body.x, body.y + body.height + 1, body.width, strip}, view);
}

void palette_layout_draw(Canvas *canvas, BoardView *board, const View *view, double now) {
    const bool beside = canvas->width >= WIDE && canvas->height >= TALL;
    frame_heading(canvas, view->story.title, view->story.subtitle, view->story.status);
    (beside ? draw_side_by_side : draw_stacked)(canvas, board, view, now);
    frame_offers(canvas, view->keys, view->story.offers, view->story.offer_count);
}
