#include "model/drawing.h"

#include <string.h>

BoardDrawing drawing_new(const GameType *type) {
    BoardDrawing drawing = {.type = type, .editable = type->editable_boards[0]};
    drawing.editable->lay_out_new(&drawing);
    return drawing;
}

BoardDrawing drawing_of_start(const GameType *type, const Start *start) {
    BoardDrawing drawing = {.type = type};
    int32_t index = 0;
    do {
        drawing.editable = type->editable_boards[index++];
    } while (!drawing.editable->lay_out(start, &drawing));
    return drawing;
}

BoardDrawing drawing_of_game(const Game *game) {
    const GameType *type = game->setup.type;
    Start position = type->editable_boards[0]->position(game);
    BoardDrawing drawing = drawing_of_start(type, &position);
    start_free(&position);
    drawing.to_move = game_to_move(game);
    drawing.player = setup_solver(&game->setup);
    return drawing;
}

bool drawings_equal(const BoardDrawing *a, const BoardDrawing *b) {
    return a->editable == b->editable && a->columns == b->columns && a->rows == b->rows &&
           memcmp(a->marks, b->marks, sizeof a->marks) == 0 &&
           memcmp(a->pieces, b->pieces, sizeof a->pieces) == 0 && a->parameter == b->parameter &&
           a->to_move == b->to_move && a->player == b->player;
}

Geometry drawing_geometry(const BoardDrawing *drawing) {
    Geometry geometry = drawing->editable->geometry;
    geometry.columns = drawing->columns;
    geometry.rows = drawing->rows;
    geometry.home = (Square){(drawing->columns + 1) / 2, (drawing->rows + 1) / 2};
    return geometry;
}

const Variant *drawing_variant(const BoardDrawing *drawing) {
    return drawing->editable->variant != NULL ? drawing->editable->variant(drawing) : NULL;
}

bool drawing_contains(const BoardDrawing *drawing, Square square) {
    return square.x >= 1 && square.x <= drawing->columns && square.y >= 1 &&
           square.y <= drawing->rows;
}

int32_t drawing_area(const BoardDrawing *drawing) {
    return drawing->columns * drawing->rows;
}

Square drawing_square(const BoardDrawing *drawing, int32_t number) {
    return (Square){number % drawing->columns + 1, number / drawing->columns + 1};
}

int32_t drawing_mark(const BoardDrawing *drawing, Square square) {
    return drawing->marks[square.y - 1][square.x - 1];
}

int32_t drawing_piece_at(const BoardDrawing *drawing, Square square) {
    for (int32_t i = 0; i < drawing->editable->piece_count; i++) {
        if (squares_equal(drawing->pieces[i], square)) {
            return drawing->editable->first_piece + i;
        }
    }
    return -1;
}

bool brush_is_mark(const EditableBoard *editable, int32_t brush) {
    return brush < editable->first_piece ||
           (brush >= editable->first_piece + editable->piece_count &&
            brush < editable->brush_count);
}

void drawing_paint(BoardDrawing *drawing, int32_t brush, Square square) {
    if (brush_is_mark(drawing->editable, brush)) {
        drawing->marks[square.y - 1][square.x - 1] = (uint8_t)brush;
    } else {
        drawing->pieces[brush - drawing->editable->first_piece] = square;
    }
}

bool drawing_resize(BoardDrawing *drawing, int32_t columns, int32_t rows, Step shift) {
    const BoardDrawing old = *drawing;
    const EditableBoard *editable = drawing->editable;
    if (lesser(columns, rows) < editable->least_side ||
        greater(columns, rows) > editable->most_side) {
        return false;
    }
    drawing->columns = columns;
    drawing->rows = rows;
    memset(drawing->marks, 0, sizeof drawing->marks);
    for (int32_t i = 0; i < drawing_area(drawing); i++) {
        const Square to = drawing_square(drawing, i);
        const Square from = {to.x - shift.dx, to.y - shift.dy};
        drawing_paint(drawing,
                      drawing_contains(&old, from) ? drawing_mark(&old, from) : editable->margin,
                      to);
    }
    for (int32_t i = 0; i < editable->piece_count; i++) {
        const Square to = square_after(old.pieces[i], shift);
        const bool stays = drawing_contains(&old, old.pieces[i]) && drawing_contains(drawing, to);
        drawing->pieces[i] = stays ? to : (Square){0};
    }
    return true;
}

Square drawing_transformed_square(const BoardDrawing *drawing, Transform transform, Square square) {
    if (transform == TRANSFORM_MIRROR) {
        return (Square){drawing->columns + 1 - square.x, square.y};
    }
    return drawing->editable->geometry.upwards ? (Square){square.y, drawing->columns + 1 - square.x}
                                               : (Square){drawing->rows + 1 - square.y, square.x};
}

void drawing_transform(BoardDrawing *drawing, Transform transform) {
    const BoardDrawing old = *drawing;
    if (transform == TRANSFORM_TURN) {
        drawing->columns = old.rows;
        drawing->rows = old.columns;
    }
    memset(drawing->marks, 0, sizeof drawing->marks);
    for (int32_t i = 0; i < drawing_area(&old); i++) {
        const Square from = drawing_square(&old, i);
        drawing_paint(drawing, drawing_mark(&old, from),
                      drawing_transformed_square(&old, transform, from));
    }
    for (int32_t i = 0; i < old.editable->piece_count; i++) {
        if (drawing_contains(&old, old.pieces[i])) {
            drawing->pieces[i] = drawing_transformed_square(&old, transform, old.pieces[i]);
        }
    }
}

bool measure_is_harder(ResultAndGrade a, ResultAndGrade b) {
    if (a.grade > 0 && b.grade > 0 && a.result != b.result) {
        return b.result == RESULT_DRAW;
    }
    return a.grade != b.grade ? a.grade > b.grade : a.decisions > b.decisions;
}

bool measure_is_better(ResultAndGrade a, ResultAndGrade b) {
    if (measure_is_harder(a, b) || measure_is_harder(b, a)) {
        return measure_is_harder(a, b);
    }
    if (a.surprises != b.surprises) {
        return a.surprises > b.surprises;
    }
    return a.decisions > 0 ? a.moves < b.moves : a.moves > b.moves;
}

bool measure_lacks_grade(ResultAndGrade measure, Side player) {
    return measure.result == win_for(player) && measure.grade == 0;
}

ResultAndGrade measure_of_attack(Reasoning reasoning) {
    return (ResultAndGrade){RESULT_FIRST_WINS, reasoning.moves, reasoning_grade(reasoning),
                            reasoning.decisions, reasoning.surprises};
}

ResultAndGrade measure_of_defense(int32_t decisions) {
    return (ResultAndGrade){RESULT_SECOND_WINS, .grade = clamp(decisions, 1, GRADES),
                            .decisions = decisions};
}
