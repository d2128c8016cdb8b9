#include "app/editor/strokes.h"

static void paint(Editor *editor, int32_t brush, Square square) {
    Layout layout = *editor_layout(editor);
    layout_paint(&layout, brush, square);
    editor_change_layout(editor, &layout);
}

void stroke_dab(Editor *editor, int32_t brush) {
    const bool lifts = layout_piece_at(editor_layout(editor), editor->cursor) == brush;
    editor->brush = brush;
    paint(editor, brush, lifts ? (Square){0} : editor->cursor);
}

/* One that begins on a piece carries it, and one that begins on the brush's own mark rubs out. */
static void begin_stroke(Editor *editor, Stroke stroke) {
    const Layout *layout = editor_layout(editor);
    const int32_t piece = layout_piece_at(layout, editor->cursor);
    stroke.brush = piece >= 0                                             ? piece
                   : layout_mark(layout, editor->cursor) == editor->brush ? layout->craft->eraser
                                                                          : editor->brush;
    editor->stroke = stroke;
    paint(editor, stroke.brush, editor->cursor);
}

void stroke_toggle_pen(Editor *editor) {
    if (editor->stroke.state == PEN_HELD_BY_KEY) {
        editor->stroke.state = PEN_UP;
    } else {
        begin_stroke(editor, (Stroke){.state = PEN_HELD_BY_KEY});
    }
}

/* A quick mouse skips squares, so this paints all on the way. It goes round the pieces. */
static void drag_to(Editor *editor, Square to) {
    const Square from = editor->cursor;
    const int32_t steps =
        greater((int32_t)magnitude(to.x - from.x), (int32_t)magnitude(to.y - from.y));
    const int32_t brush = editor->stroke.brush;
    Layout layout = *editor_layout(editor);
    for (int32_t i = 1; i <= steps; i++) {
        const Square square = {from.x + (to.x - from.x) * i / steps,
                               from.y + (to.y - from.y) * i / steps};
        if (layout_piece_at(&layout, square) < 0) {
            layout_paint(&layout, brush, square);
        }
    }
    editor->cursor = to;
    editor_change_layout(editor, &layout);
}

/* The screen's steps have y going up. */
static int32_t rows_of_step(const Layout *layout, Step step) {
    return layout->craft->geometry.upwards ? step.dy : -step.dy;
}

void stroke_step(Editor *editor, Step step) {
    const Layout *layout = editor_layout(editor);
    const Square to = {clamp(editor->cursor.x + step.dx, 1, layout->columns),
                       clamp(editor->cursor.y + rows_of_step(layout, step), 1, layout->rows)};
    if (editor->stroke.state == PEN_HELD_BY_KEY) {
        drag_to(editor, to);
    } else {
        editor->stroke.state = PEN_UP;
        editor->cursor = to;
    }
}

void stroke_touch(Editor *editor, Click click) {
    if (!layout_contains(editor_layout(editor), click.square)) {
        return;
    }
    if (click.kind == CLICK_SQUARE) {
        editor->cursor = click.square;
        begin_stroke(editor, (Stroke){.state = PEN_HELD_BY_MOUSE});
    } else if (editor->stroke.state == PEN_HELD_BY_MOUSE) {
        drag_to(editor, click.square);
    }
}

bool stroke_stretch(Editor *editor, Step step, Edge edge) {
    Layout layout = *editor_layout(editor);
    const bool upwards = layout.craft->geometry.upwards;
    const Square cursor = editor->cursor;
    const bool moves_left_edge = edge == EDGE_OF_CURSOR && cursor.x == 1 && layout.columns > 1;
    const bool moves_top_edge =
        edge == EDGE_OF_CURSOR && cursor.y == (upwards ? layout.rows : 1) && layout.rows > 1;
    const int32_t columns = (int32_t)step.dx;
    const int32_t rows = -step.dy;
    /* What is drawn keeps its place, so its squares are renumbered if the edge at 1 moves. */
    const Step shift = {(int8_t)(moves_left_edge ? columns : 0),
                        (int8_t)(moves_top_edge != upwards ? rows : 0)};
    if (!layout_resize(&layout, layout.columns + columns, layout.rows + rows, shift)) {
        return false;
    }
    /* The cursor keeps to the edge that it moves, so that a key can be held. */
    Square kept = square_after(cursor, shift);
    kept.x = moves_left_edge ? 1 : kept.x;
    kept.y = !moves_top_edge ? kept.y : upwards ? layout.rows : 1;
    editor->cursor = kept;
    editor_change_layout(editor, &layout);
    return true;
}
