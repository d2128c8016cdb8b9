#include "model/keymap.h"

#include "base/memory.h"
#include "model/keyboards.h"

#include <string.h>

static Keymap in_force;

static const Rebinding left_hand[] = {
    {'q', "up-left"},
    {'w', "up"},
    {'e', "up-right"},
    {'a', "left"},
    {'d', "right"},
    {'z', "down-left"},
    {'x', "down"},
    {'c', "down-right"},
    /* What those keys did moves to the vi keys. The last is the editor's. */
    {'b', "quit"},
    {'y', "why"},
    {'h', "what-if"},
    {'n', "analysis"},
    {'j', "twin"},
    {'l', "see-all"},
    {'k', "skip"},
    {'u', "recenter"},
    {'k', "last-ban"},
};

Keymap keymap_of_set(KeySet set) {
    Keymap keymap = {0};
    if (set == KEY_SET_LEFT_HAND) {
        memcpy(keymap.items, left_hand, sizeof left_hand);
        keymap.count = COUNT_OF(left_hand);
    } else if (set == KEY_SET_AZERTY) { /* whose 6 types the - */
        keymap = (Keymap){{{')', "zoom-out"}}, 1, .has_french_digits = true};
    }
    return keymap;
}

/* The word of the key's last binding, or NULL. */
static const char *last_word(const Keymap *keymap, Key key) {
    for (int32_t i = keymap->count - 1; i >= 0; i--) {
        if (keymap->items[i].key == key) {
            return keymap->items[i].word;
        }
    }
    return NULL;
}

bool keymap_can_quit(const Keymap *keymap) {
    const Binding *quit = &bindings[ACTION_QUIT];
    bool found = last_word(keymap, quit->keys[0]) == NULL;
    for (int32_t i = 0; i < keymap->count; i++) {
        found |= same_word(last_word(keymap, keymap->items[i].key), quit->word);
    }
    return found;
}

void keymap_use(const Keymap *keymap) {
    in_force = *keymap;
}

static Action bound_action(OwnKeys own, Key key) {
    Action action = ACTION_NONE;
    for (int32_t i = in_force.count - 1; i >= 0 && action == ACTION_NONE; i--) {
        action = in_force.items[i].key == key ? action_named(own, in_force.items[i].word) : action;
    }
    return action;
}

static Action action_in_any_case(OwnKeys own, Key key) {
    const Key small = key_in_lower_case(key);
    const Action exact = bound_action(own, key);
    const Action bound = exact != ACTION_NONE ? exact : bound_action(own, small);
    return bound != ACTION_NONE ? bound : action_of_usual_key(own, small);
}

static Action french_digit_action(OwnKeys own, Key key) {
    return in_force.has_french_digits && bound_action(own, key) == ACTION_NONE
               ? action_in_any_case(own, key_as_french_digit(key))
               : ACTION_NONE;
}

Action keymap_action(OwnKeys own, Key key) {
    const Action digit = french_digit_action(own, key);
    const Action action = digit != ACTION_NONE ? digit : action_in_any_case(own, key);
    return action != ACTION_NONE ? action : action_in_any_case(own, key_on_us_keyboard(key));
}

/* The player's keys, then the action's usual ones, of which some may now do something else. */
static Key candidate(OwnKeys own, Action action, int32_t index) {
    return index < in_force.count ? in_force.items[in_force.count - 1 - index].key
                                  : action_binding(own, action)->keys[index - in_force.count];
}

Key keymap_key(OwnKeys own, Action action, int32_t index) {
    for (int32_t i = 0; i < in_force.count + KEYS_PER_ACTION; i++) {
        const Key key = candidate(own, action, i);
        bool counts = key != PRESS_NONE && keymap_action(own, key) == action;
        for (int32_t earlier = 0; earlier < i && counts; earlier++) {
            counts = candidate(own, action, earlier) != key;
        }
        if (counts && index-- == 0) {
            return key;
        }
    }
    return PRESS_NONE;
}

static bool is_arrow(Key key) {
    return key >= PRESS_LEFT && key <= PRESS_SHIFT_RIGHT;
}

Key keymap_other_key(OwnKeys own, Action action, int32_t index) {
    for (int32_t i = 0; keymap_key(own, action, i) != PRESS_NONE; i++) {
        if (!is_arrow(keymap_key(own, action, i)) && index-- == 0) {
            return keymap_key(own, action, i);
        }
    }
    return PRESS_NONE;
}

Phrase keymap_label(OwnKeys own, Action action) {
    const Key key = keymap_key(own, action, 0);
    if (key != PRESS_NONE) {
        return key_label(key);
    }
    const Key to_type = keymap_key(own, ACTION_TYPE, 0);
    const char *word = action_binding(own, action)->word;
    return to_type != PRESS_NONE && word != NULL ? phrase("%s%s", key_label(to_type), word) : "";
}

/* That key of each action in the line. False if none has so many. */
static bool add_keys(Text *list, OwnKeys own, Action first, int32_t index) {
    const int32_t before = list->length;
    for (Action action = first; action_shares_help(own, first, action); action++) {
        const Key key = keymap_other_key(own, action, index);
        if (key != PRESS_NONE) {
            text_add_item(list, " ", key_label(key));
        } else if (index == 0 && keymap_key(own, action, 0) == PRESS_NONE &&
                   *keymap_label(own, action) != '\0') {
            text_add_item(list, " ", keymap_label(own, action));
        }
    }
    return list->length > before;
}

/* The arrows are named once, and come first. */
Phrase keymap_labels(OwnKeys own, Action first) {
    const Key usual = action_binding(own, first)->keys[0];
    Text list = {0};
    text_set(&list, is_arrow(usual) ? key_label(usual) : "");
    for (int32_t index = 0; add_keys(&list, own, first, index); index++) {
    }
    return text_to_phrase(&list);
}
