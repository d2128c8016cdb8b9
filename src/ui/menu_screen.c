/* The screen of a menu page. */
#include "ui/layout.h"

#include "ui/frame.h"

#include <string.h>

/* The name in tokens. No two neighbors share a color, of course. */
static const char *const banner[] = {
    "121  1  12  121 323 1 1", "2 3 3 2 2 3  3   1  2 3", "131 121 31   2   2   1 ",
    "2   2 3 2 3  1   3   2 ", "3   1 2 1 2 323  1   3 ",
};
enum { BANNER_WIDTH = 23, BANNER_HEIGHT = 5 };

static void draw_banner(Canvas *canvas, int32_t y, int32_t scale) {
    const int32_t left = (canvas->width - 2 * scale * BANNER_WIDTH) / 2;
    for (int32_t row = 0; row < BANNER_HEIGHT; row++) {
        for (int32_t column = 0; column < BANNER_WIDTH; column++) {
            const char token = banner[row][column];
            if (token != ' ') {
                canvas_fill(canvas,
                            (Rect){left + 2 * scale * column, y + scale * row, 2 * scale, scale},
                            ' ',
                            canvas->palette == PALETTE_NONE ? STYLE_SELECTED
                                                            : (Style)(STYLE_TOKEN_1 + token - '1'));
            }
        }
    }
}

static void draw_item(Canvas *canvas, Rect line, const MenuView *menu, int32_t index) {
    const Item item = menu->items[index - menu->first];
    const bool selected = index == menu->selected;
    const Style style = selected ? STYLE_SELECTED : STYLE_PLAIN;
    const char *value = phrase(item.adjustable ? "‹ %s ›" : "%s", item.value);
    const int32_t label_room = lesser(canvas_measure(canvas, item.label), 10);
    const int32_t value_width = lesser(canvas_measure(canvas, value), line.width - label_room - 7);
    const int32_t right = line.x + line.width - 1 - value_width;
    canvas_fill(canvas, line, ' ', style);
    canvas_text(canvas, line.x + 1, line.y, 1, style, selected ? "▸" : " ");
    canvas_text(canvas, line.x + 3, line.y, right - line.x - 4, style, item.label);
    canvas_text(canvas, right, line.y, value_width,
                selected || item.adjustable  ? style
                : strstr(value, "★") != NULL ? STYLE_STAR
                                             : STYLE_QUIET,
                value);
    canvas_spot(canvas, line, SPOT_ITEM, index);
    if (item.adjustable) {
        canvas_spot(canvas, (Rect){right - 1, line.y, 3, 1}, SPOT_LOWER, index);
        canvas_spot(canvas, (Rect){right + value_width - 2, line.y, 3, 1}, SPOT_RAISE, index);
    }
}

/* Scrolls by whole pages, so that a click does not move the list under the pointer. */
static void draw_items(Canvas *canvas, Rect rect, const MenuView *menu, int32_t pitch) {
    const int32_t count = menu->count;
    const int32_t rows = clamp(rect.height / pitch, 1, ITEM_REACH);
    const int32_t top = clamp((int64_t)(menu->selected / rows) * rows, 0, count - rows);
    for (int32_t index = top; index < count && index < top + rows; index++) {
        draw_item(canvas, (Rect){rect.x, rect.y + (index - top) * pitch, rect.width, 1}, menu,
                  index);
    }
    canvas_text(canvas, rect.x + rect.width, rect.y, 1, STYLE_ACCENT, top > 0 ? "↑" : "");
    canvas_text(canvas, rect.x + rect.width, rect.y + (rows - 1) * pitch, 1, STYLE_ACCENT,
                top + rows < count ? "↓" : "");
}

void menu_screen_draw(Canvas *canvas, const View *view) {
    const Rect body = frame_body(canvas);
    const MenuView *menu = &view->menu;
    const int32_t count = menu->count;
    const int32_t width =
        lesser(body.width, clamp(canvas->width / 2, menu->long_labels ? 72 : 58, 92));
    const Rect text = {(canvas->width - width) / 2 + 1, body.y, width - 2,
                       body.height + (body.y - 1)};
    const Rect nowhere = {0, 0, text.width, 0};
    const char *intro = menu->intro;
    const char *notice = "";
    for (int32_t i = 0; i < view->paragraph_count; i++) {
        phrase_add(&notice, "%s%s", i > 0 ? " " : "", view->paragraphs[i].text);
    }

    const int32_t gap = body.height >= 16;
    const int32_t intro_rows =
        gap || menu->intro_matters ? canvas_wrap(canvas, nowhere, 0, STYLE_PLAIN, intro) + gap : 0;
    const int32_t below_rows =
        clamp(canvas_wrap(canvas, nowhere, 0, STYLE_PLAIN, notice), 2, body.height / 2) + gap;
    const int32_t room = text.height - intro_rows - below_rows;
    const int32_t pitch = room >= 2 * count + 12 ? 2 : 1;
    const int32_t list_rows = lesser(count * pitch, room);
    const int32_t scale = !menu->front ? 0
                                       : lesser(lesser((room - list_rows) / (BANNER_HEIGHT + 1), 3),
                                                body.width / (2 * BANNER_WIDTH));
    const int32_t banner_rows = scale * (BANNER_HEIGHT + 1);

    int32_t y = text.y + (room - list_rows - banner_rows) / 3;
    frame_heading(canvas, view->title, view->subtitle,
                  count * pitch > room && *view->status == '\0'
                      ? phrase("%d of %d", menu->selected + 1, count)
                      : view->status);
    draw_banner(canvas, y, scale);
    y += banner_rows;
    canvas_wrap(canvas, (Rect){text.x, y, text.width, intro_rows}, y,
                menu->newcomer ? STYLE_ACCENT : STYLE_PLAIN, intro);
    y += intro_rows;
    draw_items(canvas, (Rect){text.x - 1, y, width, list_rows}, menu, pitch);
    y += list_rows + gap;
    const Rect below = {text.x, y, text.width, text.y + text.height - y};
    if (notice[0] != '\0') {
        canvas_wrap(canvas, below, y, STYLE_BAD, notice);
    } else if (count > 0) {
        canvas_wrap(canvas, below, y, STYLE_HINT, menu->items[menu->selected - menu->first].detail);
    }
    frame_offers(canvas, view->offers, view->offer_count);
}
