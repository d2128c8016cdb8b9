#include "table/action.h"

#include <string.h>

const Binding bindings[ACTIONS] = {
    [ACTION_LEFT] = {{PRESS_LEFT, 'h'}, "left", N_("move"), {-1, 0}, false},
    [ACTION_DOWN] = {{PRESS_DOWN, 'j'}, "down", NULL, {0, -1}, false},
    [ACTION_UP] = {{PRESS_UP, 'k'}, "up", NULL, {0, 1}, false},
    [ACTION_RIGHT] = {{PRESS_RIGHT, 'l'}, "right", NULL, {1, 0}, false},
    [ACTION_UP_LEFT] = {{'y'}, "up-left", N_("move diagonally"), {-1, 1}, false},
    [ACTION_UP_RIGHT] = {{'u'}, "up-right", NULL, {1, 1}, false},
    [ACTION_DOWN_LEFT] = {{'b'}, "down-left", NULL, {-1, -1}, false},
    [ACTION_DOWN_RIGHT] = {{'n'}, "down-right", NULL, {1, -1}, false},
    [ACTION_CONFIRM] = {{PRESS_ENTER}, "ok", N_("confirm, or go on"), {0}, false},
    [ACTION_TYPE] = {{':'}, NULL, N_("type a move, a place, or go and a turn"), {0}, false},
    [ACTION_HINT] = {{'i'}, "hint", N_("hint: where to look, then the move"), {0}, false},
    [ACTION_ANALYSIS] = {{'a'}, "analysis", N_("show or hide the analysis"), {0}, false},
    [ACTION_WHAT_IF] =
        {{'e'}, "what-if", N_("try a plan out for both sides, at no cost"), {0}, false},
    [ACTION_PENCIL] = {{'p'}, "pencil", N_("pencil numbers on squares"), {0}, false},
    [ACTION_COACH] = {{'o'}, "coach", N_("turn the coach off or on"), {0}, false},
    [ACTION_UNDO] = {{','}, "undo", N_("a move back or forward: undo, redo"), {0}, false},
    [ACTION_REDO] = {{'.'}, "redo", NULL, {0}, false},
    [ACTION_FIRST] = {{PRESS_HOME}, "first", N_("the first or the last move"), {0}, false},
    [ACTION_LAST] = {{PRESS_END}, "last", NULL, {0}, false},
    [ACTION_PLAY_PAUSE] = {{' '}, "play", N_("play or pause"), {0}, false},
    [ACTION_FORWARD] =
        {{'f'}, "forward", N_("skip quiet turns; play a decided game out, or on"), {0}, false},
    [ACTION_SLOWER] = {{'<'}, NULL, N_("slower, faster"), {0}, false},
    [ACTION_FASTER] = {{'>'}, NULL, NULL, {0}, false},
    [ACTION_REVIEW] = {{'v'}, "review", N_("review the game"), {0}, false},
    [ACTION_PREVIOUS_TURNING_POINT] =
        {{'['}, "previous", N_("the previous or next turning point"), {0}, false},
    [ACTION_NEXT_TURNING_POINT] = {{']'}, "next", NULL, {0}, false},
    [ACTION_AGAIN] = {{'r'}, "retry", N_("a rematch, or retry a wrong move"), {0}, false},
    [ACTION_TWIN] =
        {{'d'}, "twin", N_("a new puzzle like this, for its missing stars"), {0}, false},
    [ACTION_SKIP] =
        {{'x'}, "skip", N_("leave a level for later, and go on to the next"), {0}, false},
    [ACTION_TAKE_OVER] =
        {{'t'}, "take", N_("take over the side to move, or the other"), {0}, false},
    [ACTION_TAKE_OTHER] = {{'T'}, "take-other", NULL, {0}, false},
    [ACTION_SAVE] = {{'s'}, "save", N_("keep a game that you only watched"), {0}, false},
    [ACTION_WHY] = {{'w'}, "why", N_("watch the replay that an ending points to"), {0}, false},
    [ACTION_EDIT] = {{'E'}, NULL, N_("edit a copy of this Chase board or maze"), {0}, false},
    [ACTION_CODE] = {{'C'}, "code", N_("send it to a friend, as a code"), {0}, false},
    [ACTION_PAN_LEFT] = {{PRESS_SHIFT_LEFT, 'H'}, NULL, N_("pan"), {-1, 0}, true},
    [ACTION_PAN_DOWN] = {{PRESS_SHIFT_DOWN, 'J'}, NULL, NULL, {0, -1}, true},
    [ACTION_PAN_UP] = {{PRESS_SHIFT_UP, 'K'}, NULL, NULL, {0, 1}, true},
    [ACTION_PAN_RIGHT] = {{PRESS_SHIFT_RIGHT, 'L'}, NULL, NULL, {1, 0}, true},
    [ACTION_PAGE_UP] = {{PRESS_PAGE_UP}, NULL, N_("pan or scroll by a page"), {0, 1}, true},
    [ACTION_PAGE_DOWN] = {{PRESS_PAGE_DOWN}, NULL, NULL, {0, -1}, true},
    [ACTION_RECENTER] = {{'c'}, NULL, N_("recenter; again for a piece out of view"), {0}, true},
    [ACTION_WHOLE] = {{'z'}, NULL, N_("see everything at once, or come close again"), {0}, true},
    [ACTION_ZOOM_IN] = {{'+', '='}, NULL, N_("zoom in, zoom out"), {0}, true},
    [ACTION_ZOOM_OUT] = {{'-'}, NULL, NULL, {0}, true},
    [ACTION_MORE] = {{'m'}, "more", N_("more to read: this position, and the rules"), {0}, true},
    [ACTION_HELP] = {{'?'}, "help", N_("help"), {0}, false},
    [ACTION_LEAVE] = {{PRESS_ESCAPE}, "back", N_("back, quit"), {0}, false},
    [ACTION_QUIT] = {{'q'}, "quit", NULL, {0}, false},
};

