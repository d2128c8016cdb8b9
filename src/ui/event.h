/* Keys and mouse reports, decoded from the bytes that a terminal sends. */
#ifndef PARITY_UI_EVENT_H
#define PARITY_UI_EVENT_H

#include "session/action.h"

typedef enum {
    EVENT_NONE, /* the time is up, or the bytes meant nothing */
    EVENT_KEY,
    EVENT_CLICK,
    EVENT_WHEEL, /* `key` is the arrow for its direction */
    EVENT_REDRAW,
    EVENT_END, /* a hang-up or an ending signal */
} EventKind;

typedef struct {
    EventKind kind;
    Key key;
    int32_t x, y;
} Event;

/*
 * Decodes the first event, and returns how many bytes it took. Returns 0 if they may be the start
 * of a longer sequence, unless `no_more` says that nothing has followed.
 *
 * This takes every common dialect at once, because terminfo entries such as `screen` do not
 * describe what the terminal behind them really sends.
 */
size_t event_decode(const char *bytes, size_t length, bool no_more, Event *event);

#endif
