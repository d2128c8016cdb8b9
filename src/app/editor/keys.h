/* The editor's own actions. */
#ifndef PARITY_APP_EDITOR_KEYS_H
#define PARITY_APP_EDITOR_KEYS_H

#include "model/action.h"

typedef enum {
    EDIT_BRUSH, /* the first of them */
    EDIT_LAST_BRUSH = EDIT_BRUSH + 7,
    EDIT_PEN,
    EDIT_STRETCH_LEFT,
    EDIT_STRETCH_DOWN,
    EDIT_STRETCH_UP,
    EDIT_STRETCH_RIGHT,
    EDIT_NARROWER, /* these four are only clicked */
    EDIT_WIDER,
    EDIT_LOWER,
    EDIT_TALLER,
    EDIT_MIRROR,
    EDIT_TURN,
    EDIT_UNDO,
    EDIT_REDO,
    EDIT_PLAY,
    EDIT_SOLUTION,
    EDIT_WHY,
    EDIT_SUGGESTIONS,
    EDIT_NEXT_CHANGE,
    EDIT_HARDEST,
    EDIT_PLAYER,
    EDIT_FIRST,
    EDIT_PARAMETER,
    EDIT_DETAILS,
    EDIT_CODE,
} EditorAction;
enum { EDITS = EDIT_CODE + 1 };

extern const Binding edit_bindings[EDITS];

static inline Action edit_action(int32_t edit) {
    return (Action)(ACTION_OWN + edit);
}

#endif
