#include "app/setting_names.h"

#include "base/memory.h"
#include "model/keymap.h"
#include "model/words.h"

#include <string.h>

static const char *const themes[THEMES] = {[THEME_DARK] = "dark",
                                           [THEME_LIGHT] = "light",
                                           [THEME_CONTRAST] = "high-contrast",
                                           [THEME_TERMINAL] = "terminal"};
static const char *const piece_styles[PIECE_STYLES] = {
    [PIECES_DRAWN] = "drawn", [PIECES_SYMBOLS] = "symbols", [PIECES_LETTERS] = "letters"};
static const char *const key_sets[KEY_SETS] = {
    [KEY_SET_VI] = "vi", [KEY_SET_LEFT_HAND] = "left-hand", [KEY_SET_AZERTY] = "azerty"};
static const char *const switches[] = {[SWITCH_ON] = "on", [SWITCH_OFF] = "off"};
static const char *const speeds[] = {"1", "2", "4", "8", "30", "240", "6000"};

const Setting theme_setting = {"theme", themes, .count = COUNT_OF(themes)};
const Setting pieces_setting = {"pieces", piece_styles, .count = COUNT_OF(piece_styles)};
const Setting keys_setting = {"keys", key_sets, .count = COUNT_OF(key_sets)};
const Setting motion_setting = {"motion", switches, .count = COUNT_OF(switches)};
const Setting mouse_setting = {"mouse", switches, .count = COUNT_OF(switches)};
const Setting grid_setting = {"grid", switches, .count = COUNT_OF(switches)};
const Setting speed_setting = {"speed", speeds, .count = COUNT_OF(speeds)};
const Setting coach_setting = {"coach", switches, .count = COUNT_OF(switches)};
const Setting puzzle_grade_setting = {"puzzle-grade", NULL, GRADES, 1};

static const char *name_in(const GameType *type, const char *what) {
    return lasting(phrase("%s-%s", type->name, what));
}

Setting start_setting(const GameType *type) {
    const StartChoices *starts = &type->starts;
    return (Setting){name_in(type, starts->setting), NULL, starts->count, starts->first_number};
}

Setting role_setting(const GameType *type, const char *names[ROLES]) {
    for (int32_t role = 0; role < ROLES; role++) {
        names[role] = role_name(type, (Role)role);
    }
    return (Setting){name_in(type, "side"), names, .count = ROLES};
}

Setting player_setting(const GameType *type, Side side) {
    const SideType *kind = &type->sides[side];
    return (Setting){name_in(type, kind->name), kind->players, .count = kind->player_count};
}

/* Each is the middle of its third of the grades. */
static const int32_t grades_of_difficulties[] = {2, 5, 8};

Setting setting_in_version_1(Setting setting) {
    const char *ending = strstr(setting.name, "-grade");
    return ending == NULL ? setting
                          : (Setting){lasting(phrase("%.*s-difficulty",
                                                     (int)(ending - setting.name), setting.name)),
                                      NULL, COUNT_OF(grades_of_difficulties), 1};
}

int32_t grade_of_difficulty(int32_t index) {
    return grades_of_difficulties[index];
}

static const Setting *find_among(const Setting *settings, int32_t count, const char *name) {
    for (int32_t i = 0; i < count; i++) {
        if (same_word(name, settings[i].name)) {
            return &settings[i];
        }
    }
    return NULL;
}

static bool read_value(const Setting *setting, const SettingsLine *line, ChosenValue *value,
                       Phrase *error) {
    value->name = setting->name;
    return setting_read(setting, line, &value->index, error);
}

bool setting_read_any(GameList games, const SettingsLine *line, ChosenValue *value, Phrase *error) {
    const Setting common[] = {theme_setting,        pieces_setting,
                              keys_setting,         motion_setting,
                              mouse_setting,        grid_setting,
                              speed_setting,        coach_setting,
                              puzzle_grade_setting, setting_in_version_1(puzzle_grade_setting)};
    Phrase name = line->words[0];
    for (int32_t i = 0; i < games.count; i++) {
        const GameType *type = games.types[i];
        const char *roles[ROLES];
        if (!same_word(phrase("%.*s", (int)strlen(type->name), name), type->name)) {
            continue;
        }
        /* A game with grades has no page, but the file of an earlier release has its settings. */
        const Setting start = type->menu_label != NULL
                                  ? start_setting(type)
                                  : (Setting){name_in(type, "grade"), NULL, GRADES, 1};
        const Setting own[] = {start, setting_in_version_1(start), role_setting(type, roles),
                               player_setting(type, SIDE_FIRST), player_setting(type, SIDE_SECOND)};
        const Setting *found = find_among(own, COUNT_OF(own), name);
        if (found != NULL) {
            return read_value(found, line, value, error);
        }
    }
    const Setting *found = find_among(common, COUNT_OF(common), name);
    return found != NULL
               ? read_value(found, line, value, error)
               : fail(error, "unknown setting %s; 'man parity-settings' lists them", quoted(name));
}
