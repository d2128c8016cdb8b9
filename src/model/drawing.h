/* What is done to a drawn board, whatever its editable board. */
#ifndef PARITY_MODEL_DRAWING_H
#define PARITY_MODEL_DRAWING_H

#include "model/game_type.h"

/* The game must have an editable board. */
BoardDrawing drawing_new(const GameType *type);
BoardDrawing drawing_of_start(const GameType *type, const Start *start);

/* The position that stands, with setup_solver as the player. */
BoardDrawing drawing_of_game(const Game *game);

bool drawings_equal(const BoardDrawing *a, const BoardDrawing *b);

/* Of its board. */
Geometry drawing_geometry(const BoardDrawing *drawing);

/* NULL for the usual rules. */
const Variant *drawing_variant(const BoardDrawing *drawing);

bool drawing_contains(const BoardDrawing *drawing, Square square);

/* The squares are numbered from 0, row by row. */
int32_t drawing_area(const BoardDrawing *drawing);
Square drawing_square(const BoardDrawing *drawing, int32_t number);

int32_t drawing_mark(const BoardDrawing *drawing, Square square);

/* The brush of the piece on that square, or -1. */
int32_t drawing_piece_at(const BoardDrawing *drawing, Square square);

/* False for a piece, and for a number past the last brush. */
bool brush_is_mark(const EditableBoard *editable, int32_t brush);

/* Puts the brush's mark or piece there. A piece may go to 0,0. */
void drawing_paint(BoardDrawing *drawing, int32_t brush, Square square);

/*
 * Adds or cuts columns and rows at the high ends, and moves all that is drawn by `shift`. A piece
 * that is cut off leaves the board. False if the editable board has no such size.
 */
bool drawing_resize(BoardDrawing *drawing, int32_t columns, int32_t rows, Step shift);

/* As the screen shows it: left for right, or a quarter turn clockwise. */
typedef enum { TRANSFORM_MIRROR, TRANSFORM_TURN } Transform;
void drawing_transform(BoardDrawing *drawing, Transform transform);

/* Where that takes a square of the drawing as it is now. */
Square drawing_transformed_square(const BoardDrawing *drawing, Transform transform, Square square);

/*
 * Whether its player has more trouble with `a`: by the grade, and then by the decisions. But a win
 * comes before any draw.
 */
bool measure_is_harder(ResultAndGrade a, ResultAndGrade b);

/*
 * The same, but a tie goes to the one with more surprises, and then to the one with less walking
 * between its decisions. Where there are none, the walk is all that there is, and the longer wins.
 */
bool measure_is_better(ResultAndGrade a, ResultAndGrade b);

/* Whether that side wins, but the grade would take too long to find. */
bool measure_lacks_grade(ResultAndGrade measure, Side player);

ResultAndGrade measure_of_attack(Reasoning reasoning);

/* The second side has no other measure than its decisions, so they are its grade. */
ResultAndGrade measure_of_defense(int32_t decisions);

#endif
