#include "app/pages/settings.h"

#include "app/pages/parts.h"
#include "app/pages/setup.h"
#include "base/memory.h"
#include "levels/graded_name.h"
#include "model/keymap.h"

#include <string.h>

enum { LINE_THEME, LINE_PIECES, LINE_MOTION, LINE_MOUSE, LINE_GRID, LINE_KEYS };

typedef struct {
    const char *name, *detail;
} ValueWords;

static const ValueWords themes[THEMES] = {
    [THEME_DARK] = {N_("Dark"), N_("Soft colors on black.")},
    [THEME_LIGHT] = {N_("Light"), N_("Dark text on white.")},
    [THEME_CONTRAST] = {N_("High contrast"),
                        N_("The strongest colors, and a grid that stands out.")},
    [THEME_TERMINAL] = {N_("Terminal"), N_("Your terminal's own background and colors.")}};

static const ValueWords piece_styles[PIECE_STYLES] = {
    [PIECES_DRAWN] = {N_("Drawn"), N_("Large kings and digits, where the squares have room.")},
    [PIECES_SYMBOLS] = {N_("Symbols"),
                        N_("One character each, for a font that leaves seams in drawings.")},
    [PIECES_LETTERS] = {N_("Letters"),
                        N_("The whole board in ASCII, if it looks ragged otherwise.")}};

static const ValueWords motions[] = {
    [SWITCH_ON] = {N_("On"), N_("Kings slide, and the board glides after them.")},
    [SWITCH_OFF] = {N_("Off"), N_("Pieces are in their places at once.")}};

static const ValueWords mice[] = {
    [SWITCH_ON] = {N_("On"), N_("Click on entries, squares and buttons.")},
    [SWITCH_OFF] = {N_("Off"), N_("The mouse selects text, as it does outside the game.")}};

static const ValueWords grids[] = {
    [SWITCH_ON] = {N_("On"), N_("Line mode draws the board as rows of characters.")},
    [SWITCH_OFF] = {N_("Off"), N_("Line mode describes the board in words, for a screen reader.")}};

static const ValueWords key_sets[KEY_SETS] = {
    [KEY_SET_VI] = {N_("vi keys"), ""},
    [KEY_SET_LEFT_HAND] = {N_("Left hand"), ""},
    [KEY_SET_AZERTY] = {N_("AZERTY"),
                        N_("On a French keyboard, the digits need no Shift, and ) zooms out.")}};

static const struct {
    const Setting *setting;
    const char *label;
    const ValueWords *values;
} lines[] = {[LINE_THEME] = {&theme_setting, N_("Theme"), themes},
             [LINE_PIECES] = {&pieces_setting, N_("Pieces"), piece_styles},
             [LINE_MOTION] = {&motion_setting, N_("Motion"), motions},
             [LINE_MOUSE] = {&mouse_setting, N_("Mouse"), mice},
             [LINE_GRID] = {&grid_setting, N_("Grid in line mode"), grids},
             [LINE_KEYS] = {&keys_setting, N_("Keys"), key_sets}};

static WordedEntry line_item(Entry entry) {
    const int32_t index = settings_get(&entry.app->settings, lines[entry.number].setting);
    return setting_item(_(lines[entry.number].label), _(lines[entry.number].values[index].name),
                        _(lines[entry.number].values[index].detail));
}

static void adjust_line(Entry entry, int32_t change) {
    const Setting *setting = lines[entry.number].setting;
    app_set(entry.app, setting,
            cycle(settings_get(&entry.app->settings, setting) + change, setting->count));
}

static WordedEntry theme_item(Entry entry) {
    WordedEntry item = line_item(entry);
    if (entry.app->settings.has_few_colors) {
        item.detail = _("Themes need 256 colors. Without those, the terminal's own are used.");
    }
    return item;
}

/* A dot stands for a step that has only its arrow, or no key at all. */
static Phrase key_to_step(Action action) {
    const Key key = keymap_other_key(NO_OWN_KEYS, action, 0);
    return key != PRESS_NONE ? key_label(key) : "·";
}

