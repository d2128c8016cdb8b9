#include "app/editor/strokes.h"

static void paint(Editor *editor, int32_t brush, Square square) {
    BoardDrawing drawing = *editor_drawing(editor);
    drawing_paint(&drawing, brush, square);
    editor_change_drawing(editor, &drawing);
}

void stroke_dab(Editor *editor, int32_t brush) {
    const bool lifts = drawing_piece_at(editor_drawing(editor), editor->cursor) == brush;
    editor->brush = brush;
    paint(editor, brush, lifts ? (Square){0} : editor->cursor);
}

/* One that begins on a piece carries it, and one that begins on the brush's own mark rubs out. */
static void begin_stroke(Editor *editor, Stroke stroke) {
    const BoardDrawing *drawing = editor_drawing(editor);
    const int32_t piece = drawing_piece_at(drawing, editor->cursor);
    stroke.brush = piece >= 0 ? piece
                   : drawing_mark(drawing, editor->cursor) == editor->brush
                       ? drawing->editable->eraser
                       : editor->brush;
    editor->stroke = stroke;
    paint(editor, stroke.brush, editor->cursor);
}

/* It takes a piece off the board, and leaves what is under him. */
static void begin_erasing(Editor *editor) {
    const BoardDrawing *drawing = editor_drawing(editor);
    const int32_t piece = drawing_piece_at(drawing, editor->cursor);
    editor->stroke = (Stroke){PEN_HELD_BY_MOUSE, .brush = drawing->editable->eraser};
    paint(editor, piece >= 0 ? piece : editor->stroke.brush,
          piece >= 0 ? (Square){0} : editor->cursor);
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
    BoardDrawing drawing = *editor_drawing(editor);
    for (int32_t i = 1; i <= steps; i++) {
        const Square square = {from.x + (to.x - from.x) * i / steps,
                               from.y + (to.y - from.y) * i / steps};
        if (drawing_piece_at(&drawing, square) < 0) {
            drawing_paint(&drawing, brush, square);
        }
    }
    editor->cursor = to;
    editor_change_drawing(editor, &drawing);
}

void stroke_step(Editor *editor, Step step) {
    const BoardDrawing *drawing = editor_drawing(editor);
    const Square next = geometry_towards(&drawing->editable->geometry, editor->cursor, step);
    const Square to = {clamp(next.x, 1, drawing->columns), clamp(next.y, 1, drawing->rows)};
    if (editor->stroke.state == PEN_HELD_BY_KEY) {
        drag_to(editor, to);
    } else {
        editor->stroke.state = PEN_UP;
        editor->cursor = to;
    }
}

void stroke_touch(Editor *editor, Click click) {
    if (!drawing_contains(editor_drawing(editor), click.square)) {
        return;
    }
    if (click.kind == CLICK_SQUARE) {
        editor->cursor = click.square;
        begin_stroke(editor, (Stroke){.state = PEN_HELD_BY_MOUSE});
    } else if (click.kind == CLICK_ERASE) {
        editor->cursor = click.square;
        begin_erasing(editor);
    } else if (editor->stroke.state == PEN_HELD_BY_MOUSE) {
        drag_to(editor, click.square);
    }
}

bool stroke_stretch(Editor *editor, Step step, StretchAt edge) {
    BoardDrawing drawing = *editor_drawing(editor);
    const bool upwards = drawing.editable->geometry.upwards;
    const Square cursor = editor->cursor;
    const bool moves_left_edge = edge == EDGE_OF_CURSOR && cursor.x == 1 && drawing.columns > 1;
    const bool moves_top_edge =
        edge == EDGE_OF_CURSOR && cursor.y == (upwards ? drawing.rows : 1) && drawing.rows > 1;
    const int32_t columns = (int32_t)step.dx;
    const int32_t rows = -step.dy;
    /* What is drawn keeps its place, so its squares are renumbered if the edge at 1 moves. */
    const Step shift = {(int8_t)(moves_left_edge ? columns : 0),
                        (int8_t)(moves_top_edge != upwards ? rows : 0)};
    if (!drawing_resize(&drawing, drawing.columns + columns, drawing.rows + rows, shift)) {
        return false;
    }
    /* The cursor keeps to the edge that it moves, so that a key can be held. */
    Square kept = square_after(cursor, shift);
    kept.x = moves_left_edge ? 1 : kept.x;
    kept.y = !moves_top_edge ? kept.y : upwards ? drawing.rows : 1;
    editor->cursor = kept;
    editor_change_drawing(editor, &drawing);
    return true;
}

bool stroke_transform(Editor *editor, Transform transform) {
    BoardDrawing drawing = *editor_drawing(editor);
    if (transform == TRANSFORM_TURN && drawing.editable->geometry.lettered) {
        return false;
    }
    editor->cursor = drawing_transformed_square(&drawing, transform, editor->cursor);
    drawing_transform(&drawing, transform);
    editor_change_drawing(editor, &drawing);
    return true;
}
