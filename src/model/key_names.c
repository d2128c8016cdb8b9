#include "model/key_names.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <string.h>
#include <strings.h>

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

enum { CONTROL_A = 1, CONTROL_Z = 26 };

/* They stop the program or its output, redraw the screen, or are Backspace, Tab and Enter. */
static const char taken_with_control[] = "chijlmqsz";

Phrase key_label(Key key) {
    if (key >= PRESS_F1 && key <= PRESS_F12) {
        return phrase("F%d", key - PRESS_F1 + 1);
    }
    if (key >= PRESS_SHIFT_LEFT && key <= PRESS_SHIFT_RIGHT) {
        return _("Shift+arrows");
    }
    for (int32_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].key == key) {
            return _(named_keys[i].label);
        }
    }
    if (key >= CONTROL_A && key <= CONTROL_Z) {
        return phrase("Ctrl+%c", 'A' + key - CONTROL_A);
    }
    char bytes[UTF8_LONGEST];
    const int length = (int)utf8_encode(key, bytes);
    return phrase("%.*s", length, bytes);
}

/* "f1", "ctrl-r", or as the screen shows them. PRESS_NONE for any other word. */
static Key function_or_control_key(const char *word) {
    for (Key key = PRESS_F1; key <= PRESS_F12; key++) {
        if (same_word(word, key_label(key))) {
            return key;
        }
    }
    const size_t stem = strlen("ctrl-");
    if (strlen(word) != stem + 1 ||
        (strncasecmp(word, "ctrl-", stem) != 0 && strncasecmp(word, "ctrl+", stem) != 0)) {
        return PRESS_NONE;
    }
    const Key key = ascii_lower(word[stem]) - 'a' + CONTROL_A;
    return key >= CONTROL_A && key <= CONTROL_Z ? key : PRESS_NONE;
}

bool key_parse(const char *word, Key *key, Phrase *error) {
    const Utf8 first = utf8_decode(word, strlen(word));
    if (word[first.length] == '\0' && unicode_is_harmless(first.code)) {
        *key = first.code;
        return true;
    }
    *key = function_or_control_key(word);
    if (*key != PRESS_NONE) {
        return *key > CONTROL_Z || strchr(taken_with_control, 'a' + *key - CONTROL_A) == NULL ||
               fail(error, "the terminal has its own use for %s; expected another key",
                    quoted(word));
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
    text_add(&names, ", f1..f12, ctrl-a..ctrl-y");
    return fail(error, "unknown key %s; expected one character, or one of %s", quoted(word),
                text_to_phrase(&names));
}
