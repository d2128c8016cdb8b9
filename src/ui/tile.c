#include "ui/tile.h"

#include "ui/borders.h"
#include "ui/sprite.h"

static Rect middle_of(Rect face) {
    return (Rect){face.x + (face.width - 1) / 2, face.y + (face.height - 1) / 2, 1, 1};
}

static void draw_ground(Canvas *canvas, Rect face, Style ground) {
    const Texture texture = theme_texture(canvas->color_depth, ground);
    canvas_fill(canvas, face, ' ', ground);
    if (texture.glyph != 0) {
        canvas_fill(canvas, texture.fills ? face : middle_of(face), texture.glyph, ground);
    }
}

static Paint pencil_paint(const Canvas *canvas, const Tile *tile, Color color) {
    Paint paint = canvas_paint(canvas, (Style)(STYLE_PENCIL_1 + color - 1));
    paint.paper = canvas_paint(canvas, tile->ground).paper;
    if (colors_have(tile->picked, color)) {
        paint = canvas_paint(canvas, token_tile(color).ground);
        paint.reverse = canvas->color_depth == DEPTH_NO_COLORS;
    }
    paint.bold = colors_count(tile->pencil) == 1 && !colors_have(tile->picked, color);
    return paint;
}

/* Each digit has its own place, so that a missing one shows. A single one takes the middle. */
static void draw_pencil(Canvas *canvas, Rect face, const Tile *tile) {
    const Rect middle = middle_of(face);
    const bool single = colors_count(tile->pencil) == 1;
    const int32_t pitch = face.width >= 11 ? 3 : face.width >= 7 ? 2 : 1;
    const int32_t reach = single ? 0 : pitch;
    const int32_t margin = face.width >= 7 && (single || pitch == 3) ? 1 : 0;
    canvas_fill(canvas, (Rect){middle.x - reach, middle.y, 2 * reach + 1, 1}, ' ', tile->ground);
    for (Color color = 1; color <= COLORS; color++) {
        const int32_t x = middle.x + (color - 2) * reach;
        for (int32_t dx = -margin; dx <= margin && colors_have(tile->pencil, color); dx++) {
            canvas_dot(canvas, x + dx, middle.y, dx == 0 ? '0' + color : ' ',
                       pencil_paint(canvas, tile, color));
        }
    }
    /* Without color, a lone digit would pass for a token. */
    if (single && tile->picked == 0 && canvas->color_depth == DEPTH_NO_COLORS && face.width > 2) {
        canvas_fill(canvas, (Rect){middle.x + 1, middle.y, 1, 1}, '?', tile->ground);
    }
}

void tile_draw(Canvas *canvas, Rect face, const Tile *tile) {
    draw_ground(canvas, face, tile->ground);
    shape_draw(canvas, face, (SpriteShift){0}, tile->shape, tile->ground);
    if (tile->pencil != 0 && (face.width >= COLORS || colors_count(tile->pencil) == 1)) {
        draw_pencil(canvas, face, tile);
    }
}

/* Without color, the second side's are the ones that are not reversed. */
static Style label_style(const Canvas *canvas, Side side) {
    return side == SIDE_FIRST                       ? STYLE_WHITE
           : canvas->color_depth == DEPTH_NO_COLORS ? STYLE_STRONG
                                                    : STYLE_BLACK;
}

/* Centered on that row, with a margin where the square has room for one. */
static void draw_badge(Canvas *canvas, Rect face, int32_t y, const Tile *tile, Side side) {
    const char *label = tile->labels[side];
    Phrase badge = canvas_measure(canvas, label) + 3 <= face.width ? phrase(" %s ", label) : label;
    if (*label != '\0') {
        canvas_center(canvas, (Rect){face.x, y, face.width, 1}, label_style(canvas, side), badge);
    }
}

void tile_draw_labels(Canvas *canvas, Rect face, const Tile *tile) {
    const char *first = tile->labels[SIDE_FIRST];
    const char *second = tile->labels[SIDE_SECOND];
    const bool has_both = *first != '\0' && *second != '\0';
    if (tile->label_place != LABELS_IN_CORNERS && (!has_both || face.height > 1)) {
        const int32_t y =
            has_both || tile->label_place == LABELS_ON_TOP ? face.y : middle_of(face).y;
        draw_badge(canvas, face, y, tile, SIDE_FIRST);
        draw_badge(canvas, face, has_both ? face.y + face.height - 1 : y, tile, SIDE_SECOND);
        return;
    }
    const int32_t right = face.x + face.width;
    const int32_t x = canvas_text(canvas, face.x, face.y, face.width, STYLE_WHITE, first);
    const int32_t left = greater(x, right - canvas_measure(canvas, second));
    canvas_text(canvas, left, face.y, right - left, label_style(canvas, SIDE_SECOND), second);
}

void tile_draw_sample(Canvas *canvas, Rect face, const Tile *tile) {
    tile_draw(canvas, face, tile);
    tile_draw_labels(canvas, face, tile);
    if (tile->frame != FRAME_NONE) {
        borders_draw_frame(canvas, BORDERS_NONE, face, tile);
    }
}
