/* Keyboards on which a key types another character than the one that the program names. */
#ifndef PARITY_MODEL_KEYBOARDS_H
#define PARITY_MODEL_KEYBOARDS_H

#include "base/text.h"
#include "model/action.h"

/* What that key types without Caps Lock. */
Key key_in_lower_case(Key key);

/* The same for each character of a text, in any script. */
Phrase typed_in_lower_case(const char *text);

/* What that key types on a US keyboard; or `key` itself, if it is of no layout that is known. */
Key key_on_us_keyboard(Key key);

/* The digit that Shift with that key types on a French keyboard, or PRESS_NONE. */
Key key_as_french_digit(Key key);

#endif
