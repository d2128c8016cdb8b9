#include "app/key_lines.h"

#include "app/editor/keys.h"

bool is_key_line(const SettingsLine *line) {
    return same_word(line->words[0], "key");
}

/* The word as the tables spell it, or NULL if no screen has it. */
static const char *known_word(GameList games, const char *word) {
    for (int32_t i = 0; i <= games.count; i++) {
        const GameKeys own =
            i < games.count ? games.types[i]->controls.keys : (GameKeys){edit_bindings, EDITS};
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
            fail(error, "unknown action %s; 'man parity' lists them", quoted(line->words[2])));
}

bool key_line_bind(GameList games, const SettingsLine *line, QuitGuard guard, Keymap *keymap,
                   Phrase *error) {
    if (keymap->count == MOST_REBINDINGS) {
        return fail(error, "too many keys are bound");
    }
    if (!read_binding(games, line, &keymap->items[keymap->count], error)) {
        return false;
    }
    keymap->count++;
    if (guard == QUIT_NEEDS_GUARDING && !keymap_can_quit(keymap)) {
        keymap->count--;
        return fail(error,
                    "no key would be left to quit; expected a line such as 'key ! quit' too");
    }
    return true;
}

QuitGuard key_lines_guard(GameList games, const Text *content, Keymap keymap) {
    for (SettingsLine line = {0}; settings_next_line(content, &line);) {
        if (is_key_line(&line)) {
            const int32_t mark = phrases_mark();
            key_line_bind(games, &line, QUIT_IS_SAFE, &keymap, NULL);
            phrases_release(mark);
        }
    }
    return keymap_can_quit(&keymap) ? QUIT_IS_SAFE : QUIT_NEEDS_GUARDING;
}
