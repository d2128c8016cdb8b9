/* The one rule for finding a code in whatever a chat, a mail or a terminal has made of it. */
#ifndef PARITY_TABLE_CODE_SEARCH_H
#define PARITY_TABLE_CODE_SEARCH_H

#include "base/text.h"

/* As code_parse takes it: the first whole code in the text, or else the first with a typo, or NULL.
 */
Phrase code_within(const char *text);

/* The one that starts just at `text`, whole or not; or NULL. */
Phrase code_starting(const char *text);

#endif
