#include "model/action.h"

#include <string.h>

#define VIEWING .needs_display = true, .only_looks = true

/* No key is a capital, which Caps Lock would type by accident. Line mode still takes a T. */
const Binding bindings[ACTIONS] = {
    [ACTION_LEFT] = {{PRESS_LEFT, 'h'}, "left", N_("move"), .step = {-1, 0}},
    [ACTION_DOWN] = {{PRESS_DOWN, 'j'}, "down", .step = {0, -1}},
    [ACTION_UP] = {{PRESS_UP, 'k'}, "up", .step = {0, 1}},
    [ACTION_RIGHT] = {{PRESS_RIGHT, 'l'}, "right", .step = {1, 0}},
    [ACTION_UP_LEFT] = {{'y'}, "up-left", N_("move diagonally"), .step = {-1, 1}},
    [ACTION_UP_RIGHT] = {{'u'}, "up-right", .step = {1, 1}},
    [ACTION_DOWN_LEFT] = {{'b'}, "down-left", .step = {-1, -1}},
    [ACTION_DOWN_RIGHT] = {{'n'}, "down-right", .step = {1, -1}},
    [ACTION_CONFIRM] = {{PRESS_ENTER}, "ok", .help = N_("confirm, or go on")},
    [ACTION_TYPE] = {{':'},
                     "type",
                     N_("type a move, or a command such as go 12"),
                     .needs_display = true},
    [ACTION_HINT] = {{'i'}, "hint", .help = N_("hint: where to look, then the move")},
    [ACTION_ANALYSIS] = {{'a'}, "analysis", .help = N_("show or hide the analysis")},
    [ACTION_WHAT_IF] = {{'e'}, "what-if", .help = N_("try a plan out for both sides, at no cost")},
    [ACTION_PENCIL] = {{'p'}, "pencil", .help = N_("pencil numbers on squares")},
    [ACTION_COACH] = {{'o'}, "coach", .help = N_("turn the coach off or on")},
    [ACTION_UNDO] = {{','}, "undo", .help = N_("a move back or forward: undo, redo")},
    [ACTION_REDO] = {{'.'}, .word = "redo"},
    [ACTION_FIRST] = {{PRESS_HOME}, "first", .help = N_("the first or the last move")},
    [ACTION_LAST] = {{PRESS_END}, .word = "last"},
    [ACTION_PLAY_PAUSE] = {{' '}, "play", .help = N_("play or pause")},
    [ACTION_FORWARD] = {{'f'},
                        "forward",
                        .help = N_("skip quiet turns, finish a decided game, or play on")},
    [ACTION_SLOWER] = {{'<'}, "slower", N_("slower, faster"), .needs_display = true},
    [ACTION_FASTER] = {{'>'}, "faster", .needs_display = true},
    [ACTION_REVIEW] = {{'v'}, "review", .help = N_("review the game")},
    [ACTION_PREVIOUS_TURNING_POINT] = {{'['},
                                       "previous",
                                       .help = N_("the previous or next turning point")},
    [ACTION_NEXT_TURNING_POINT] = {{']'}, .word = "next"},
    [ACTION_RETRY] = {{'r'}, "retry", .help = N_("a rematch, or retry a wrong move")},
    [ACTION_TWIN] = {{'d'}, "twin", .help = N_("a new puzzle like this, for its missing stars")},
    [ACTION_SKIP] = {{'x'}, "skip", .help = N_("leave a level for later, and go on to the next")},
    [ACTION_RESIGN] = {{'/'}, "resign", .help = N_("give up this game")},
    [ACTION_TAKE_OVER] = {{'t'}, "take", .help = N_("take over the side to move, or the other")},
    [ACTION_TAKE_OTHER] = {{PRESS_TAB, 'T'}, .word = "take-other"},
    [ACTION_SAVE] = {{'s'}, "save", .help = N_("keep a game that you only watched")},
    [ACTION_WHY] = {{'w'}, "why", .help = N_("why: the explanation of a board or an ending")},
    [ACTION_EDIT] = {{'g'},
                     "edit",
                     N_("edit a copy of this Chase board or maze"),
                     .needs_display = true},
    [ACTION_CODE] = {{'*'}, "code", .help = N_("send it to a friend, as a code")},
    [ACTION_PAN_LEFT] = {{PRESS_SHIFT_LEFT}, "pan-left", N_("pan"), {-1, 0}, VIEWING},
    [ACTION_PAN_DOWN] = {{PRESS_SHIFT_DOWN}, "pan-down", NULL, {0, -1}, VIEWING},
    [ACTION_PAN_UP] = {{PRESS_SHIFT_UP}, "pan-up", NULL, {0, 1}, VIEWING},
    [ACTION_PAN_RIGHT] = {{PRESS_SHIFT_RIGHT}, "pan-right", NULL, {1, 0}, VIEWING},
    [ACTION_PAGE_UP] = {{PRESS_PAGE_UP}, "page-up", N_("pan or scroll by a page"), {0, 1}, VIEWING},
    [ACTION_PAGE_DOWN] = {{PRESS_PAGE_DOWN}, "page-down", NULL, {0, -1}, VIEWING},
    [ACTION_RECENTER] = {{'c'}, "recenter", N_("recenter; again for a piece out of view"), VIEWING},
    [ACTION_SEE_ALL] = {{'z'},
                        "see-all",
                        N_("see everything at once, or come close again"),
                        VIEWING},
    [ACTION_ZOOM_IN] = {{'+', '='}, "zoom-in", N_("zoom in, zoom out"), VIEWING},
    [ACTION_ZOOM_OUT] = {{'-'}, "zoom-out", VIEWING},
    [ACTION_MORE] = {{'m'},
                     "more",
                     N_("more to read: this position, and the rules"),
                     .only_looks = true},
    [ACTION_HELP] = {{'?'}, "help", .help = N_("help")},
    [ACTION_LEAVE] = {{PRESS_ESCAPE}, "back", .help = N_("back, quit")},
    [ACTION_QUIT] = {{'q'}, .word = "quit"},
};