const Binding *action_binding(GameKeys own, Action action) {
    const int32_t index = (int32_t)action - ACTION_OWN;
    return index >= 0 && index < own.count ? &own.bindings[index] : &bindings[action];
}

Action action_of_game_key(GameKeys own, Key key) {
    for (Action action = ACTION_OWN; action <= ACTION_QUIT && key != PRESS_NONE; action++) {
        const Key *keys = action_binding(own, action)->keys;
        if (keys[0] == key || keys[1] == key) {
            return action;
        }
    }
    return ACTION_NONE;
}

Action action_of_key(Key key) {
    return action_of_game_key((GameKeys){0}, key);
}

Action action_of_word(const char *word) {
    for (int32_t action = 0; action < ACTIONS; action++) {
        if (bindings[action].word != NULL && same_word(word, bindings[action].word)) {
            return (Action)action;
        }
    }
    return strlen(word) == 1 ? action_of_key(word[0]) : ACTION_NONE;
}

Phrase key_label(Key key) {
    static const char *const special[] = {"PgUp", "PgDn", "Home", "End"};
    if (key >= PRESS_PAGE_UP) {
        return special[key - PRESS_PAGE_UP];
    }
    if (key >= PRESS_LEFT) {
        return key >= PRESS_SHIFT_LEFT ? _("Shift+arrows") : _("arrows");
    }
    if (key > ' ') {
        return phrase("%c", key);
    }
    return key == ' '           ? _("Space")
           : key == PRESS_ENTER ? "Enter"
           : key == PRESS_TAB   ? "Tab"
                                : "Esc";
}

static bool shares_line(GameKeys own, Action first, Action action) {
    return action <= ACTION_QUIT && (action == first || action_binding(own, action)->help == NULL);
}

Phrase action_keys(GameKeys own, Action first) {
    Text list = {0};
    Phrase last = "";
    for (int32_t slot = 0; slot < KEYS_PER_ACTION; slot++) {
        for (Action action = first; shares_line(own, first, action); action++) {
            const Key key = action_binding(own, action)->keys[slot];
            if (key != PRESS_NONE && strcmp(key_label(key), last) != 0) {
                last = key_label(key);
                text_add_item(&list, " ", last);
            }
        }
    }
    return text_to_phrase(&list);
}

Phrase action_words(GameKeys own, Action first) {
    Text list = {0};
    for (Action action = first; shares_line(own, first, action); action++) {
        if (action_binding(own, action)->word != NULL) {
            text_add_item(&list, " ", action_binding(own, action)->word);
        }
    }
    return text_to_phrase(&list);
}
