/*
 * Every setting that the file knows, apart from the language and the player's own keys.
 *
 * To add one, name it and its values in setting_names.c, list it in setting_check_line, put it in
 * force in app/settings.c, and give it a line in app/pages/settings.c and in parity-settings(5). A
 * choice that bears on play goes through app_remember and app_recall, which keep it from scripts.
 *
 * The file states no version, since a release reports and keeps a line that it does not know. Only
 * spaces and tabs part its words, since a comma or a bracket may be a key. Of several good lines
 * for one name or one key, the last counts.
 */
#ifndef PARITY_APP_SETTING_NAMES_H
#define PARITY_APP_SETTING_NAMES_H

#include "model/game_type.h"
#include "store/settings_file.h"

/* The indexes of these three are a Theme, a PieceStyle and a KeySet. */
extern const Setting theme_setting, pieces_setting, keys_setting;

/* Those of these two are SWITCH_ON and SWITCH_OFF. */
extern const Setting motion_setting, coach_setting;
enum { SWITCH_ON, SWITCH_OFF };

/* What the menu remembers. */
extern const Setting puzzle_grade_setting;
Setting start_setting(const GameType *type);
Setting role_setting(const GameType *type, const char *names[ROLES]); /* it points to `names` */
Setting player_setting(const GameType *type, Side side);

/* The index of its value in the file, of any version; or SETTING_UNSET. */
int32_t setting_remembered(Setting setting, const Text *content);

/* Checks a line against the setting that it names, if that is one of the above. */
bool setting_check_line(GameList games, const SettingsLine *line, Phrase *error);

#endif
