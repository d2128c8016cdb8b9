#include "support/testing.h"

#include "ui/event.h"

#include <stdlib.h>

START_TEST(every_dialect_decodes_only_once_it_is_whole) {
    static const struct {
        const char *bytes;
        Event event;
    } cases[] = {
        {"\033[A", {EVENT_KEY, PRESS_UP, 0, 0}},
        {"\033OD", {EVENT_KEY, PRESS_LEFT, 0, 0}},
        {"\033[1;2C", {EVENT_KEY, PRESS_SHIFT_RIGHT, 0, 0}},
        {"\033[b", {EVENT_KEY, PRESS_SHIFT_DOWN, 0, 0}},
        {"\033[1~", {EVENT_KEY, PRESS_HOME, 0, 0}},
        {"\033OF", {EVENT_KEY, PRESS_END, 0, 0}},
        {"\033[6~", {EVENT_KEY, PRESS_PAGE_DOWN, 0, 0}},
        {"\033[5~", {EVENT_KEY, PRESS_PAGE_UP, 0, 0}},
        {"\033[8~", {EVENT_KEY, PRESS_END, 0, 0}},
        {"\033[H", {EVENT_KEY, PRESS_HOME, 0, 0}},
        {"\033OM", {EVENT_KEY, PRESS_ENTER, 0, 0}},
        {"\033[<64;2;3M", {EVENT_WHEEL, PRESS_UP, 1, 2}},
        {"\033[<67;2;3M", {EVENT_WHEEL, PRESS_RIGHT, 1, 2}},
        {"\033[<68;2;3M", {EVENT_WHEEL, PRESS_LEFT, 1, 2}},
        {"\033[<96;2;3M", {EVENT_NONE, 0, 1, 2}},
        {"\033[<0;9;1;;;;;;;;;;;;2M", {EVENT_CLICK, 0, 8, 11}},
        {"\033[15~", {EVENT_NONE, 0, 0, 0}},
        {"\033[[A", {EVENT_NONE, 0, 0, 0}},
        {"\033[<0;250;3M", {EVENT_CLICK, 0, 249, 2}},
        {"\033[<0;250;3m", {EVENT_NONE, 0, 0, 0}},
        {"\033[<65;1;1M", {EVENT_WHEEL, PRESS_DOWN, 0, 0}},
        {"\033[M \xa1#", {EVENT_CLICK, 0, 128, 2}},
        {"\033f", {EVENT_ALT_KEY, 'f', 0, 0}},
        {"\033é", {EVENT_ALT_KEY, 0xe9, 0, 0}},
        {"\033\033[A", {EVENT_ALT_KEY, PRESS_UP, 0, 0}},
        {"\033[200~", {EVENT_PASTE_BEGIN, 0, 0, 0}},
        {"é", {EVENT_KEY, 0xe9, 0, 0}},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const size_t length = strlen(cases[i].bytes);
        Event event;
        for (size_t part = 0; part < length; part++) {
            ck_assert_uint_eq(event_decode(cases[i].bytes, part, false, &event), 0);
        }
        ck_assert_uint_eq(event_decode(cases[i].bytes, length, false, &event), length);
        ck_assert_mem_eq(&event, &cases[i].event, sizeof event);
    }
}
END_TEST

START_TEST(escape_stands_alone_once_nothing_fitting_follows) {
    Event event;
    ck_assert(event_decode("\033", 1, true, &event) == 1 && event.key == PRESS_ESCAPE);
    ck_assert(event_decode("\033\033", 2, true, &event) == 1 && event.key == PRESS_ESCAPE);
    ck_assert(event_decode("\033[", 2, true, &event) == 2 && event.kind == EVENT_ALT_KEY);
    ck_assert_int_eq(event.key, '[');
    ck_assert(event_decode("\033[1;", 4, true, &event) == 4 && event.kind == EVENT_NONE);
}
END_TEST

