/* Everything that a player can ask for. One table gives its keys, its typed word and its help. */
#ifndef PARITY_MODEL_ACTION_H
#define PARITY_MODEL_ACTION_H

#include "base/geometry.h"

/* A key is a character, or one of these. Ctrl+A is the character 1, and so on. */
typedef int32_t Key;
enum {
    PRESS_NONE = 0,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\r',
    PRESS_ESCAPE = 0x1b,
    PRESS_BACKSPACE = 0x7f,
    PRESS_LEFT = 0x110000,
    PRESS_DOWN,
    PRESS_UP,
    PRESS_RIGHT,
    PRESS_SHIFT_LEFT,
    PRESS_SHIFT_DOWN,
    PRESS_SHIFT_UP,
    PRESS_SHIFT_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_F1,
    PRESS_F12 = PRESS_F1 + 11,
};

typedef enum {
    ACTION_NONE,
    ACTION_OWN, /* the first that a game or a screen defines for itself, in its OwnKeys */
    ACTION_LAST_OWN = ACTION_OWN + 31,
    ACTION_LEFT,
    ACTION_DOWN,
    ACTION_UP,
    ACTION_RIGHT,
    ACTION_UP_LEFT,
    ACTION_UP_RIGHT,
    ACTION_DOWN_LEFT,
    ACTION_DOWN_RIGHT,
    ACTION_CONFIRM,
    ACTION_TYPE,
    ACTION_HINT,
    ACTION_ANALYSIS,
    ACTION_WHAT_IF,
    ACTION_PENCIL,
    ACTION_COACH,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_PLAY_PAUSE,
    ACTION_FORWARD,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_REVIEW,
    ACTION_PREVIOUS_TURNING_POINT,
    ACTION_NEXT_TURNING_POINT,
    ACTION_RETRY,
    ACTION_TWIN,
    ACTION_SKIP,
    ACTION_RESIGN,
    ACTION_TAKE_OVER,
    ACTION_TAKE_OTHER,
    ACTION_SAVE,
    ACTION_WHY,
    ACTION_EDIT,
    ACTION_CODE,
    ACTION_PAN_LEFT,
    ACTION_PAN_DOWN,
    ACTION_PAN_UP,
    ACTION_PAN_RIGHT,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_RECENTER,
    ACTION_SEE_ALL,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_MORE,
    ACTION_HELP,
    ACTION_LEAVE,
    ACTION_QUIT,
} Action;
enum { ACTIONS = ACTION_QUIT + 1, KEYS_PER_ACTION = 2 };

typedef struct {
    Key keys[KEYS_PER_ACTION]; /* the usual ones; model/keymap.h has those in force */
    const char *word; /* which is typed, and which a key is bound to; NULL if it is only clicked */
    const char *help; /* NULL shares the line of help above */
    Step step;        /* the direction, for those that have one */
    bool needs_display; /* so line mode does not know its word */
    bool only_looks;    /* in a game it moves the view, and the app never hears of it */
} Binding;

extern const Binding bindings[ACTIONS];

/* The bindings of a game's or a screen's own actions, from ACTION_OWN on. They win over the common
 * ones. */
typedef struct {
    const Binding *bindings;
    int32_t count;
} OwnKeys;
#define NO_OWN_KEYS ((OwnKeys){0})

static inline bool action_is_own(Action action) {
    return action >= ACTION_OWN && action <= ACTION_LAST_OWN;
}

static inline bool action_is_direction(Action action) {
    return action >= ACTION_LEFT && action <= ACTION_DOWN_RIGHT;
}

const Binding *action_binding(OwnKeys own, Action action);

Action action_of_usual_key(OwnKeys own, Key key);
Action action_named(OwnKeys own, const char *word);

/* What line mode takes: a word, or a single usual key. No setting changes it. */
Action action_of_word(const char *word);

/* Whether the action belongs to the line of help that starts at `first`, if those between do. */
bool action_shares_help(OwnKeys own, Action first, Action action);

/* The words of that line. */
Phrase action_words(OwnKeys own, Action first);

#endif
