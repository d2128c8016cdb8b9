#include "app/settings.h"

#include "app/editor/keys.h"
#include "base/memory.h"
#include "model/game_type.h"
#include "model/keymap.h"
#include "store/settings_file.h"

#include <stdlib.h>
#include <string.h>

static bool is_key_line(const SettingsLine *line) {
    return same_word(line->words[0], "key");
}

/* The word as the tables spell it, or NULL if no screen has it. */
static const char *known_word(GameList games, const char *word) {
    for (int32_t i = 0; i <= games.count; i++) {
        const OwnKeys own =
            i < games.count ? games.types[i]->controls.keys : (OwnKeys){edit_bindings, EDITS};
        const Action action = action_named(own, word);
        if (action != ACTION_NONE) {
            return action_binding(own, action)->word;
        }
    }
    return NULL;
}

static bool read_binding(GameList games, const SettingsLine *line, Rebinding *binding,
                         Phrase *error) {
    if (line->word_count != 3) {
        return fail(error, "expected a key and an action, as in 'key e up-right'");
    }
    binding->word = known_word(games, line->words[2]);
    return key_parse(line->words[1], &binding->key, error) &&
           (binding->word != NULL ||
            fail(error, "unknown action %s; 'man parity-settings' lists them",
                 quoted(line->words[2])));
}

/* Adds the line's binding, if it is good. */
static bool key_line_bind(GameList games, const SettingsLine *line, bool guards_quit,
                          Keymap *keymap, Phrase *error) {
    if (keymap->count == MOST_REBINDINGS) {
        return fail(error, "too many keys are bound");
    }
    if (!read_binding(games, line, &keymap->items[keymap->count], error)) {
        return false;
    }
    keymap->count++;
    if (guards_quit && !keymap_can_quit(keymap)) {
        keymap->count--;
        return fail(error,
                    "no key would be left to quit; expected a line such as 'key ! quit' too");
    }
    return true;
}

/* A line may take the last key that quits, as long as a later line names another. So each line is
 * checked for that only if all of them together would leave no such key. Returns the bad lines. */
static int32_t bind_keys(const Settings *settings, Keymap *keymap) {
    int32_t bad = 0;
    *keymap = keymap_of_set(settings->key_set);
    for (SettingsLine line = {0}; settings_next_line(&settings->content, &line);) {
        const int32_t mark = phrases_mark();
        bad += is_key_line(&line) &&
               !key_line_bind(settings->store->games, &line, settings->guards_quit, keymap, NULL);
        phrases_release(mark);
    }
    return bad;
}

static const char language_name[] = "language";
static const char *const own_languages[] = {
    [LANGUAGE_OF_SYSTEM] = "auto", [LANGUAGE_ENGLISH] = "en"};

/* A language's code starts with a small letter. That of the pseudo-language does not. */
static bool has_catalog(const Settings *settings, const char *code) {
    return *code == ascii_lower(*code) && strchr(code, '/') == NULL &&
           path_exists(
               path_of("%s/%s/LC_MESSAGES/parity.mo", settings->store->catalogs.text, code).text);
}

Setting language_setting(Settings *settings) {
    Strings *languages = &settings->languages;
    Strings paths = {0};
    if (languages->count == 0) {
        strings_add(languages, own_languages[LANGUAGE_OF_SYSTEM]);
        strings_add(languages, own_languages[LANGUAGE_ENGLISH]);
        list_files(settings->store->catalogs.text, "", &paths);
    }
    for (int32_t i = 0; i < paths.count; i++) {
        if (has_catalog(settings, path_last(paths.items[i]))) {
            strings_add(languages, path_last(paths.items[i]));
        }
    }
    strings_free(&paths);
    return (Setting){language_name, (const char *const *)languages->items,
                     .count = languages->count};
}

int32_t language_in_force(Settings *settings) {
    const Setting language = language_setting(settings);
    int32_t index = language.count - 1;
    while (index > LANGUAGE_OF_SYSTEM && strcmp(language.values[index], settings->language) != 0) {
        index--;
    }
    return index;
}

/* A code as the Settings page writes it is known without listing the catalogs. NULL if it fails. */
static const char *read_language(Settings *settings, const SettingsLine *line, Phrase *error) {
    const Setting own = {language_name, own_languages, .count = COUNT_OF(own_languages)};
    int32_t index = 0;
    if (setting_read(&own, line, &index, NULL)) {
        return own_languages[index];
    }
    if (settings->languages.count == 0 && line->word_count == 2 &&
        has_catalog(settings, line->words[1])) {
        return lasting(phrase("%s", line->words[1]));
    }
    const Setting language = language_setting(settings);
    return setting_read(&language, line, &index, error) ? language.values[index] : NULL;
}

static ChosenValue *value_named(const Settings *settings, const char *name) {
    for (int32_t i = 0; i < settings->value_count; i++) {
        if (strcmp(settings->values[i].name, name) == 0) {
            return &settings->values[i];
        }
    }
    return NULL;
}

static void keep_value(Settings *settings, ChosenValue value) {
    ChosenValue *earlier = value_named(settings, value.name);
    if (earlier == NULL) {
        settings->values = grow(settings->values, &settings->value_capacity,
                                settings->value_count + 1, sizeof(ChosenValue));
        earlier = &settings->values[settings->value_count++];
    }
    *earlier = value;
}