START_TEST(only_a_real_q_or_escape_interrupts) {
    static const struct {
        const char *keys;
        Action action;
        Key next;
    } cases[] = {{"12q3", ACTION_QUIT, '3'},
                 {"1\0332q", ACTION_LEAVE, '2'},
                 {"1:q", ACTION_NONE, '1'},
                 {":abq", ACTION_NONE, ':'},
                 {":q\rq4", ACTION_QUIT, '4'}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        EventQueue queue = {0};
        for (const char *key = cases[i].keys; *key != '\0'; key++) {
            queue_add(&queue, (Event){.kind = EVENT_KEY, .key = *key});
        }
        ck_assert_int_eq(queue_take_interruption(&queue), cases[i].action);
        ck_assert_int_eq(queue_peek(&queue).key, cases[i].next);
        free(queue.events);
    }
}
END_TEST

START_TEST(escape_interrupts_with_a_key_close_behind_it) {
    EventQueue queue = {0};
    queue_add(&queue, (Event){.kind = EVENT_KEY, .key = PRESS_END});
    queue_add(&queue, (Event){.kind = EVENT_ALT_KEY, .key = PRESS_HOME});
    ck_assert_int_eq(queue_take_interruption(&queue), ACTION_LEAVE);
    ck_assert(queue_peek(&queue).kind == EVENT_KEY && queue_peek(&queue).key == PRESS_HOME);
    free(queue.events);
}
END_TEST

/* The queue's events after these bytes: text as it is, in brackets if pasted, and the rest as ~. */
static Phrase queued(const char *bytes, bool suspect) {
    EventQueue queue = {0};
    Event event;
    Text text = {0};
    for (size_t used; (used = event_decode(bytes, strlen(bytes), true, &event)) > 0;
         bytes += used) {
        queue_add(&queue, event);
    }
    if (suspect) {
        queue_take(&queue);
        queue_suspect_paste(&queue);
    }
    while ((event = queue_take(&queue)).kind != EVENT_NONE) {
        const bool is_text = event.key > 0 && event.key < 0x80 && event.kind != EVENT_ALT_KEY;
        text_add(&text, event.kind == EVENT_PASTED ? "[%c]" : "%c", is_text ? event.key : '~');
    }
    free(queue.events);
    return text_to_phrase(&text);
}

START_TEST(a_paste_is_text_alone_and_several_typed_lines_are_one) {
    ck_assert_str_eq(queued("a\033[200~b\n\t\001\033[A\033xc\033[201~d\b\n\f\xff", false),
                     "a[b][ ][ ][c]d\177\r~");
    ck_assert_str_eq(queued("\033\033[200~a\033\033[201~\033\033[<0;1;1M\033\033[M !!", false),
                     "\033[a]\033~\033~");
    static const char *const cases[][2] = {{":a\rb", "[a][ ][b]"},
                                           {":ab\r", "ab\r"},
                                           {":\rb", "\rb"},
                                           {":\r\rb", "\r\rb"},
                                           {":a\rb\033[A", "a\rb~"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_str_eq(queued(cases[i][0], true), cases[i][1]);
    }
}
END_TEST

START_TEST(no_key_or_word_has_two_meanings) {
    for (int32_t action = ACTION_LAST_OWN + 1; action < ACTIONS; action++) {
        const Binding *binding = &bindings[action];
        ck_assert_int_eq(action_of_key(binding->keys[0]), action);
        ck_assert(binding->keys[1] == PRESS_NONE ||
                  action_of_key(binding->keys[1]) == (Action)action);
        ck_assert(binding->word == NULL || action_of_word(binding->word) == (Action)action);
    }
}
END_TEST

TEST_GROUP(events, every_dialect_decodes_only_once_it_is_whole,
           escape_stands_alone_once_nothing_fitting_follows, only_a_real_q_or_escape_interrupts,
           escape_interrupts_with_a_key_close_behind_it,
           a_paste_is_text_alone_and_several_typed_lines_are_one, no_key_or_word_has_two_meanings)
