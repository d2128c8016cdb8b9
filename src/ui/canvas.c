#include "ui/canvas.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

void canvas_clear(Canvas *canvas, int32_t width, int32_t height) {
    canvas->width = width;
    canvas->height = height;
    canvas->clip = (Rect){0, 0, width, height};
    canvas->cursor = (Pen){0, 0};
    canvas->click_area_count = 0;
    canvas->dots = grow(canvas->dots, &canvas->dot_capacity, width * height, sizeof(CanvasCell));
    const CanvasCell blank = {' ', .paint = canvas_paint(canvas, STYLE_PLAIN)};
    for (int32_t i = 0; i < width * height; i++) {
        canvas->dots[i] = blank;
    }
}

void canvas_free(Canvas *canvas) {
    free(canvas->dots);
    free(canvas->click_areas);
}

Rect canvas_clip(Canvas *canvas, Rect clip) {
    const Rect before = canvas->clip;
    const int32_t x = greater(clip.x, 0);
    const int32_t y = greater(clip.y, 0);
    canvas->clip = (Rect){x, y, lesser(clip.x + clip.width, canvas->width) - x,
                          lesser(clip.y + clip.height, canvas->height) - y};
    return before;
}

static bool is_inside(const Canvas *canvas, int32_t x, int32_t y) {
    const Rect *clip = &canvas->clip;
    return x >= clip->x && x < clip->x + clip->width && y >= clip->y && y < clip->y + clip->height;
}

Paint canvas_paint(const Canvas *canvas, Style style) {
    return theme_paint(canvas->appearance.theme, canvas->color_depth, style);
}

/* Punctuation, arrows, lines, blocks and pieces, as opposed to the letters of any language. */
static bool is_symbol(int32_t code) {
    return (code >= 0x2000 && code <= 0x27ff) || code == U'·' || code == U'×';
}

/* 0 for what has to be replaced. Letters may be wide; our own symbols must not be. */
static int32_t columns_of(const Canvas *canvas, int32_t code) {
    if (code >= ' ' && code <= '~') {
        return 1;
    }
    const bool wanted = canvas->appearance.pieces != PIECES_LETTERS || !is_symbol(code);
    const int32_t columns =
        canvas->unicode && wanted && unicode_is_harmless(code) ? wcwidth((wchar_t)code) : 0;
    return columns == 1 || (columns == 2 && unicode_to_ascii(code) == '?') ? columns : 0;
}

/* Terminals disagree on how far these move the cursor, and some steer the direction of text. */
static bool is_invisible(int32_t code) {
    return (code >= 0x200b && code <= 0x206f) || (code >= 0xfe00 && code <= 0xfe0f) ||
           code == 0x61c || code == 0xfeff;
}

static void add_mark(Canvas *canvas, int32_t x, int32_t y, int32_t code) {
    if (!canvas->unicode || is_invisible(code) || !is_inside(canvas, x, y)) {
        return;
    }
    int32_t *marks = canvas->dots[y * canvas->width + x].marks;
    for (int32_t i = 0; i < MOST_MARKS; i++) {
        if (marks[i] == 0) {
            marks[i] = code;
            return;
        }
    }
}

bool canvas_has(const Canvas *canvas, int32_t code) {
    return columns_of(canvas, code) == 1;
}

/* The dot that is about to be drawn over. Half of a wide character cannot stay behind. */
static CanvasCell *vacate(Canvas *canvas, int32_t x, int32_t y) {
    CanvasCell *dot = &canvas->dots[y * canvas->width + x];
    if (dot->code == 0 && x > 0) {
        dot[-1] = (CanvasCell){' ', .paint = dot[-1].paint};
    }
    if (x + 1 < canvas->width && dot[1].code == 0) {
        dot[1].code = ' ';
    }
    return dot;
}

void canvas_dot(Canvas *canvas, int32_t x, int32_t y, int32_t code, Paint paint) {
    if (is_inside(canvas, x, y)) {
        const bool shown = code == 0 || columns_of(canvas, code) > 0;
        *vacate(canvas, x, y) =
            (CanvasCell){.code = shown ? code : unicode_to_ascii(code), .paint = paint};
    }
}

