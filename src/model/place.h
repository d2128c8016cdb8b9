/* How the squares of a board are named, which its Geometry decides. */
#ifndef PARITY_MODEL_PLACE_H
#define PARITY_MODEL_PLACE_H

#include "base/reader.h"
#include "model/game.h"

/* "3,2" or "b1". */
Phrase place_as_typed(const Game *game, Square square);

/* "row 3, column 2", "(4,-1)" or "b1". */
Phrase place_in_words(const Game *game, Square square);

/* The label of a line that takes a turn to go to, or a place to look at. */
const char *place_prompt(const Game *game);

/* Reads on in the current line: `row column`, `x y`, or a square such as b1. */
bool place_read(Reader *reader, const Game *game, Square *square);

/* Moves `*at` past a square such as b1, if one stands there. */
bool place_take_lettered(const Geometry *geometry, const char **at, Square *square);

/* People type places as the screen shows them, "(4,-1)" or "3,2". This leaves the numbers. */
Phrase place_unpunctuated(const char *line);

#endif