static WordedEntry keys_item(Entry entry) {
    static const Action steps[] = {ACTION_UP_LEFT, ACTION_UP,        ACTION_UP_RIGHT,
                                   ACTION_LEFT,    ACTION_RIGHT,     ACTION_DOWN_LEFT,
                                   ACTION_DOWN,    ACTION_DOWN_RIGHT};
    WordedEntry item = line_item(entry);
    if (*item.detail != '\0') {
        return item;
    }
    Text keys = {0};
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        const bool starts_row = bindings[steps[i]].step.dx < 0;
        text_add_item(&keys, starts_row ? " / " : " ", key_to_step(steps[i]));
    }
    item.detail =
        phrase(_("Step with %s, and quit with %s. To bind any key, see man parity-settings."),
               text_to_phrase(&keys), keymap_label(NO_OWN_KEYS, ACTION_QUIT));
    return item;
}

static WordedEntry language_item(Entry entry) {
    Settings *settings = &entry.app->settings;
    const Setting language = language_setting(settings);
    const int32_t index = language_in_force(settings);
    /* Translators: the name of your language, in that language. */
    const char *in_force = C_("this language", "English");
    if (index == LANGUAGE_OF_SYSTEM) {
        return setting_item(_("Language"), _("Automatic"),
                            _("That of your system, or else English."));
    }
    if (index == LANGUAGE_ENGLISH) {
        return setting_item(_("Language"), in_force, "");
    }
    if (strcmp(in_force, "English") != 0) {
        /* Translators: say here who has translated it. */
        const char *credit = _("Translated by a model. Corrections are welcome.");
        return setting_item(_("Language"), in_force, credit);
    }
    return setting_item(_("Language"), language.values[index],
                        _("It cannot be shown here. It needs a terminal with Unicode, no --ascii, "
                          "and a locale such as LANG=en_US.UTF-8."));
}

static void adjust_language(Entry entry, int32_t change) {
    const Setting language = language_setting(&entry.app->settings);
    app_set(entry.app, &language,
            cycle(language_in_force(&entry.app->settings) + change, language.count));
}

static WordedEntry coach_item(Entry entry) {
    return setting_item(_("Coach"), entry.app->profile.coach_is_off ? _("Off") : _("On"),
                        _("He tells you when your opponent has slipped, and shows where."));
}

static void coach_adjust(Entry entry, int32_t change) {
    (void)change;
    app_toggle_coach(entry.app);
}

/* The first game shows the three colors, and a maze the pieces. */
static bool picture_colors(Entry entry, MenuPicture *picture) {
    return setup_link.picture((Entry){entry.app, .number = 0}, picture);
}

static bool picture_pieces(Entry entry, MenuPicture *picture) {
    const bool found =
        picture_typical(entry.app, grading_at(entry.app->profile.store.games, 1), picture);
    text_clear(&picture->caption);
    return found;
}

static const EntryKind line_entry = {line_item, .adjust = adjust_line, .picture = picture_pieces};
static const EntryKind theme_entry = {theme_item, .adjust = adjust_line, .picture = picture_colors};
static const EntryKind keys_entry = {keys_item, .adjust = adjust_line, .picture = picture_pieces};
static const EntryKind language_entry = {language_item, .adjust = adjust_language,
                                         .picture = picture_colors};

static const EntryKind coach_entry = {coach_item, .adjust = coach_adjust,
                                      .picture = picture_colors};

static void fill(OpenPage *menu) {
    menu_add(menu, &theme_entry, LINE_THEME);
    menu_add(menu, &line_entry, LINE_PIECES);
    menu_add(menu, &line_entry, LINE_MOTION);
    menu_add(menu, &coach_entry, 0);
    menu_add(menu, &keys_entry, LINE_KEYS);
    menu_add(menu, &line_entry, LINE_MOUSE);
    menu_add(menu, &line_entry, LINE_GRID);
    menu_add(menu, &language_entry, 0);
}

static const Page settings_page = {N_("Settings"), N_("Colors, pieces, keys and language."),
                                   .fill = fill};

const EntryKind settings_link = {.page = &settings_page, .picture = picture_colors};
