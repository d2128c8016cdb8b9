#include "ui/event.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <string.h>

enum { LONGEST_SEQUENCE = 32, PARAMETERS = 3, CONTROL_L = 12, PASTE_BEGIN = 200, PASTE_END = 201 };

static Event key_event(Key key) {
    return (Event){.kind = key == PRESS_NONE ? EVENT_NONE : EVENT_KEY, .key = key};
}

static Event mouse_event(int32_t button, int32_t column, int32_t row) {
    enum { SHIFT = 4, MODIFIERS = 28, WHEEL = 64 };
    static const Key wheel_keys[] = {PRESS_UP, PRESS_DOWN, PRESS_LEFT, PRESS_RIGHT};
    const int32_t plain = button & ~MODIFIERS;
    if (plain >= WHEEL && plain < WHEEL + 4) {
        const int32_t sideways = button & SHIFT ? 2 : 0;
        return (Event){EVENT_WHEEL, wheel_keys[(plain - WHEEL) | sideways], column - 1, row - 1};
    }
    return (Event){plain == 0 ? EVENT_CLICK : EVENT_NONE, PRESS_NONE, column - 1, row - 1};
}

static Key key_of_sequence(char final, const int32_t *parameters) {
    static const Key numbered[] = {
        [1] = PRESS_HOME,      [4] = PRESS_END,  [5] = PRESS_PAGE_UP,
        [6] = PRESS_PAGE_DOWN, [7] = PRESS_HOME, [8] = PRESS_END,
    };
    static const char arrows[] = "DBACdbac"; /* rxvt sends small letters with Shift */
    const char *arrow = final != '\0' ? strchr(arrows, final) : NULL;
    if (arrow != NULL) {
        return PRESS_LEFT + ((int32_t)(arrow - arrows) | (parameters[1] == 2 ? 4 : 0));
    }
    if (final == '~') {
        return parameters[0] <= 8 ? numbered[parameters[0]] : PRESS_NONE;
    }
    return final == 'H'   ? PRESS_HOME
           : final == 'F' ? PRESS_END
           : final == 'M' ? PRESS_ENTER
                          : PRESS_NONE;
}

/* `bytes` starts with ESC [ or ESC O. */
static size_t decode_sequence(const char *bytes, size_t length, Event *event) {
    if (length > 2 && memcmp(bytes, "\033[M", 3) == 0) { /* the old mouse report: three raw bytes */
        if (length < 6) {
            return 0;
        }
        *event =
            mouse_event((uint8_t)bytes[3] - ' ', (uint8_t)bytes[4] - ' ', (uint8_t)bytes[5] - ' ');
        return 6;
    }
    if (length > 2 && bytes[2] == '[') { /* a function key of the Linux console */
        return length < 4 ? 0 : 4;
    }
    int32_t parameters[PARAMETERS] = {0};
    int32_t index = 0;
    size_t at = 2;
    for (; at < length && at < LONGEST_SEQUENCE && bytes[at] >= '0' && bytes[at] <= '?'; at++) {
        if (is_digit(bytes[at])) {
            parameters[index] = lesser(parameters[index] * 10 + bytes[at] - '0', 99999);
        } else if (bytes[at] == ';') {
            index = lesser(index + 1, PARAMETERS - 1);
        }
    }
    if (at == length) {
        return 0;
    }
    if (bytes[at] == '~' && (parameters[0] == PASTE_BEGIN || parameters[0] == PASTE_END)) {
        event->kind = parameters[0] == PASTE_BEGIN ? EVENT_PASTE_BEGIN : EVENT_PASTE_END;
    } else if (bytes[2] != '<') {
        *event = key_event(key_of_sequence(bytes[at], parameters));
    } else if (bytes[at] == 'M') {
        *event = mouse_event(parameters[0], parameters[1], parameters[2]);
    }
    return at + 1;
}

static size_t decode_without_alt(const char *bytes, size_t length, bool no_more, Event *event) {
    *event = (Event){0};
    if (length == 0) {
        return 0;
    }
    if (bytes[0] == PRESS_ESCAPE && length > 1 && (bytes[1] == '[' || bytes[1] == 'O')) {
        const size_t used = decode_sequence(bytes, length, event);
        if (length == 2 && no_more) {
            *event = (Event){.kind = EVENT_ALT_KEY, .key = bytes[1]};
        }
        return used == 0 && no_more ? length : used;
    }
    if (!no_more && length < (bytes[0] == PRESS_ESCAPE ? 2 : utf8_length(bytes[0]))) {
        return 0;
    }
    const Utf8 next = utf8_decode(bytes, length);
    if (next.code == CONTROL_L) {
        event->kind = EVENT_REDRAW;
    } else if (next.code != UTF8_BROKEN) {
        *event = key_event(next.code == '\n'   ? PRESS_ENTER
                           : next.code == '\b' ? PRESS_BACKSPACE
                                               : next.code);
    }
    return next.length;
}

size_t event_decode(const char *bytes, size_t length, bool no_more, Event *event) {
    const size_t used = decode_without_alt(bytes, length, no_more, event);
    if (event->key != PRESS_ESCAPE || length == 1) {
        return used;
    }
    /* Alt puts Esc before a key, but never before a report of the mouse or of a paste. */
    Event next;
    const size_t more = decode_without_alt(bytes + 1, length - 1, no_more, &next);
    const bool mouse = more > 3 && (bytes[3] == '<' || bytes[3] == 'M');
    if (mouse || next.kind == EVENT_PASTE_BEGIN || next.kind == EVENT_PASTE_END ||
        next.key == PRESS_ESCAPE) {
        return used;
    }
    *event = next.kind == EVENT_KEY ? (Event){.kind = EVENT_ALT_KEY, .key = next.key} : (Event){0};
    return more > 0 ? used + more : 0;
}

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
    return key_event(PRESS_ESCAPE);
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

Action queue_take_interruption(EventQueue *queue) {
    bool at_prompt = false; /* where q is a letter */
    for (int32_t i = queue->first; i < queue->end; i++) {
        if (queue->events[i].kind == EVENT_ALT_KEY) {
            queue->first = i;
            return action_of_key(queue_take_escape(queue).key);
        }
        const Key key = queue->events[i].kind == EVENT_KEY ? queue->events[i].key : PRESS_NONE;
        const Action action = action_of_key(key);
        if (key == PRESS_ESCAPE || (action == ACTION_QUIT && !at_prompt)) {
            queue->first = i + 1;
            return action;
        }
        at_prompt = action == ACTION_TYPE || (at_prompt && key != PRESS_ENTER);
    }
    return ACTION_NONE;
}
