/* What is done to a drawn board, whatever its craft. */
#ifndef PARITY_TABLE_LAYOUT_H
#define PARITY_TABLE_LAYOUT_H

#include "table/game_type.h"

/* The game must have a craft. */
Layout layout_new(const GameType *type);
Layout layout_of_start(const GameType *type, const Start *start);

/* The position that stands, with setup_solver as the player. */
Layout layout_of_game(const Game *game);

bool layouts_equal(const Layout *a, const Layout *b);

/* Of its board. */
Geometry layout_geometry(const Layout *layout);

bool layout_contains(const Layout *layout, Square square);

/* The squares are numbered from 0, row by row. */
int32_t layout_area(const Layout *layout);
Square layout_square(const Layout *layout, int32_t number);

int32_t layout_mark(const Layout *layout, Square square);

/* The brush of the piece on that square, or -1. */
int32_t layout_piece_at(const Layout *layout, Square square);

/* Puts the brush's mark or piece there. A piece may go to 0,0. */
void layout_paint(Layout *layout, int32_t brush, Square square);

/*
 * Adds or cuts columns and rows at the high ends, and moves all that is drawn by `shift`. A piece
 * that is cut off leaves the board. False if the craft has no such size.
 */
bool layout_resize(Layout *layout, int32_t columns, int32_t rows, Step shift);

/* Whether its player has more trouble with `a`: by the grade, and then by the decisions. */
bool worth_is_harder(Worth a, Worth b);

/*
 * The same, but a tie goes to the one with more surprises, and then to the one with less walking
 * between its decisions. Where there are none, the walk is all that there is, and the longer wins.
 */
bool worth_is_better(Worth a, Worth b);

/* Whether that side wins, but the grade would take too long to find. */
bool worth_lacks_grade(Worth worth, Side player);

Worth worth_of_attack(Reasoning reasoning);

/* The second side has no other measure than its decisions, so they are its grade. */
Worth worth_of_defense(int32_t decisions);

#endif
