/* Keys, clicks and pastes, and the queue in which they wait. */
#ifndef PARITY_UI_EVENT_H
#define PARITY_UI_EVENT_H

#include "model/action.h"

typedef enum {
    EVENT_NONE, /* the time is up, or the bytes meant nothing */
    EVENT_KEY,
    EVENT_ALT_KEY, /* Esc and `key` in one write: Alt, or two keys that tmux has held together */
    EVENT_CLICK,
    EVENT_RIGHT_CLICK,
    EVENT_DRAG,  /* the mouse has moved with a button down */
    EVENT_WHEEL, /* `key` is the arrow for its direction */
    EVENT_PASTE_BEGIN,
    EVENT_PASTED, /* `key` is text, never a command */
    EVENT_PASTE_END,
    EVENT_REDRAW,
} EventKind;

typedef struct {
    EventKind kind;
    Key key;
    int32_t x, y;
} Event;

/* What has been typed and not yet acted on. Starts as {0}. */
typedef struct {
    Event *events;
    int32_t first, end, capacity;
    bool pasting;
} EventQueue;

void queue_add(EventQueue *queue, Event event);

/* EVENT_NONE if it is empty. */
Event queue_peek(const EventQueue *queue);
Event queue_take(EventQueue *queue);

/* The first event must be an EVENT_ALT_KEY. Takes its Esc, and leaves its key. */
Event queue_take_escape(EventQueue *queue);

/* For terminals that do not mark a paste: if it holds several lines of text, they become one. */
void queue_suspect_paste(EventQueue *queue);

/* For the same terminals: if it holds a level's code, which nobody types so fast, it is a paste. */
void queue_suspect_code(EventQueue *queue);

/* Takes all up to the first Esc or quitting key, and returns its action. Else takes nothing. */
Action queue_take_interruption(EventQueue *queue);

#endif
