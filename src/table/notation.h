/* How moves and places are written, in records and at the keyboard alike. */
#ifndef PARITY_TABLE_NOTATION_H
#define PARITY_TABLE_NOTATION_H

#include "table/game_type.h"

extern const Range color_range, seed_range;

const char *step_name(Step step);

bool read_side(Reader *reader, const GameType *type, Side *side);

/* Whether the word is a square such as b1 or Kb1, in a game that has those. */
bool names_square(const Game *game, const char *word, Square *square);

/* Reads on in the current line. A place is `row column`, or `x y`. */
bool read_place(Reader *reader, const Game *game, Square *square);

/* A legal move of the side to move: `number`, `number place`, a place or a direction. */
bool read_move(Reader *reader, const Game *game, Move *move);

/* The move that led to the current position, as a line of a record. */
void write_move(const Game *game, Text *out);

#endif
