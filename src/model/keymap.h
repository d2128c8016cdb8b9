/* The keys in force: the usual ones, under those that the player has bound. */
#ifndef PARITY_MODEL_KEYMAP_H
#define PARITY_MODEL_KEYMAP_H

#include "model/key_names.h"

/* It counts wherever an action has that word. Elsewhere the key keeps what it meant before. */
typedef struct {
    Key key;
    const char *word;
} Rebinding;

enum { MOST_REBINDINGS = 256 };

/* A later binding wins. {0} is the usual keys. */
typedef struct {
    Rebinding items[MOST_REBINDINGS];
    int32_t count;
    bool has_french_digits; /* what their keys type without Shift counts as they do */
} Keymap;

/* The ready sets of keys. */
typedef enum { KEY_SET_VI, KEY_SET_LEFT_HAND, KEY_SET_AZERTY } KeySet;
enum { KEY_SETS = KEY_SET_AZERTY + 1 };

Keymap keymap_of_set(KeySet set);

/* Whether some key quits on every screen. */
bool keymap_can_quit(const Keymap *keymap);

/* Puts a copy in force. Like the language, it holds for the whole program. */
void keymap_use(const Keymap *keymap);

/* A key with no meaning of its own counts as it would without Caps Lock, or on a US keyboard. */
Action keymap_action(OwnKeys own, Key key);

/* The action's keys from 0 on, the player's own first; then PRESS_NONE. */
Key keymap_key(OwnKeys own, Action action, int32_t index);

/* The same without the arrows. */
Key keymap_other_key(OwnKeys own, Action action, int32_t index);

/* That of its first key. An action that has none left is typed: ":hint". */
Phrase keymap_label(OwnKeys own, Action action);

/* Those of all the keys in the line of help that starts at `first`. */
Phrase keymap_labels(OwnKeys own, Action first);

#endif
