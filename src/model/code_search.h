/* The one rule for finding a code in whatever a chat, a mail or a terminal has made of it. */
#ifndef PARITY_MODEL_CODE_SEARCH_H
#define PARITY_MODEL_CODE_SEARCH_H

#include "base/text.h"

typedef enum { COMMENTS_COUNT, COMMENTS_ARE_SKIPPED } CommentPolicy;

/* Where a search through a text stands. */
typedef struct {
    Phrase code; /* as code_parse takes it; NULL if there is none */
    int64_t line;
    const char *rest;
    CommentPolicy comments;
} CodeSearch;

/* At the first whole code, or else at the first that is cut or mistyped. */
CodeSearch code_search(const char *text, CommentPolicy comments);

/* Moves on to the next whole code. False if there is none. */
bool code_search_next(CodeSearch *search);

/* For a word or a line: the code that a search finds, or NULL. */
Phrase code_within(const char *text);

#endif
