#include "ui/borders.h"

/* The characters of a box: its corners from the top left, then its top, bottom, left and right. */
typedef struct {
    int32_t corners[4];
    int32_t top, bottom, left, right;
} Box;

static const struct {
    Style style;
    Box lines;
    char ascii;
    char brackets[2]; /* in a square of one row */
} frames[FRAMES] = {
    [FRAME_LAST] = {STYLE_FRAME_LAST,
                    {{U'╔', U'╗', U'╚', U'╝'}, U'═', U'═', U'║', U'║'},
                    '*',
                    {'(', ')'}},
    [FRAME_HINT] = {STYLE_FRAME_HINT,
                    {{U'◆', U'◆', U'◆', U'◆'}, U'╍', U'╍', U'╏', U'╏'},
                    '?',
                    {'?', '?'}},
    [FRAME_CURSOR] = {STYLE_FRAME_CURSOR,
                      {{U'▗', U'▖', U'▝', U'▘'}, U'▄', U'▀', U'▐', U'▌'},
                      '@',
                      {'[', ']'}},
    [FRAME_CONFLICT] = {STYLE_FRAME_CONFLICT,
                        {{U'█', U'█', U'█', U'█'}, U'█', U'█', U'█', U'█'},
                        '!',
                        {'!', '!'}},
};

Borders borders_for(const Canvas *canvas, const Geometry *board) {
    if (!board->tiled) {
        return canvas->color_depth == DEPTH_256_COLORS ? BORDERS_NONE : BORDERS_LINES;
    }
    return canvas->color_depth == DEPTH_256_COLORS && canvas_has(canvas, U'▀') ? BORDERS_GUTTERS
                                                                               : BORDERS_LINES;
}

Rect borders_face(Borders borders, Rect square) {
    return borders == BORDERS_NONE
               ? square
               : (Rect){square.x + 1, square.y + 1, square.width - 1, square.height - 1};
}

static void draw_gutter(Canvas *canvas, Rect square, int16_t color) {
    const int32_t top = 2 * square.y;
    const int32_t bottom = top + 2 * square.height;
    for (int32_t x = square.x; x <= square.x + square.width; x++) {
        canvas_pixel(canvas, x, top, color);
        canvas_pixel(canvas, x, bottom, color);
    }
    for (int32_t y = top; y <= bottom; y++) {
        canvas_pixel(canvas, square.x, y, color);
        canvas_pixel(canvas, square.x + square.width, y, color);
    }
}

/* In that ink, over whatever paper is there. */
/* Without a paper of its own, it keeps that of each place. */
static void draw_box(Canvas *canvas, Rect rect, const Box *box, Paint paint) {
    for (int32_t i = 0; i < rect.width * rect.height; i++) {
        const bool left = i % rect.width == 0;
        const bool right = i % rect.width == rect.width - 1;
        const bool top = i < rect.width;
        const bool bottom = i / rect.width == rect.height - 1;
        const int32_t side = top ? box->top : bottom ? box->bottom : left ? box->left : box->right;
        const int32_t x = rect.x + i % rect.width;
        const int32_t y = rect.y + i / rect.width;
        if (left || right || top || bottom) {
            Paint here = paint;
            if (paint.paper == DEFAULT_COLOR) {
                here.paper = canvas_paper(canvas, x, y);
            }
            canvas_dot(canvas, x, y,
                       (left || right) && (top || bottom) ? box->corners[2 * bottom + right] : side,
                       here);
        }
    }
}

/* Where four squares meet, of which the upper left one is at that row and column of `around`. */
static int32_t junction(const Neighbors *around, int32_t row, int32_t column) {
    static const int32_t by_squares[] = {' ',  U'┘', U'└', U'┴', U'┐', U'┤', U'┼', U'┼',
                                         U'┌', U'┼', U'├', U'┼', U'┬', U'┼', U'┼', U'┼'};
    int32_t squares = 0;
    for (int32_t i = 0; i < 4; i++) {
        squares |= around->solid[row + i / 2][column + i % 2] << i;
    }
    return by_squares[squares];
}

static Rect closed(Rect square) {
    return (Rect){square.x, square.y, square.width + 1, square.height + 1};
}

void borders_draw(Canvas *canvas, Borders borders, Rect square, Style ground,
                  const Neighbors *around) {
    if (borders == BORDERS_GUTTERS) {
        draw_gutter(canvas, square, canvas_paint(canvas, STYLE_GUTTER).paper);
        for (int32_t x = square.x + 1; x < square.x + square.width;
             x++) { /* which makes it square */
            canvas_pixel(canvas, x, 2 * square.y + 1, canvas_paint(canvas, ground).paper);
        }
    } else if (borders == BORDERS_LINES) {
        const Box box = {{junction(around, 0, 0), junction(around, 0, 1), junction(around, 1, 0),
                          junction(around, 1, 1)},
                         U'─',
                         U'─',
                         U'│',
                         U'│'};
        draw_box(canvas, closed(square), &box, canvas_paint(canvas, STYLE_GUTTER));
    }
}

/* Small digits leave no room for brackets, so the square is lit in the frame's color. */
static void bracket(Canvas *canvas, Rect square, const Tile *tile) {
    Paint paint = canvas_paint(canvas, frames[tile->frame].style);
    paint.reverse = paint.paper == DEFAULT_COLOR && colors_count(tile->pencil) > 1;
    for (int32_t i = 0; i < square.width; i++) {
        const bool ends = i == square.width - 1 || (i == 0 && square.width > 2);
        const Color color = (Color)(i + 1);
        if (colors_count(tile->pencil) > 1 && square.width == COLORS) {
            canvas_dot(canvas, square.x + i, square.y,
                       colors_have(tile->pencil, color) ? '0' + color : ' ', paint);
        } else if (ends) {
            canvas_dot(canvas, square.x + i, square.y, frames[tile->frame].brackets[i > 0], paint);
        }
    }
}

void borders_draw_frame(Canvas *canvas, Borders borders, Rect square, const Tile *tile) {
    static const Box inset = {{U'▛', U'▜', U'▙', U'▟'}, U'▀', U'▄', U'▌', U'▐'};
    const Paint paint = canvas_paint(canvas, frames[tile->frame].style);
    const char mark = frames[tile->frame].ascii;
    const Box ascii = {{mark, mark, mark, mark}, mark, mark, mark, mark};
    const Box *box = borders == BORDERS_NONE ? &inset : &frames[tile->frame].lines;
    if (square.height == 1) {
        bracket(canvas, square, tile);
    } else if (borders == BORDERS_GUTTERS) {
        draw_gutter(canvas, square, paint.paper);
    } else {
        /* Thin punctuation in the frame's color would be lost on a tint. */
        const bool has_lines = canvas_has(canvas, box->top);
        const bool solid = !has_lines && canvas->color_depth == DEPTH_256_COLORS;
        draw_box(canvas, borders == BORDERS_NONE ? square : closed(square),
                 has_lines ? box : &ascii,
                 solid ? paint : (Paint){paint.paper, DEFAULT_COLOR, .bold = paint.bold});
    }
}
