/* How moves and places are written, in records and at the keyboard alike. */
#ifndef PARITY_TABLE_NOTATION_H
#define PARITY_TABLE_NOTATION_H

#include "table/game_type.h"

extern const Range color_range, seed_range;

const char *step_name(Step step);

bool read_side(Reader *reader, const GameType *type, Side *side);

/*
 * In a game with chess squares, whether the line is a king's move as chess players write it: b1,
 * a1b1, 1.Kb1, Kxd6+ or Kb1!. `from` is 0,0 if it is not given.
 */
bool names_chess_move(const Game *game, const char *line, Square *from, Square *to);

/* Reads on in the current line. A place is `row column`, or `x y`. */
bool read_place(Reader *reader, const Game *game, Square *square);

/* A legal move of the side to move: `number`, `number place`, a place or a direction. */
bool read_move(Reader *reader, const Game *game, Move *move);

/* The move that led to the current position, as a line of a record. */
void write_move(const Game *game, Text *out);

#endif
