#include "model/key_names.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <string.h>

static const struct {
    const char *name, *label;
    Key key;
    bool fixed; /* menus, prompts and sentences rely on it */
} named_keys[] = {
    {"space", N_("Space"), .key = ' '},
    {"tab", "Tab", .key = PRESS_TAB},
    {"backspace", "Backspace", .key = PRESS_BACKSPACE},
    {"home", "Home", .key = PRESS_HOME},
    {"end", "End", .key = PRESS_END},
    {"pgup", "PgUp", .key = PRESS_PAGE_UP},
    {"pgdn", "PgDn", .key = PRESS_PAGE_DOWN},
    {"hash", "#", .key = '#'},
    {"quote", "\"", .key = '"'},
    {"enter", "Enter", PRESS_ENTER, true},
    {"esc", "Esc", PRESS_ESCAPE, true},
    {"left", N_("arrows"), PRESS_LEFT, true},
    {"down", N_("arrows"), PRESS_DOWN, true},
    {"up", N_("arrows"), PRESS_UP, true},
    {"right", N_("arrows"), PRESS_RIGHT, true},
};

Phrase key_label(Key key) {
    if (key >= PRESS_SHIFT_LEFT && key <= PRESS_SHIFT_RIGHT) {
        return _("Shift+arrows");
    }
    for (int32_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].key == key) {
            return _(named_keys[i].label);
        }
    }
    char bytes[UTF8_LONGEST];
    const int length = (int)utf8_encode(key, bytes);
    return phrase("%.*s", length, bytes);
}

bool key_parse(const char *word, Key *key, Phrase *error) {
    const Utf8 first = utf8_decode(word, strlen(word));
    if (word[first.length] == '\0' && unicode_is_harmless(first.code)) {
        *key = first.code;
        return true;
    }
    Text names = {0};
    for (int32_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (same_word(word, named_keys[i].name)) {
            text_free(&names);
            *key = named_keys[i].key;
            return !named_keys[i].fixed ||
                   fail(error,
                        "Enter, Esc and the arrows keep their meanings; expected another key");
        }
        if (!named_keys[i].fixed) {
            text_add_item(&names, ", ", named_keys[i].name);
        }
    }
    return fail(error, "unknown key %s; expected one character, or one of %s", quoted(word),
                text_to_phrase(&names));
}
