#include "ui/event.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "model/code.h"
#include "model/code_search.h"
#include "model/keymap.h"

static bool is_text(Event event) {
    return event.kind == EVENT_KEY && event.key < PRESS_LEFT &&
           (unicode_is_harmless(event.key) || event.key == PRESS_ENTER || event.key == '\t');
}

static Event pasted(Key key) {
    return (Event){.kind = EVENT_PASTED, .key = unicode_is_harmless(key) ? key : ' '};
}

void queue_add(EventQueue *queue, Event event) {
    if (event.kind == EVENT_PASTE_BEGIN || event.kind == EVENT_PASTE_END) {
        queue->pasting = event.kind == EVENT_PASTE_BEGIN;
    } else if (queue->pasting ? is_text(event) : event.kind != EVENT_NONE) {
        if (queue->first == queue->end) {
            queue->first = queue->end = 0;
        }
        queue->events = grow(queue->events, &queue->capacity, queue->end + 1, sizeof(Event));
        queue->events[queue->end++] = queue->pasting ? pasted(event.key) : event;
    }
}

Event queue_peek(const EventQueue *queue) {
    return queue->first < queue->end ? queue->events[queue->first] : (Event){0};
}

Event queue_take(EventQueue *queue) {
    return queue->first < queue->end ? queue->events[queue->first++] : (Event){0};
}

Event queue_take_escape(EventQueue *queue) {
    queue->events[queue->first].kind = EVENT_KEY;
    return (Event){EVENT_KEY, .key = PRESS_ESCAPE};
}

void queue_suspect_paste(EventQueue *queue) {
    Event *events = queue->events;
    bool runs_on = false;
    for (int32_t i = queue->first; i < queue->end; i++) {
        if (!is_text(events[i])) {
            return;
        }
        runs_on |= i >= queue->first + 2 && events[i - 1].key == PRESS_ENTER &&
                   events[i - 2].key != PRESS_ENTER;
    }
    for (int32_t i = queue->first; runs_on && i < queue->end; i++) {
        events[i] = pasted(events[i].key);
    }
}

void queue_suspect_code(EventQueue *queue) {
    Event *events = queue->events;
    Text typed = {0};
    int32_t end = queue->first;
    for (; end < queue->end && is_text(events[end]); end++) {
        char bytes[UTF8_LONGEST];
        text_add_bytes(&typed, bytes, utf8_encode(events[end].key, bytes));
    }
    /* Keys that come before it, such as a colon, may be meant as keys. A « is none. */
    const char first = *text_string(&typed);
    const bool is_paste = code_within(text_string(&typed)) != NULL &&
                          (ascii_lower(first) == *CODE_STEM || (uint8_t)first >= 0x80);
    for (int32_t i = queue->first; is_paste && i < end; i++) {
        const bool submits = events[i].key == PRESS_ENTER && i == end - 1;
        events[i] = submits ? events[i] : pasted(events[i].key);
    }
    text_free(&typed);
}

Action queue_take_interruption(EventQueue *queue) {
    bool at_prompt = false; /* where q is a letter */
    for (int32_t i = queue->first; i < queue->end; i++) {
        if (queue->events[i].kind == EVENT_ALT_KEY) {
            queue->first = i;
            return keymap_action(NO_OWN_KEYS, queue_take_escape(queue).key);
        }
        const Key key = queue->events[i].kind == EVENT_KEY ? queue->events[i].key : PRESS_NONE;
        const Action action = keymap_action(NO_OWN_KEYS, key);
        if (key == PRESS_ESCAPE || (action == ACTION_QUIT && !at_prompt)) {
            queue->first = i + 1;
            return action;
        }
        at_prompt = action == ACTION_TYPE || (at_prompt && key != PRESS_ENTER);
    }
    return ACTION_NONE;
}
