/* Keyboards on which a key types another character than the one that the program names. */
#ifndef PARITY_TABLE_KEYBOARDS_H
#define PARITY_TABLE_KEYBOARDS_H

#include "table/action.h"

/* What that key types without Caps Lock. */
Key key_in_lower_case(Key key);

/* What that key types on a US keyboard; or `key` itself, if it is of no layout that is known. */
Key key_on_us_keyboard(Key key);

/* Whether it is a digit's key on a French keyboard, which nobody else is likely to press. */
bool key_betrays_french(Key key);

#endif
