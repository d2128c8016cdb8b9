/* What keys are called, on the screen and in the settings file. */
#ifndef PARITY_MODEL_KEY_NAMES_H
#define PARITY_MODEL_KEY_NAMES_H

#include "model/action.h"

/* "Enter", "arrows", "h". */
Phrase key_label(Key key);

/* One character, or a name such as "space", "f1" or "ctrl-r". It fails for a key that cannot be
 * bound. */
bool key_parse(const char *word, Key *key, Phrase *error);

#endif
