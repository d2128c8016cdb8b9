#include "app/settings.h"

#include "app/editor/keys.h"
#include "model/game_type.h"
#include "model/keymap.h"
#include "store/settings_file.h"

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
 * checked for that only if all of them together would leave no such key. */
static bool quit_needs_guarding(GameList games, const Text *content, Keymap keymap) {
    for (SettingsLine line = {0}; settings_next_line(content, &line);) {
        if (is_key_line(&line)) {
            const int32_t mark = phrases_mark();
            key_line_bind(games, &line, false, &keymap, NULL);
            phrases_release(mark);
        }
    }
    return !keymap_can_quit(&keymap);
}

static void list_languages(Settings *settings) {
    const char *folder = settings->store->catalogs.text;
    Strings paths = {0};
    strings_add(&settings->languages, "auto");
    strings_add(&settings->languages, "en");
    list_files(folder, "", &paths);
    for (int32_t i = 0; i < paths.count; i++) {
        const char *code = path_last(paths.items[i]);
        /* A language's code starts with a small letter. That of the pseudo-language does not. */
        if (*code == ascii_lower(*code) &&
            path_exists(path_of("%s/LC_MESSAGES/parity.mo", paths.items[i]).text)) {
            strings_add(&settings->languages, code);
        }
    }
    strings_free(&paths);
}

Setting language_setting(const Settings *settings) {
    return (Setting){"language", (const char *const *)settings->languages.items,
                     .count = settings->languages.count};
}

int32_t settings_get(const Settings *settings, const Setting *setting) {
    return greater(setting_value(setting, &settings->content), 0);
}

typedef enum { TO_THE_END, UNTIL_ENOUGH_ARE_NAMED } Extent;

/* In one pass, since whether a binding is good depends on those before it. */
static void check_lines(const Settings *settings, Extent extent, Keymap *keymap, Faults *faults) {
    const GameList games = settings->store->games;
    const Setting language = language_setting(settings);
    *keymap = keymap_of_set(settings->key_set);
    for (SettingsLine line = {0}; (extent == TO_THE_END || !faults_are_only_counted(faults)) &&
                                  settings_next_line(&settings->content, &line);) {
        const int32_t mark = phrases_mark();
        Phrase error = "";
        int32_t index = 0;
        const bool good = is_key_line(&line)
                              ? key_line_bind(games, &line, settings->guards_quit, keymap, &error)
                          : same_word(line.words[0], language.name)
                              ? setting_read(&language, &line, &index, &error)
                              : setting_check_line(games, &line, &error);
        if (!good) {
            faults_add(faults, faults_are_only_counted(faults)
                                   ? ""
                                   : phrase("%s:%d: %s", escaped(settings->store->settings.text),
                                            line.number, error));
        }
        phrases_release(mark);
    }
}

Faults settings_list_faults(const Settings *settings) {
    Faults faults = {.most_named = FAULTS_IN_A_LOG};
    Keymap keymap;
    Text content = {0};
    Phrase error = "";
    if (settings->is_unreadable &&
        !settings_file_read(settings->store->settings.text, &content, &error)) {
        faults_add(&faults, error);
    }
    text_free(&content);
    check_lines(settings, UNTIL_ENOUGH_ARE_NAMED, &keymap, &faults);
    faults.count = greater(faults.count, settings->fault_count);
    return faults;
}

static void use_language(const Settings *settings) {
    const Setting language = language_setting(settings);
    const int32_t index = settings_get(settings, &language);
    if (!settings->may_translate || index == LANGUAGE_ENGLISH) {
        language_use_english();
    } else {
        language_use(settings->store->catalogs.text,
                     index == LANGUAGE_OF_SYSTEM ? "" : language.values[index]);
    }
}

void settings_allow_translation(Settings *settings, bool allowed) {
    settings->may_translate = allowed;
    use_language(settings);
}

/* Another set of keys can make a line bad that was good. */
static void put_in_force(Settings *settings) {
    Faults faults = {0};
    Keymap keymap;
    settings->key_set = (KeySet)settings_get(settings, &keys_setting);
    settings->guards_quit = quit_needs_guarding(settings->store->games, &settings->content,
                                                keymap_of_set(settings->key_set));
    check_lines(settings, TO_THE_END, &keymap, &faults);
    settings->has_news_of_faults |= faults.count > settings->fault_count;
    settings->fault_count = faults.count;
    faults_free(&faults);
    keymap_use(&keymap);
    use_language(settings);
    settings->appearance = (Appearance){(Theme)settings_get(settings, &theme_setting),
                                        (PieceStyle)settings_get(settings, &pieces_setting),
                                        settings_get(settings, &motion_setting) == SWITCH_OFF};
}

void settings_load(Settings *settings) {
    list_languages(settings);
    settings->is_unreadable =
        !settings_file_read(settings->store->settings.text, &settings->content, NULL);
    settings->has_news_of_faults = settings->is_unreadable;
    put_in_force(settings);
}

void settings_free(Settings *settings) {
    text_free(&settings->content);
    strings_free(&settings->languages);
}

bool settings_put(Settings *settings, const Setting *setting, int32_t index, Phrase *error) {
    setting_change(setting, index, &settings->content);
    put_in_force(settings);
    settings->saving_fails =
        !settings_file_change(settings->store->settings.text, setting, index, error);
    return !settings->saving_fails;
}
