/* The lines "key KEY ACTION" of the settings file. */
#ifndef PARITY_APP_KEY_LINES_H
#define PARITY_APP_KEY_LINES_H

#include "store/settings_file.h"
#include "table/game_type.h"
#include "table/keymap.h"

bool is_key_line(const SettingsLine *line);

/*
 * A line may take the last key that quits, as long as a later line names another. So each line is
 * checked for that only if all of them together would leave no such key.
 */
typedef enum { QUIT_IS_SAFE, QUIT_NEEDS_GUARDING } QuitGuard;
QuitGuard key_lines_guard(GameList games, const Text *content, Keymap keymap);

/* Adds the line's binding, if it is good. */
bool key_line_bind(GameList games, const SettingsLine *line, QuitGuard guard, Keymap *keymap,
                   Phrase *error);

#endif
