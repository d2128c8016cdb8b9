/* The lines "key KEY ACTION" of the settings file. */
#ifndef PARITY_APP_KEY_LINES_H
#define PARITY_APP_KEY_LINES_H

#include "store/settings_file.h"
#include "table/game_type.h"
#include "table/keymap.h"

bool is_key_line(const SettingsLine *line);

/*
 * Whether the lines, taken together, leave a key to quit. If so, one of them may give away the last
 * such key, since a later one names another.
 */
bool key_lines_end_well(GameList games, const Text *content, Keymap keymap);

/* Adds the line's binding, if it is good. */
bool key_line_bind(GameList games, const SettingsLine *line, bool ends_well, Keymap *keymap,
                   Phrase *error);

#endif
