#include "ui/keyboard.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <curses.h>
#include <string.h>

enum { LONGEST_SEQUENCE = 32, CONTROL_L = 12 };

/* Codes for define_key, above those that curses gives to the keys of any terminfo entry. */
enum { CODE_PASTE_BEGIN = 0x7000, CODE_PASTE_END };

/*
 * A spelling is what follows Esc, with * for the number of any modifier. curses is taught these
 * because terminfo entries such as `screen` do not describe what the terminal behind them sends.
 */
static const struct {
    int code;
    Event event;
    const char *spellings[8];
} keys[] = {
    {KEY_UP, {EVENT_KEY, .key = PRESS_UP}, {"[A", "OA", "[1;*A"}},
    {KEY_DOWN, {EVENT_KEY, .key = PRESS_DOWN}, {"[B", "OB", "[1;*B"}},
    {KEY_RIGHT, {EVENT_KEY, .key = PRESS_RIGHT}, {"[C", "OC", "[1;*C"}},
    {KEY_LEFT, {EVENT_KEY, .key = PRESS_LEFT}, {"[D", "OD", "[1;*D"}},
    /* Modifier 2 is Shift. These replace the definitions above. */
    {KEY_SR, {EVENT_KEY, .key = PRESS_SHIFT_UP}, {"[a", "Oa", "[1;2A"}},
    {KEY_SF, {EVENT_KEY, .key = PRESS_SHIFT_DOWN}, {"[b", "Ob", "[1;2B"}},
    {KEY_SRIGHT, {EVENT_KEY, .key = PRESS_SHIFT_RIGHT}, {"[c", "Oc", "[1;2C"}},
    {KEY_SLEFT, {EVENT_KEY, .key = PRESS_SHIFT_LEFT}, {"[d", "Od", "[1;2D"}},
    {KEY_HOME,
     {EVENT_KEY, .key = PRESS_HOME},
     {"[H", "OH", "[1;*H", "[1~", "[1;*~", "[7~", "[7;*~"}},
    {KEY_END, {EVENT_KEY, .key = PRESS_END}, {"[F", "OF", "[1;*F", "[4~", "[4;*~", "[8~", "[8;*~"}},
    {KEY_PPAGE, {EVENT_KEY, .key = PRESS_PAGE_UP}, {"[5~", "[5;*~"}},
    {KEY_NPAGE, {EVENT_KEY, .key = PRESS_PAGE_DOWN}, {"[6~", "[6;*~"}},
    {KEY_ENTER, {EVENT_KEY, .key = PRESS_ENTER}, {"OM"}},
    {KEY_F(1), {EVENT_KEY, .key = PRESS_F1}, {"OP", "[11~"}},
    {KEY_F(2), {EVENT_KEY, .key = PRESS_F1 + 1}, {"OQ", "[12~"}},
    {KEY_F(3), {EVENT_KEY, .key = PRESS_F1 + 2}, {"OR", "[13~"}},
    {KEY_F(4), {EVENT_KEY, .key = PRESS_F1 + 3}, {"OS", "[14~"}},
    {KEY_F(5), {EVENT_KEY, .key = PRESS_F1 + 4}, {"[15~"}},
    {KEY_F(6), {EVENT_KEY, .key = PRESS_F1 + 5}, {"[17~"}},
    {KEY_F(7), {EVENT_KEY, .key = PRESS_F1 + 6}, {"[18~"}},
    {KEY_F(8), {EVENT_KEY, .key = PRESS_F1 + 7}, {"[19~"}},
    {KEY_F(9), {EVENT_KEY, .key = PRESS_F1 + 8}, {"[20~"}},
    {KEY_F(10), {EVENT_KEY, .key = PRESS_F1 + 9}, {"[21~"}},
    {KEY_F(11), {EVENT_KEY, .key = PRESS_F1 + 10}, {"[23~"}},
    {KEY_F(12), {EVENT_KEY, .key = PRESS_F1 + 11}, {"[24~"}},
    {CODE_PASTE_BEGIN, {.kind = EVENT_PASTE_BEGIN}, {"[200~"}},
    {CODE_PASTE_END, {.kind = EVENT_PASTE_END}, {"[201~"}},
};

/* The character or escape sequence that is arriving. */
static struct {
    char bytes[LONGEST_SEQUENCE + 1];
    size_t length;
    bool follows_escape;
} pending;

static void define_spelling(const char *spelling, int code) {
    const int star = (int)strcspn(spelling, "*");
    if (spelling[star] == '\0') {
        define_key(phrase("\033%s", spelling), code);
        return;
    }
    for (int modifier = 1; modifier <= 16; modifier++) {
        define_key(phrase("\033%.*s%d%s", star, spelling, modifier, spelling + star + 1), code);
    }
}

/* The spellings are taught when the first is needed, so that the first frame does not wait. */
static int code_of_sequence(const char *sequence) {
    static bool taught;
    if (!taught) {
        /* This loads terminfo's keys. Left on, it would also change what the numeric keypad sends.
         */
        keypad(stdscr, TRUE);
        keypad(stdscr, FALSE);
    }
    for (int32_t i = 0; i < COUNT_OF(keys) && !taught; i++) {
        for (const char *const *at = keys[i].spellings; *at != NULL; at++) {
            define_spelling(*at, keys[i].code);
        }
    }
    taught = true;
    return key_defined(sequence);
}

