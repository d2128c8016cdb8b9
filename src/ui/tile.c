#include "ui/tile.h"

#include "ui/borders.h"
#include "ui/sprite.h"

#include <string.h>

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

/* With a margin, where the square has room for that. */
static Phrase badge_of(const char *label, int32_t room) {
    return *label != '\0' && room >= 3 ? phrase(" %s ", label) : label;
}

/* Without color, the second side's are the ones that are not reversed. */
void tile_draw_labels(Canvas *canvas, Rect face, const Tile *tile) {
    const char *first = tile->labels[SIDE_FIRST];
    const char *second = tile->labels[SIDE_SECOND];
    if (tile->label_place != LABELS_IN_CORNERS) {
        const int32_t room = face.width - (int32_t)(strlen(first) + strlen(second));
        first = badge_of(first, *second == '\0' ? room : 0);
        second = badge_of(second, *first == '\0' ? room : 0);
        const int32_t width = lesser((int32_t)(strlen(first) + strlen(second)), face.width);
        face = (Rect){face.x + (face.width - width) / 2,
                      tile->label_place == LABELS_ON_TOP ? face.y : middle_of(face).y, width, 1};
    }
    const int32_t right = face.x + face.width;
    const int32_t x = canvas_text(canvas, face.x, face.y, face.width, STYLE_WHITE, first);
    const int32_t left = greater(x, right - canvas_measure(canvas, second));
    canvas_text(canvas, left, face.y, right - left,
                canvas->color_depth == DEPTH_NO_COLORS ? STYLE_STRONG : STYLE_BLACK, second);
}

void tile_draw_sample(Canvas *canvas, Rect face, const Tile *tile) {
    tile_draw(canvas, face, tile);
    tile_draw_labels(canvas, face, tile);
    if (tile->frame != FRAME_NONE) {
        borders_draw_frame(canvas, BORDERS_NONE, face, tile);
    }
}
