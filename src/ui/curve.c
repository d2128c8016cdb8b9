#include "ui/curve.h"

enum { LABEL_WIDTH = 6, EIGHTHS = 8, WORDS_WIDTH = 30, WIDEST_COLUMN = 3 };

/* For a cell that is filled to so many eighths, from 1 on. */
static int32_t block_of(const Canvas *canvas, int32_t eighths) {
    return canvas_has(canvas, U'▁') ? (int32_t)U'▁' + eighths - 1 : "__..::##"[eighths - 1];
}

static void draw_column(Canvas *canvas, Rect column, int32_t eighths) {
    for (int32_t y = column.y + column.height - 1; y >= column.y && eighths > 0; y--) {
        canvas_fill(canvas, (Rect){column.x, y, column.width, 1},
                    block_of(canvas, lesser(eighths, EIGHTHS)), STYLE_STAR);
        eighths -= EIGHTHS;
    }
}

void curve_draw(Canvas *canvas, Rect rect, const Curve *curve) {
    const Rect plot = {rect.x + WORDS_WIDTH, rect.y, rect.width - WORDS_WIDTH, rect.height};
    const int32_t after = canvas_text(canvas, rect.x, rect.y, WORDS_WIDTH, STYLE_STRONG,
                                      phrase("%s ", padded(curve->label, LABEL_WIDTH)));
    canvas_text(canvas, after, rect.y, plot.x - after, STYLE_STAR, curve->value);
    canvas_text(canvas, rect.x, rect.y + 1, WORDS_WIDTH - 1, STYLE_QUIET, curve->span);
    canvas_fill(canvas, (Rect){plot.x, plot.y + plot.height - 1, plot.width, 1}, U'·', STYLE_QUIET);
    const int32_t columns = lesser(curve->count, plot.width);
    const int32_t width = clamp(plot.width / greater(columns, 1), 1, WIDEST_COLUMN);
    for (int32_t i = 0; i < columns; i++) {
        const int32_t point = curve->points[(i + 1) * curve->count / columns - 1];
        draw_column(canvas, (Rect){plot.x + i * width, plot.y, width, plot.height},
                    1 + point * (EIGHTHS * plot.height - 1) / curve->most);
    }
}
