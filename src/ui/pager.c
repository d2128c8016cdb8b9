#include "ui/pager.h"

#include "base/memory.h"
#include "ui/frame.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WIDTH = 76, KEY_COLUMN = 24, NARROW_KEY_COLUMN = 9, GUTTER = 4 };

static int32_t draw_line(Canvas *canvas, Rect rect, int32_t y, char *line) {
    char *tab = strchr(line, '\t');
    if (tab == NULL) {
        const bool heading = line[0] == '#';
        return greater(
            canvas_wrap(canvas, rect, y, heading ? STYLE_STRONG : STYLE_PLAIN, line + heading),
            y + 1);
    }
    *tab = '\0';
    const int32_t indent = rect.width >= 60 ? KEY_COLUMN : NARROW_KEY_COLUMN;
    const int32_t after_keys = canvas_wrap(canvas, rect, y, STYLE_ACCENT, line);
    const Rect rest = {rect.x + indent, rect.y, rect.width - indent, rect.height};
    return canvas_wrap(canvas, rest, canvas_measure(canvas, line) < indent ? y : after_keys,
                       STYLE_PLAIN, tab + 1);
}

/* Shows the part from row `top` on, and returns the number of rows in all. */
static int32_t draw_text(const Pager *pager, Canvas *canvas, Rect rect, int32_t top) {
    char *copy = copy_string(text_string(&pager->text));
    int32_t y = rect.y - top;
    for (char *rest = copy; rest != NULL && *rest != '\0';) {
        y = draw_line(canvas, rect, y, strsep(&rest, "\n"));
    }
    free(copy);
    return y - rect.y + top;
}

void pager_draw(Pager *pager, Canvas *canvas) {
    const Offer offers[] = {{ACTION_LEAVE, 1, _("back")},
                            {ACTION_DOWN, 1, _("scroll")},
                            {ACTION_PAGE_UP, 2, _("page")}};
    const Rect body = frame_page(canvas);
    const int32_t width = lesser(body.width, MOST_WIDTH);
    const int32_t rows = draw_text(pager, canvas, (Rect){0, 0, width, 0}, 0);
    const int32_t columns =
        clamp((rows - 1) / body.height + 1, 1, (body.width + GUTTER) / (width + GUTTER));
    const int32_t left = (canvas->width - columns * (width + GUTTER) + GUTTER) / 2;
    const int32_t height = lesser(body.height, (rows + columns - 1) / columns);
    pager->page_rows = columns * height;
    pager->last_top = greater(rows - pager->page_rows, 0);
    pager->top = clamp(pager->top, 0, pager->last_top);
    for (int32_t i = 0; i < columns; i++) {
        draw_text(pager, canvas, (Rect){left + i * (width + GUTTER), body.y, width, height},
                  pager->top + i * height);
    }
    canvas->cursor = (Pen){left, body.y};
    frame_heading(canvas, pager->title, "", pager->top < pager->last_top ? _("more below ↓") : "");
    frame_offers(canvas, NO_OWN_KEYS, offers, pager->last_top > 0 ? COUNT_OF(offers) : 1);
}

void pager_act(Pager *pager, Action action) {
    int32_t top = pager->top;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        top -= bindings[action].step.dy;
    } else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN ||
               action == ACTION_PLAY_PAUSE) {
        top += action == ACTION_PAGE_UP ? 1 - pager->page_rows : pager->page_rows - 1;
    } else if (action == ACTION_FIRST || action == ACTION_LAST) {
        top = action == ACTION_FIRST ? 0 : pager->last_top;
    } else if (action == ACTION_LEAVE || action == ACTION_CONFIRM || action == ACTION_HELP ||
               action == ACTION_MORE) {
        pager_close(pager);
    }
    pager->top = clamp(top, 0, pager->last_top);
}

void pager_close(Pager *pager) {
    text_free(&pager->text);
    *pager = (Pager){0};
}