static Event key_event(Key key) {
    return (Event){.kind = key > PRESS_NONE ? EVENT_KEY : EVENT_NONE, .key = key};
}

static Event event_of_code(int code) {
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].code == code) {
            return keys[i].event;
        }
    }
    return (Event){0};
}

static Event event_of_character(int32_t code) {
    if (code == CONTROL_L) {
        return (Event){.kind = EVENT_REDRAW};
    }
    return key_event(code == '\n' ? PRESS_ENTER : code == '\b' ? PRESS_BACKSPACE : code);
}

static Event mouse_event(int32_t button, int32_t column, int32_t row) {
    enum { RIGHT = 2, SHIFT = 4, MODIFIERS = 28, DRAG = 32, WHEEL = 64 };
    static const Key wheel_keys[] = {PRESS_UP, PRESS_DOWN, PRESS_LEFT, PRESS_RIGHT};
    const int32_t plain = button & ~MODIFIERS;
    if (plain >= WHEEL && plain < WHEEL + 4) {
        const int32_t sideways = button & SHIFT ? 2 : 0;
        return (Event){EVENT_WHEEL, wheel_keys[(plain - WHEEL) | sideways], column - 1, row - 1};
    }
    return (Event){plain == 0                 ? EVENT_CLICK
                   : plain == RIGHT           ? EVENT_RIGHT_CLICK
                   : (plain & ~RIGHT) == DRAG ? EVENT_DRAG
                                              : EVENT_NONE,
                   PRESS_NONE, column - 1, row - 1};
}

static bool pending_starts_with(const char *prefix) {
    return strncmp(pending.bytes, prefix, strlen(prefix)) == 0;
}

/*
 * Not getmouse: it reads only the one encoding that terminfo names, which under `screen` and `tmux`
 * is the old one that ends at column 223, and it does not report the sideways wheel.
 */
static Event pending_mouse_event(void) {
    const uint8_t *raw = (const uint8_t *)pending.bytes;
    if (pending_starts_with("\033[M") && pending.length == 6) {
        return mouse_event(raw[3] - ' ', raw[4] - ' ', raw[5] - ' ');
    }
    int32_t button = 0;
    int32_t column = 0;
    int32_t row = 0;
    char final = '\0'; /* 'm' for a release */
    // NOLINTNEXTLINE(cert-err34-c): five digits cannot overflow
    sscanf(pending.bytes, "\033[<%5d;%5d;%5d%c", &button, &column, &row, &final);
    return final == 'M' ? mouse_event(button, column, row) : (Event){0};
}

void keyboard_flush(EventQueue *queue) {
    const bool mouse = pending_starts_with("\033[M") || pending_starts_with("\033[<");
    Event event;
    if (mouse) {
        event = pending_mouse_event();
    } else if (pending.bytes[0] != PRESS_ESCAPE || pending.length == 1) {
        event = event_of_character(utf8_decode(pending.bytes, pending.length).code);
    } else if (pending.length == 2) {
        event = (Event){.kind = EVENT_ALT_KEY, .key = pending.bytes[1]};
    } else {
        event = event_of_code(code_of_sequence(pending.bytes));
    }
    /* Alt puts Esc before a key, but never before a report of the mouse or of a paste. */
    const bool paste = event.kind == EVENT_PASTE_BEGIN || event.kind == EVENT_PASTE_END;
    if (pending.follows_escape && (mouse || paste || event.key == PRESS_ESCAPE)) {
        queue_add(queue, key_event(PRESS_ESCAPE));
    } else if (pending.follows_escape) {
        event.kind = event.kind == EVENT_KEY ? EVENT_ALT_KEY : EVENT_NONE;
    }
    queue_add(queue, event);
    memset(&pending, 0, sizeof pending);
}

/*
 * Not get_wch: it hands over an unknown sequence as typed letters, stops the whole program for
 * ESCDELAY after an Esc, and loses UTF-8 in the C locale.
 */
static bool pending_is_whole(void) {
    const size_t length = pending.length;
    if (pending.bytes[0] != PRESS_ESCAPE) {
        return length == utf8_length(pending.bytes[0]);
    }
    if (pending_starts_with("\033[M")) { /* the old mouse report, with three raw bytes */
        return length == 6;
    }
    if (pending_starts_with("\033[[")) { /* a function key of the Linux console */
        return length == 4;
    }
    const char last = pending.bytes[length - 1];
    const bool in_parameters = last >= '0' && last <= '?';
    return length == LONGEST_SEQUENCE || (length > 2 && !in_parameters);
}

void keyboard_add_byte(EventQueue *queue, char byte) {
    const bool in_sequence = pending.bytes[0] == PRESS_ESCAPE;
    if (in_sequence && pending.length == 1 && byte != '[' && byte != 'O') {
        if (pending.follows_escape) {
            queue_add(queue, key_event(PRESS_ESCAPE));
        }
        pending.follows_escape = true;
        pending.length = 0;
    } else if (!in_sequence && pending.length > 0 && (byte & 0xc0) != 0x80) {
        keyboard_flush(queue); /* broken UTF-8 must not swallow the next key */
    }
    pending.bytes[pending.length++] = byte;
    if (pending_is_whole()) {
        keyboard_flush(queue);
    }
}

bool keyboard_expects_more(void) {
    return pending.length > 0;
}