const Binding *action_binding(OwnKeys own, Action action) {
    const int32_t index = (int32_t)action - ACTION_OWN;
    return index >= 0 && index < own.count ? &own.bindings[index] : &bindings[action];
}

Action action_of_usual_key(OwnKeys own, Key key) {
    for (Action action = ACTION_OWN; action <= ACTION_QUIT && key != PRESS_NONE; action++) {
        const Key *keys = action_binding(own, action)->keys;
        if (keys[0] == key || keys[1] == key) {
            return action;
        }
    }
    return ACTION_NONE;
}

Action action_named(OwnKeys own, const char *word) {
    for (Action action = ACTION_OWN; action <= ACTION_QUIT; action++) {
        const char *name = action_binding(own, action)->word;
        if (name != NULL && same_word(word, name)) {
            return action;
        }
    }
    return ACTION_NONE;
}

Action action_of_word(const char *word) {
    const Action named = action_named(NO_OWN_KEYS, word);
    if (named != ACTION_NONE) {
        return bindings[named].needs_display ? ACTION_NONE : named;
    }
    if (strlen(word) != 1) {
        return ACTION_NONE;
    }
    const Action exact = action_of_usual_key(NO_OWN_KEYS, *word);
    return exact != ACTION_NONE ? exact : action_of_usual_key(NO_OWN_KEYS, ascii_lower(*word));
}

bool action_shares_help(OwnKeys own, Action first, Action action) {
    return action <= ACTION_QUIT && (action == first || action_binding(own, action)->help == NULL);
}

Phrase action_words(OwnKeys own, Action first) {
    Text list = {0};
    for (Action action = first; action_shares_help(own, first, action); action++) {
        if (action_binding(own, action)->word != NULL) {
            text_add_item(&list, " ", action_binding(own, action)->word);
        }
    }
    return text_to_phrase(&list);
}
