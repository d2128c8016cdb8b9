#include "ui/sprite.h"

#include "ui/bitmaps.h"

static const struct {
    int32_t glyph;
    char letter; /* without color, or without that glyph */
    Style style;
    const char *name;
    const Bitmap *bitmaps;
    const char *letters; /* in place of the letter, where there is room; or NULL */
} shapes[SHAPES] = {
    [SHAPE_NONE] = {' ', ' ', STYLE_PLAIN, "", .bitmaps = NULL},
    [SHAPE_1] = {'1', '1', STYLE_PLAIN, "", .bitmaps = bitmaps_of_1},
    [SHAPE_2] = {'2', '2', STYLE_PLAIN, "", .bitmaps = bitmaps_of_2},
    [SHAPE_3] = {'3', '3', STYLE_PLAIN, "", .bitmaps = bitmaps_of_3},
    [SHAPE_CROSS] = {U'×', 'x', STYLE_PLAIN, "", .bitmaps = bitmaps_of_cross},
    [SHAPE_WHITE_KING] = {U'♔', 'W', STYLE_WHITE, N_("White"), .bitmaps = bitmaps_of_king},
    [SHAPE_BLACK_KING] = {U'♚', 'B', STYLE_BLACK, N_("Black"), .bitmaps = bitmaps_of_king},
    [SHAPE_WHITE_PAWN] = {U'♙', 'P', STYLE_WHITE, "", .bitmaps = bitmaps_of_pawn},
    [SHAPE_BLACK_PAWN] = {U'♟', 'p', STYLE_BLACK, "", .bitmaps = bitmaps_of_pawn},
    [SHAPE_FLAG] = {U'⚑', '*', STYLE_FLAG, N_("flag"), .bitmaps = bitmaps_of_flag},
    [SHAPE_WHITE_FLAG] = {U'⚐', '*', STYLE_WHITE, "", bitmaps_of_flag, "w*"},
    [SHAPE_BLACK_FLAG] = {U'⚑', 'o', STYLE_BLACK, "", bitmaps_of_flag, "b*"},
    [SHAPE_WHITE_DOT] = {U'•', 'w', STYLE_WHITE, "", .bitmaps = bitmaps_of_dot},
    [SHAPE_BLACK_DOT] = {U'•', 'b', STYLE_BLACK, "", .bitmaps = bitmaps_of_dot},
};

int32_t shape_glyph(const Canvas *canvas, Shape shape) {
    return canvas->color_depth != DEPTH_NO_COLORS && canvas_has(canvas, shapes[shape].glyph)
               ? shapes[shape].glyph
               : shapes[shape].letter;
}

Style shape_style(Shape shape) {
    return shapes[shape].style;
}

const char *shape_name(Shape shape) {
    return _(shapes[shape].name);
}

/* Of its own pixels, which are a quarter of a character or a multiple of that. */
static bool is_set(const Bitmap *bitmap, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x < bitmap->width * bitmap->across &&
           y < bitmap->height * bitmap->down &&
           bitmap->pixels[y / bitmap->down * (bitmap->width + 1) + x / bitmap->across] == '#';
}

/* `left` and `top` are in half characters. */
static void draw_bitmap(Canvas *canvas, const Bitmap *bitmap, int32_t left, int32_t top,
                        int16_t ink) {
    enum { FULL = 15 };
    static const int32_t quadrants[] = {' ',  U'▘', U'▝', U'▀', U'▖', U'▌', U'▞', U'▛',
                                        U'▗', U'▚', U'▐', U'▜', U'▄', U'▙', U'▟', U'█'};
    for (int32_t y = greater(top, 0) / 2; 2 * y < top + bitmap->height * bitmap->down; y++) {
        for (int32_t x = greater(left, 0) / 2; 2 * x < left + bitmap->width * bitmap->across; x++) {
            int32_t bits = 0;
            for (int32_t i = 0; i < 4; i++) {
                bits |= is_set(bitmap, 2 * x + i % 2 - left, 2 * y + i / 2 - top) << i;
            }
            if (bits == FULL && ink != DEFAULT_COLOR) { /* some fonts leave seams around a block */
                canvas_dot(canvas, x, y, ' ', (Paint){.ink = DEFAULT_COLOR, .paper = ink});
            } else if (bits != 0) {
                canvas_dot(canvas, x, y, quadrants[bits],
                           (Paint){.ink = ink, .paper = canvas_paper(canvas, x, y)});
            }
        }
    }
}

