/* The one rule for finding a code in whatever a chat, a mail or a terminal has made of it. */
#ifndef PARITY_TABLE_CODE_SEARCH_H
#define PARITY_TABLE_CODE_SEARCH_H

#include "base/text.h"

/* The first code in the text, as code_parse takes it; or NULL. It may have a typo. */
Phrase code_within(const char *text);

/* The same for a code that starts just at `text`. */
Phrase code_starting(const char *text);

#endif
