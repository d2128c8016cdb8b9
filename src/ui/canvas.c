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
    canvas->spot_count = 0;
    canvas->dots = grow(canvas->dots, &canvas->dot_capacity, width * height, sizeof(Dot));
    canvas_fill(canvas, (Rect){0, 0, width, height}, ' ', STYLE_PLAIN);
}

void canvas_free(Canvas *canvas) {
    free(canvas->dots);
    free(canvas->spots);
}

static bool is_inside(const Canvas *canvas, int32_t x, int32_t y) {
    return x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
}

/* 0 for what has to be replaced. Letters may be wide; our own symbols must not be. */
static int32_t columns_of(const Canvas *canvas, int32_t code) {
    if (code >= ' ' && code <= '~') {
        return 1;
    }
    const int32_t columns =
        canvas->unicode && unicode_is_harmless(code) ? wcwidth((wchar_t)code) : 0;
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

void canvas_dot(Canvas *canvas, int32_t x, int32_t y, int32_t code, Paint paint) {
    if (is_inside(canvas, x, y)) {
        const bool shown = code == 0 || columns_of(canvas, code) > 0;
        canvas->dots[y * canvas->width + x] =
            (Dot){.code = shown ? code : unicode_to_ascii(code), .paint = paint};
    }
}

void canvas_fill(Canvas *canvas, Rect rect, int32_t code, Style style) {
    const Paint paint = theme_paint(canvas->palette, style);
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        for (int32_t x = rect.x; x < rect.x + rect.width; x++) {
            canvas_dot(canvas, x, y, code, paint);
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
    const Paint paint = theme_paint(canvas->palette, style);
    int32_t base = -1; /* the column of the last character */
    for (size_t at = 0; at < length;) {
        const Utf8 next = utf8_decode(text + at, length - at);
        at += next.length;
        if (unicode_is_mark(next.code)) {
            add_mark(canvas, base, y, next.code);
            continue;
        }
        base = x;
        canvas_dot(canvas, x++, y, next.code, paint);
        if (columns_of(canvas, next.code) == 2) {
            canvas_dot(canvas, x++, y, 0, paint);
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

int32_t canvas_wrap(Canvas *canvas, Rect rect, int32_t y, Style style, const char *text) {
    for (; *text != '\0'; y++) {
        int32_t columns = 0;
        const size_t most = fit(canvas, text, greater(rect.width, 2), &columns);
        const size_t line = strcspn(text, "\n");
        size_t length = line < most ? line : most;
        while (length > 0 && length != line && text[length] != ' ') {
            length--;
        }
        length = length > 0 || line == 0 ? length : most;
        if (y >= rect.y && y < rect.y + rect.height) {
            put(canvas, rect.x, y, style, text, length);
        }
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return y;
}

void canvas_erase_word(Canvas *canvas, int32_t left, int32_t x, int32_t y) {
    for (; x >= left && y >= 0 && y < canvas->height &&
           canvas->dots[y * canvas->width + x].code != ' ';
         x--) {
        canvas_fill(canvas, (Rect){x, y, 1, 1}, ' ', STYLE_PLAIN);
    }
}

void canvas_spot(Canvas *canvas, Rect rect, SpotKind kind, int32_t value) {
    canvas->spots =
        grow(canvas->spots, &canvas->spot_capacity, canvas->spot_count + 1, sizeof(Spot));
    canvas->spots[canvas->spot_count++] = (Spot){rect, kind, value};
}

const Spot *canvas_spot_at(const Canvas *canvas, int32_t x, int32_t y) {
    for (int32_t i = canvas->spot_count - 1; i >= 0; i--) {
        const Rect rect = canvas->spots[i].rect;
        if (x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height) {
            return &canvas->spots[i];
        }
    }
    return NULL;
}
