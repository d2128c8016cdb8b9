/* A drawn board as one word, to send to a friend. docs/formats.md has the format. */
#ifndef PARITY_TABLE_CODE_H
#define PARITY_TABLE_CODE_H

#include "table/layout.h"

Phrase code_of(const Layout *layout);

/* Whether the word starts as a code of any version does. */
bool code_is_meant(const char *word);

/* The first such word in a line, without what stands around it; or NULL. */
Phrase code_within(const char *line);

/* The layout may be illegal. */
bool code_parse(GameList games, const char *word, Layout *layout, Phrase *error);

#endif