/* Of every line that binds no key. Returns how many are bad. */
static int32_t read_values(Settings *settings) {
    int32_t bad = 0;
    settings->value_count = 0;
    settings->language = own_languages[LANGUAGE_OF_SYSTEM];
    for (SettingsLine line = {0}; settings_next_line(&settings->content, &line);) {
        const int32_t mark = phrases_mark();
        ChosenValue value = {0};
        if (same_word(line.words[0], language_name)) {
            const char *code = read_language(settings, &line, NULL);
            settings->language = code != NULL ? code : settings->language;
            bad += code == NULL;
        } else if (is_key_line(&line)) {
            /* These depend on the set of keys, which a later line may name. */
        } else if (setting_read_any(settings->store->games, &line, &value, NULL)) {
            keep_value(settings, value);
        } else {
            bad++;
        }
        phrases_release(mark);
    }
    return bad;
}

static int32_t index_chosen(const Settings *settings, const Setting *setting) {
    const ChosenValue *value = value_named(settings, setting->name);
    return value != NULL ? value->index : SETTING_UNSET;
}

int32_t settings_get(const Settings *settings, const Setting *setting) {
    return greater(index_chosen(settings, setting), 0);
}

int32_t settings_recall(const Settings *settings, Setting setting) {
    const Setting former = setting_in_version_1(setting);
    const int32_t index = index_chosen(settings, &setting);
    const int32_t difficulty = index_chosen(settings, &former);
    return index == SETTING_UNSET && difficulty != SETTING_UNSET
               ? grade_of_difficulty(difficulty) - 1
               : index;
}

/* In one pass, since whether a binding is good depends on those before it. */
static void name_bad_lines(Settings *settings, Faults *faults) {
    const GameList games = settings->store->games;
    Keymap keymap = keymap_of_set(settings->key_set);
    for (SettingsLine line = {0};
         !faults_are_only_counted(faults) && settings_next_line(&settings->content, &line);) {
        const int32_t mark = phrases_mark();
        Phrase error = "";
        ChosenValue value = {0};
        const bool good = is_key_line(&line)
                              ? key_line_bind(games, &line, settings->guards_quit, &keymap, &error)
                          : same_word(line.words[0], language_name)
                              ? read_language(settings, &line, &error) != NULL
                              : setting_read_any(games, &line, &value, &error);
        if (!good) {
            faults_add(faults, phrase("%s:%d: %s", escaped(settings->store->settings.text),
                                      line.number, error));
        }
        phrases_release(mark);
    }
}

Faults settings_list_faults(Settings *settings) {
    Faults faults = {.most_named = FAULTS_IN_A_LOG};
    Text content = {0};
    Phrase error = "";
    if (settings->is_unreadable &&
        !settings_file_read(settings->store->settings.text, &content, &error)) {
        faults_add(&faults, error);
    }
    text_free(&content);
    if (settings->fault_count > 0) {
        name_bad_lines(settings, &faults);
    }
    faults.count = greater(faults.count, settings->fault_count);
    return faults;
}

static void use_language(const Settings *settings) {
    const char *code = settings->language;
    if (!settings->may_translate || strcmp(code, own_languages[LANGUAGE_ENGLISH]) == 0) {
        language_use_english();
    } else {
        language_use(settings->store->catalogs.text,
                     strcmp(code, own_languages[LANGUAGE_OF_SYSTEM]) == 0 ? "" : code);
    }
}

void settings_allow_translation(Settings *settings, bool allowed) {
    settings->may_translate = allowed;
    use_language(settings);
}

/* Another set of keys can make a line bad that was good. */
static void put_in_force(Settings *settings) {
    Keymap keymap;
    const int32_t bad_values = read_values(settings);
    settings->key_set = (KeySet)settings_get(settings, &keys_setting);
    settings->guards_quit = false;
    int32_t bad_keys = bind_keys(settings, &keymap);
    if (!keymap_can_quit(&keymap)) {
        settings->guards_quit = true;
        bad_keys = bind_keys(settings, &keymap);
    }
    settings->has_news_of_faults |= bad_values + bad_keys > settings->fault_count;
    settings->fault_count = bad_values + bad_keys;
    keymap_use(&keymap);
    use_language(settings);
    settings->appearance = (Appearance){(Theme)settings_get(settings, &theme_setting),
                                        (PieceStyle)settings_get(settings, &pieces_setting),
                                        settings_get(settings, &motion_setting) == SWITCH_OFF,
                                        settings_get(settings, &mouse_setting) == SWITCH_OFF};
}

void settings_load(Settings *settings) {
    settings->is_unreadable =
        !settings_file_read(settings->store->settings.text, &settings->content, NULL);
    settings->has_news_of_faults = settings->is_unreadable;
    put_in_force(settings);
}

void settings_free(Settings *settings) {
    text_free(&settings->content);
    free(settings->values);
    strings_free(&settings->languages);
}

bool settings_put(Settings *settings, const Setting *setting, int32_t index, Phrase *error) {
    setting_change(setting, index, &settings->content);
    put_in_force(settings);
    settings->saving_fails =
        !settings_file_change(settings->store->settings.text, setting, index, error);
    return !settings->saving_fails;
}
