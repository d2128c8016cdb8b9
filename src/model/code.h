/* A drawn board as one word, to send to a friend. docs/formats.md has the format. */
#ifndef PARITY_MODEL_CODE_H
#define PARITY_MODEL_CODE_H

#include "model/drawing.h"

/* What every code starts with. Its version and a hyphen follow. */
#define CODE_STEM "parity"

/* It has the lowest version that can hold the board, which the second tells. */
Phrase code_of(const BoardDrawing *drawing);
int32_t code_version(const BoardDrawing *drawing);

/* Whether the word ends in the check of the rest of it, which tells where a code ends. */
bool code_has_its_check(const char *word);

/* The drawing may be illegal. */
bool code_parse(GameList games, const char *word, BoardDrawing *drawing, Phrase *error);

#endif
