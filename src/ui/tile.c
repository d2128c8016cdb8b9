#include "ui/tile.h"

#include "base/memory.h"
#include "ui/sprite.h"

#include <string.h>

/* The middle row of a tile, as it is put together. */
typedef struct {
    Dot dots[16];
    int32_t count, room;
} Line;

static void append(Line *line, const char *text, Paint paint) {
    for (; *text != '\0' && line->count < line->room; text++) {
        line->dots[line->count++] = (Dot){*text, paint, {0}};
    }
}

static Paint mark_paint(const Canvas *canvas, const Tile *tile, bool is_cursor) {
    return theme_paint(canvas->palette, is_cursor     ? STYLE_CURSOR
                                        : tile->alarm ? STYLE_CONFLICT
                                                      : tile->style);
}

static void draw_label(Canvas *canvas, Rect rect, const Tile *tile, bool is_cursor) {
    const bool labelled =
        tile->labels[SIDE_FIRST][0] != '\0' || tile->labels[SIDE_SECOND][0] != '\0';
    const int32_t marks = tile->marks == NULL ? 0 : rect.width > 2 ? 2 : 1;
    const Paint paint = theme_paint(canvas->palette, is_cursor ? STYLE_CURSOR : tile->style);
    const int32_t y = rect.y + rect.height / 2;
    Line line = {.room = lesser(rect.width - marks, COUNT_OF(line.dots))};
    if (!labelled || tile->caption != NULL) {
        line.dots[line.count++] = (Dot){tile->glyph, paint, {0}};
    }
    append(&line, line.count + (int32_t)strlen(tile->detail) <= line.room ? tile->detail : "",
           paint);
    append(&line, tile->labels[SIDE_FIRST], theme_paint(canvas->palette, STYLE_WHITE_KING));
    append(&line, tile->labels[SIDE_SECOND], theme_paint(canvas->palette, STYLE_BLACK_KING));
    if (is_cursor) {
        const int32_t width = lesser(rect.width, 7);
        canvas_fill(canvas, (Rect){rect.x + (rect.width - width) / 2, y, width, 1}, ' ',
                    STYLE_CURSOR);
    }
    if (tile->caption != NULL && rect.height >= 3) {
        canvas_center(canvas, (Rect){rect.x, y + 1, rect.width, 1}, tile->style, tile->caption);
    }
    int32_t x = rect.x + (rect.width - line.count - marks) / 2;
    if (marks == 2) {
        canvas_dot(canvas, x++, y, tile->marks[0], mark_paint(canvas, tile, is_cursor));
    }
    for (int32_t i = 0; i < line.count; i++) {
        canvas_dot(canvas, x++, y, line.dots[i].code, line.dots[i].paint);
    }
    if (marks > 0) {
        canvas_dot(canvas, x, y, tile->marks[1], mark_paint(canvas, tile, is_cursor));
    }
}

static bool is_roomy(Rect rect) {
    return rect.width >= 7 && rect.height >= 3;
}

static Paint pencil_paint(const Canvas *canvas, const Tile *tile, int32_t number) {
    Paint paint = theme_paint(canvas->palette, tile->style);
    if ((tile->lit >> number & 1) == 0) {
        paint.ink = theme_paint(canvas->palette, (Style)(STYLE_PENCIL_1 + number - 1)).ink;
        return paint;
    }
    paint = theme_paint(canvas->palette, (Style)(STYLE_TOKEN_1 + number - 1));
    paint.reverse = canvas->palette == PALETTE_NONE;
    return paint;
}

static void draw_number(Canvas *canvas, int32_t x, int32_t y, int32_t number, char flank,
                        Paint paint) {
    if (flank != '\0') {
        canvas_dot(canvas, x - 1, y, flank, paint);
        canvas_dot(canvas, x + 1, y, flank, paint);
    }
    canvas_dot(canvas, x, y, '0' + number, paint);
}

/* Each number has its own place, so that a missing one shows. A single one stands out. */
static void draw_pencil(Canvas *canvas, Rect rect, const Tile *tile, bool is_cursor) {
    const Paint plain = theme_paint(canvas->palette, tile->style);
    const bool single = (tile->pencil & (tile->pencil - 1)) == 0;
    const int32_t room =
        rect.width - (canvas->palette == PALETTE_256 ? 0 : 4); /* or cells run together */
    const int32_t pitch = 1 + (room >= 7) + (room >= 11);
    const int32_t middle = rect.x + rect.width / 2;
    const int32_t y = rect.y + rect.height / 2;
    const char flank = (char)(single ? '=' : pitch == 3 ? ' ' : '\0');
    for (int32_t number = 1; number <= PENCIL_NUMBERS; number++) {
        const int32_t x = single ? middle : middle + (number - 2) * pitch;
        if ((tile->pencil >> number & 1) != 0) {
            draw_number(canvas, x, y, number, flank, pencil_paint(canvas, tile, number));
        } else if (!single) {
            canvas_dot(canvas, x, y, U'·', plain);
        }
    }
    if (canvas->palette != PALETTE_256 && rect.height >= 2) {
        canvas_dot(canvas, middle, rect.height == 2 ? y - 1 : y + 1, tile->glyph, plain);
    }
    const int32_t reach = lesser(pitch + 2, rect.width / 2);
    for (int32_t side = 0; side < 2 && tile->marks != NULL && rect.width >= 5; side++) {
        canvas_dot(canvas, middle + (side == 0 ? -reach : reach), y, tile->marks[side],
                   is_cursor ? theme_paint(canvas->palette, STYLE_CURSOR) : plain);
    }
}