/* The largest that suits the face, or NULL. Without color, a side's pieces need their letters. */
static const Bitmap *bitmap_for(const Canvas *canvas, Rect face, Shape shape) {
    const Bitmap *found = NULL;
    if (canvas->appearance.pieces != PIECES_DRAWN || !canvas_has(canvas, U'▀') ||
        !canvas_has(canvas, U'▛') ||
        (canvas->color_depth == DEPTH_NO_COLORS && shapes[shape].style != STYLE_PLAIN)) {
        return NULL;
    }
    /* With few colors no gutter adds half a row, and a digit would touch the edge of its token. */
    const int32_t rows =
        face.height - (has_own_colors(canvas->color_depth) && shapes[shape].style == STYLE_PLAIN);
    for (const Bitmap *bitmap = shapes[shape].bitmaps; bitmap->pixels != NULL; bitmap++) {
        found = bitmap->least_rows <= rows ? bitmap : found;
    }
    return found;
}

/* A plate with the name on it; or for a shape that has no name, or no room for it, the glyph. */
static void write_shape(Canvas *canvas, Rect face, Shape shape, Style ground) {
    const char *name = shape_name(shape);
    const Style style = shapes[shape].style != STYLE_PLAIN ? shapes[shape].style : ground;
    const Rect middle = {face.x, face.y + (face.height - 1) / 2, face.width, 1};
    if (*name != '\0') {
        canvas_fill(canvas, face, ' ', style);
    }
    enum { NARROWEST_PLATE = 4 };
    const bool prefers_glyph =
        canvas->appearance.pieces == PIECES_SYMBOLS || face.width < NARROWEST_PLATE;
    if (*name != '\0' && !prefers_glyph && canvas_measure(canvas, name) <= face.width) {
        canvas_center(canvas, middle, style, name);
    } else if (shapes[shape].letters != NULL && face.width > 1 &&
               shape_glyph(canvas, shape) == shapes[shape].letter) {
        canvas_center(canvas, middle, style, shapes[shape].letters);
    } else {
        canvas_fill(canvas, (Rect){middle.x + (face.width - 1) / 2, middle.y, 1, 1},
                    shape_glyph(canvas, shape), style);
    }
}

static bool is_foretold(Shape shape, Style ground) {
    return shape >= SHAPE_1 && shape <= SHAPE_3 && ground >= STYLE_EMPTY;
}

/* A piece is drawn in the color of its plate, and a digit in the ink of its ground; or if that is
 * no token, as a small digit is. */
static int16_t ink_of(const Canvas *canvas, Shape shape, Style ground) {
    if (is_foretold(shape, ground)) {
        return canvas_paint(canvas, (Style)(STYLE_PENCIL_1 + shape - SHAPE_1)).ink;
    }
    if (shapes[shape].style == STYLE_PLAIN) {
        return canvas_paint(canvas, ground).ink;
    }
    /* Among the terminal's own colors, Black has his stand for a plate. */
    const Paint plate = canvas_paint(canvas, shapes[shape].style);
    const bool is_inked = shapes[shape].style == STYLE_BLACK && has_own_colors(canvas->color_depth);
    return (int16_t)(is_inked ? plate.ink : plate.paper);
}

/* The terminal's own background may be as white or black as the piece. A king fills his face, so
 * his stand takes in the lines around it. */
static void draw_stand(Canvas *canvas, Rect face, Shape shape) {
    const bool is_king = shape == SHAPE_WHITE_KING || shape == SHAPE_BLACK_KING;
    const bool has_side = shapes[shape].style == STYLE_WHITE || shapes[shape].style == STYLE_BLACK;
    if (!has_side || !has_own_colors(canvas->color_depth)) {
        return;
    }
    if (canvas_paper(canvas, face.x, face.y) == DEFAULT_COLOR) {
        canvas_fill(canvas, face, ' ', STYLE_STAND);
    }
    if (is_king) {
        canvas_repaint(canvas, (Rect){face.x - 1, face.y - 1, face.width + 2, face.height + 2},
                       STYLE_STAND);
    }
}

void shape_draw(Canvas *canvas, Rect face, SpriteShift nudge, Shape shape, Style ground) {
    if (shape == SHAPE_NONE) {
        return;
    }
    const Bitmap *bitmap = bitmap_for(canvas, face, shape);
    /* Only a drawing in its own color tells such a digit from a token. */
    if (is_foretold(shape, ground) && (bitmap == NULL || canvas->color_depth != DEPTH_256_COLORS)) {
        canvas_center(canvas, (Rect){face.x, face.y + (face.height - 1) / 2, face.width, 1}, ground,
                      phrase("%c?", shapes[shape].letter));
        return;
    }
    if (bitmap == NULL) {
        write_shape(canvas,
                    (Rect){face.x + nudge.x / 2, face.y + nudge.y / 2, face.width, face.height},
                    shape, ground);
        return;
    }
    draw_stand(canvas, (Rect){face.x + nudge.x / 2, face.y + nudge.y / 2, face.width, face.height},
               shape);
    const int32_t spare_width = 2 * face.width - bitmap->width * bitmap->across;
    const int32_t spare_height = 2 * face.height - bitmap->height * bitmap->down;
    draw_bitmap(canvas, bitmap, 2 * face.x + nudge.x + spare_width / 2,
                2 * face.y + nudge.y + spare_height / 2, ink_of(canvas, shape, ground));
}