int16_t canvas_paper(const Canvas *canvas, int32_t x, int32_t y) {
    if (!is_inside(canvas, x, y)) {
        return DEFAULT_COLOR;
    }
    return canvas->dots[y * canvas->width + x].paint.paper;
}

void canvas_pixel(Canvas *canvas, int32_t x, int32_t half_y, int16_t color) {
    if (half_y < 0 || !is_inside(canvas, x, half_y / 2)) {
        return;
    }
    CanvasCell *dot = vacate(canvas, x, half_y / 2);
    int16_t halves[] = {dot->paint.paper, dot->paint.paper};
    if (dot->code == U'▀' || dot->code == U'▄') {
        halves[dot->code == U'▄'] = dot->paint.ink;
    }
    halves[half_y % 2] = color;
    if (halves[0] == halves[1]) {
        *dot = (CanvasCell){' ', .paint = {.ink = DEFAULT_COLOR, .paper = color}};
    } else if (halves[0] == DEFAULT_COLOR) { /* the terminal's background is no ink */
        *dot = (CanvasCell){U'▄', .paint = {.ink = halves[1], .paper = halves[0]}};
    } else {
        *dot = (CanvasCell){U'▀', .paint = {.ink = halves[0], .paper = halves[1]}};
    }
}

void canvas_fill(Canvas *canvas, Rect rect, int32_t code, Style style) {
    const Paint paint = canvas_paint(canvas, style);
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        for (int32_t x = rect.x; x < rect.x + rect.width; x++) {
            canvas_dot(canvas, x, y, code, paint);
        }
    }
}

void canvas_repaint(Canvas *canvas, Rect rect, Style style) {
    const Paint paint = canvas_paint(canvas, style);
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        for (int32_t x = rect.x; x < rect.x + rect.width; x++) {
            if (is_inside(canvas, x, y)) {
                Paint *old = &canvas->dots[y * canvas->width + x].paint;
                old->ink = (int16_t)(paint.ink != DEFAULT_COLOR ? paint.ink : old->ink);
                old->paper = paint.paper;
            }
        }
    }
}

/* How many bytes of `text` fit in `room` columns; `*columns` is what they take. */
static size_t fit(const Canvas *canvas, const char *text, int32_t room, int32_t *columns) {
    size_t length = 0;
    for (*columns = 0; text[length] != '\0';) {
        const Utf8 next = utf8_decode(text + length, UTF8_LONGEST);
        const int32_t wider =
            *columns + (unicode_is_mark(next.code) ? 0 : greater(columns_of(canvas, next.code), 1));
        if (wider > room) {
            break;
        }
        *columns = wider;
        length += next.length;
    }
    return length;
}

int32_t canvas_measure(const Canvas *canvas, const char *text) {
    int32_t columns = 0;
    fit(canvas, text, INT32_MAX - 2, &columns);
    return columns;
}

static int32_t put(Canvas *canvas, int32_t x, int32_t y, Style style, const char *text,
                   size_t length) {
    const Paint paint = canvas_paint(canvas, style);
    int32_t base = -1; /* the column of the last character */
    for (size_t at = 0; at < length;) {
        const Utf8 next = utf8_decode(text + at, length - at);
        at += next.length;
        if (unicode_is_mark(next.code)) {
            add_mark(canvas, base, y, next.code);
            continue;
        }
        base = x;
        if (columns_of(canvas, next.code) == 2) {
            const bool whole = is_inside(canvas, x, y) && is_inside(canvas, x + 1, y);
            canvas_dot(canvas, x++, y, whole ? next.code : ' ', paint);
            canvas_dot(canvas, x++, y, whole ? 0 : ' ', paint);
        } else {
            canvas_dot(canvas, x++, y, next.code, paint);
        }
    }
    return x;
}