/* A tile of even height gives its first row to the seam. */
static int32_t top_row(Rect rect) {
    return rect.y + (rect.height % 2 == 0);
}

static void draw_corners(Canvas *canvas, Rect rect, Style style) {
    static const int32_t corners[] = {U'┌', U'┐', U'└', U'┘'};
    const int32_t top = top_row(rect);
    for (int32_t i = 0; i < 4; i++) {
        canvas_dot(canvas, i % 2 == 0 ? rect.x : rect.x + rect.width - 1,
                   i < 2 ? top : rect.y + rect.height - 1, corners[i],
                   theme_paint(canvas->palette, style));
    }
}

/* False if there is no sprite for it. Its tags go into the corners. */
static bool draw_large(Canvas *canvas, Rect rect, const Tile *tile, int32_t glyph, bool is_cursor) {
    const Paint paint = theme_paint(canvas->palette, tile->style);
    const Rect sprite = sprite_draw(canvas, rect, glyph, paint);
    const int32_t top = top_row(rect);
    const int32_t bottom = rect.y + rect.height - 1;
    if (sprite.width == 0) {
        return false;
    }
    if (tile->marks != NULL) {
        Paint marks = mark_paint(canvas, tile, is_cursor);
        marks.reverse = !is_cursor != marks.reverse; /* or the sprite would drown them */
        const int32_t reach = lesser(sprite.width / 2 + 2, rect.width / 2 - tile->alarm);
        for (int32_t side = 0; side < 2; side++) {
            canvas_dot(canvas, rect.x + rect.width / 2 + (side == 0 ? -reach : reach),
                       rect.y + rect.height / 2, tile->marks[side], marks);
        }
    }
    if (tile->glyph != glyph) { /* without colors, only the letter tells two pieces apart */
        canvas_dot(canvas, rect.x, bottom, tile->glyph, paint);
    }
    if (tile->caption != NULL && sprite.y + sprite.height <= bottom) {
        canvas_center(canvas, (Rect){rect.x, bottom, rect.width, 1}, tile->style, tile->caption);
    }
    const int32_t x =
        canvas_text(canvas, rect.x, top, rect.width, STYLE_WHITE_KING, tile->labels[SIDE_FIRST]);
    canvas_text(canvas, x, top, rect.x + rect.width - x, STYLE_BLACK_KING,
                tile->labels[SIDE_SECOND]);
    return true;
}

void tile_draw(Canvas *canvas, Rect rect, Tile tile, bool is_cursor) {
    const bool rich = canvas->palette == PALETTE_256 && canvas_has(canvas, tile.glyph);
    const int32_t glyph = tile.glyph;
    tile.glyph = rich || tile.plain_glyph == 0 ? tile.glyph : tile.plain_glyph;
    tile.marks = is_cursor                                              ? "[]"
                 : tile.marks == NULL && tile.framed && !is_roomy(rect) ? "{}"
                                                                        : tile.marks;
    if (tile.pencil != 0 && rect.width < 5 &&
        (is_cursor || (tile.framed && canvas->palette != PALETTE_256))) {
        tile.style = is_cursor ? STYLE_CURSOR : STYLE_SELECTED; /* there is no room for marks */
    }
    canvas_fill(canvas, rect,
                tile.texture != '\0' && canvas->palette != PALETTE_256 ? tile.texture : ' ',
                tile.style);
    if (tile.framed && is_roomy(rect)) {
        draw_corners(canvas, rect, tile.style);
    }
    if (tile.alarm && is_roomy(rect)) {
        canvas_fill(canvas, (Rect){rect.x, rect.y, 1, rect.height}, '!', STYLE_CONFLICT);
        canvas_fill(canvas, (Rect){rect.x + rect.width - 1, rect.y, 1, rect.height}, '!',
                    STYLE_CONFLICT);
        tile.marks = is_cursor ? tile.marks : NULL;
    }
    if (tile.pencil != 0 && rect.width >= PENCIL_NUMBERS) {
        draw_pencil(canvas, rect, &tile, is_cursor);
    } else if (!draw_large(canvas, rect, &tile, glyph, is_cursor)) {
        draw_label(canvas, rect, &tile, is_cursor);
    }
}
