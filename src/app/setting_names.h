/*
 * Every setting that the file knows, apart from the language and the player's own keys.
 *
 * To add one, name it and its values in setting_names.c, list it in setting_read_any, put it in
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

/* Those of these are SWITCH_ON and SWITCH_OFF. */
extern const Setting motion_setting, mouse_setting, grid_setting, coach_setting;
enum { SWITCH_ON, SWITCH_OFF };

/* Of a game that is watched. Its values are the plies of a second, from the slowest on. */
extern const Setting speed_setting;

/* What the menu remembers. */
extern const Setting puzzle_grade_setting;
Setting start_setting(const GameType *type);
Setting role_setting(const GameType *type, const char *names[ROLES]); /* it points to `names` */
Setting player_setting(const GameType *type, Side side);

/* Version 1 has "puzzle-difficulty 2" in place of a grade. Any other setting is as it was. */
Setting setting_in_version_1(Setting setting);
int32_t grade_of_difficulty(int32_t index);

/* What a good line says. */
typedef struct {
    const char *name; /* as its Setting has it */
    int32_t index;
} ChosenValue;

/* Reads a line of any of the settings above. */
bool setting_read_any(GameList games, const SettingsLine *line, ChosenValue *value, Phrase *error);

#endif
