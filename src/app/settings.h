/* What the player has chosen: read from his file, put in force, and written back. */
#ifndef PARITY_APP_SETTINGS_H
#define PARITY_APP_SETTINGS_H

#include "app/setting_names.h"
#include "model/keymap.h"
#include "store/store.h"

/* The first values of the setting for the language. Those of the catalogs follow. */
enum { LANGUAGE_OF_SYSTEM, LANGUAGE_ENGLISH };

/* Set `store`; the rest starts zero, which is the usual settings. */
typedef struct {
    const Store *store;
    Text content; /* of the file, with the changes of this run even if they could not be saved */
    ChosenValue *values;
    int32_t value_count, value_capacity;
    const char *language; /* its code, which is "auto" for that of the system */
    Appearance appearance;
    KeySet key_set;
    bool guards_quit;  /* a line that would take the last key that quits is refused */
    Strings languages; /* the values of their setting, once that has been asked for */
    bool for_script;   /* nothing is recalled or remembered that would change how it plays */
    bool may_translate;
    bool has_few_colors; /* so every theme is the terminal's */
    int32_t fault_count;
    bool has_news_of_faults; /* the player has yet to be told */
    bool is_unreadable, saving_fails;
} Settings;

/* Reads the file, and puts it in force. */
void settings_load(Settings *settings);
void settings_free(Settings *settings);

/* Not for a pipe or a file, nor for a terminal that shows only ASCII. */
void settings_allow_translation(Settings *settings, bool allowed);

/* It lists the folder of catalogs, which may hold hundreds of languages. */
Setting language_setting(Settings *settings);
int32_t language_in_force(Settings *settings); /* as an index of that */

/* Its bad lines, in the language that is now in force. */
Faults settings_list_faults(Settings *settings);

/* The index of its value, or 0 if the file has none. */
int32_t settings_get(const Settings *settings, const Setting *setting);

/* The same with SETTING_UNSET for none. It also reads the lines of earlier versions. */
int32_t settings_recall(const Settings *settings, Setting setting);

/* Puts the value in force, and saves it. If saving fails, it still holds for this run. */
bool settings_put(Settings *settings, const Setting *setting, int32_t index, Phrase *error);

#endif
