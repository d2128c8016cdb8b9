/* A level as one word, to send to a friend. docs/formats.md has the format. */
#ifndef PARITY_MODEL_CODE_H
#define PARITY_MODEL_CODE_H

#include "model/design.h"

/* What every code starts with. Its version and a hyphen follow. */
#define CODE_STEM "parity"

/* With its goal and its title, but no other words. It has the lowest version that will do. */
Phrase code_of_design(const LevelDesign *design);

/* Of the bare board, and the version that this has. */
Phrase code_of(const BoardDrawing *drawing);
int32_t code_version(const BoardDrawing *drawing);

/* Whether the word ends in the check of the rest of it, which tells where a code ends. */
bool code_has_its_check(const char *word);

/* The drawing may be illegal. The first leaves nothing to free if it fails. */
bool code_parse_design(GameList games, const char *word, LevelDesign *design, Phrase *error);
bool code_parse(GameList games, const char *word, BoardDrawing *drawing, Phrase *error);

#endif