int32_t canvas_text(Canvas *canvas, int32_t x, int32_t y, int32_t room, Style style,
                    const char *text) {
    int32_t columns = 0;
    const size_t length = fit(canvas, text, room, &columns);
    if (text[length] == '\0' || room < 2) {
        return put(canvas, x, y, style, text, length);
    }
    const int32_t end = put(canvas, x, y, style, text, fit(canvas, text, room - 1, &columns));
    return put(canvas, end, y, style, "…", strlen("…"));
}

void canvas_center(Canvas *canvas, Rect line, Style style, const char *text) {
    const int32_t indent = greater(line.width - canvas_measure(canvas, text), 0) / 2;
    canvas_text(canvas, line.x + indent, line.y, line.width, style, text);
}

/*
 * Wide letters need no space between their words, so a row may end after any. But it does not end
 * with a mark that opens, and the next does not start with one that closes.
 */
static bool may_break(const Canvas *canvas, int32_t before, int32_t after) {
    const bool wide = columns_of(canvas, before) == 2 || columns_of(canvas, after) == 2;
    return after == ' ' || (wide && before != ' ' && !unicode_is_mark(after) &&
                            wcschr(L"（《【「“‘(", (wchar_t)before) == NULL &&
                            wcschr(L"，。、；：？！）》】」”’…,.;:?!)", (wchar_t)after) == NULL);
}

/* The bytes of the words that fit in `room` columns; of a longer word too, if it may be `cut`. */
static size_t fit_words(const Canvas *canvas, const char *text, int32_t room, bool cut) {
    int32_t columns = 0;
    const size_t most = fit(canvas, text, room, &columns);
    const size_t line = strcspn(text, "\n");
    if (line <= most) {
        return line;
    }
    size_t length = 0;
    for (size_t at = 0; at < most;) {
        const Utf8 letter = utf8_decode(text + at, UTF8_LONGEST);
        at += letter.length;
        length =
            may_break(canvas, letter.code, utf8_decode(text + at, UTF8_LONGEST).code) ? at : length;
    }
    return length == 0 && cut ? most : length;
}

void canvas_flow(Canvas *canvas, Rect rect, Pen *pen, Style style, const char *text) {
    const Rect clip = canvas_clip(canvas, (Rect){0, rect.y, canvas->width, rect.height});
    while (*text != '\0') {
        const bool starts_row = pen->x == rect.x;
        const int32_t room = starts_row ? greater(rect.width, 2) : rect.x + rect.width - pen->x;
        const size_t length = fit_words(canvas, text, room, starts_row);
        pen->x = put(canvas, pen->x, pen->y, style, text, length);
        text += length + (text[length] == ' ' || text[length] == '\n');
        *pen = *text != '\0' ? (Pen){rect.x, pen->y + 1} : *pen;
    }
    canvas_clip(canvas, clip);
}

int32_t canvas_wrap(Canvas *canvas, Rect rect, int32_t y, Style style, const char *text) {
    Pen pen = {rect.x, y};
    canvas_flow(canvas, rect, &pen, style, text);
    return *text != '\0' ? pen.y + 1 : y;
}

void canvas_erase_word(Canvas *canvas, int32_t left, int32_t x, int32_t y) {
    for (; x >= left && y >= 0 && y < canvas->height; x--) {
        const int32_t code = canvas->dots[y * canvas->width + x].code;
        if (code == ' ' || columns_of(canvas, code) != 1) { /* a wide letter is a word in itself */
            return;
        }
        canvas_fill(canvas, (Rect){x, y, 1, 1}, ' ', STYLE_PLAIN);
    }
}

void canvas_click_area(Canvas *canvas, Rect rect, ClickAreaKind kind, int32_t value) {
    canvas->click_areas = grow(canvas->click_areas, &canvas->click_area_capacity,
                               canvas->click_area_count + 1, sizeof(ClickArea));
    canvas->click_areas[canvas->click_area_count++] = (ClickArea){rect, kind, value};
}

const ClickArea *canvas_click_area_at(const Canvas *canvas, int32_t x, int32_t y) {
    for (int32_t i = canvas->click_area_count - 1; i >= 0; i--) {
        const Rect rect = canvas->click_areas[i].rect;
        if (x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height) {
            return &canvas->click_areas[i];
        }
    }
    return NULL;
}
