#include "support/testing.h"

#include "model/keymap.h"
#include "ui/event.h"

#include <stdlib.h>

/* ^ stands for the up arrow. */
static void add_keys(EventQueue *queue, const char *keys) {
    for (; *keys != '\0'; keys++) {
        queue_add(queue, (Event){EVENT_KEY, .key = *keys == '^' ? PRESS_UP : *keys});
    }
}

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
        add_keys(&queue, cases[i].keys);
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

/* Empties the queue: text as it is, in brackets if pasted, and the up arrow as ^. */
static Phrase drained(EventQueue *queue) {
    Text text = {0};
    for (Event event; (event = queue_take(queue)).kind != EVENT_NONE;) {
        text_add(&text, event.kind == EVENT_PASTED ? "[%c]" : "%c",
                 event.key == PRESS_UP ? '^' : event.key);
    }
    free(queue->events);
    return text_to_phrase(&text);
}

START_TEST(a_paste_is_text_alone) {
    EventQueue queue = {0};
    add_keys(&queue, "a");
    queue_add(&queue, (Event){.kind = EVENT_PASTE_BEGIN});
    queue_add(&queue, (Event){EVENT_ALT_KEY, .key = 'x'});
    add_keys(&queue, "b\r\t\001^c");
    queue_add(&queue, (Event){.kind = EVENT_PASTE_END});
    add_keys(&queue, "d\r");
    ck_assert_str_eq(drained(&queue), "a[b][ ][ ][c]d\r");
}
END_TEST

START_TEST(several_typed_lines_are_one_paste) {
    static const char *const cases[][2] = {{":a\rb", "[a][ ][b]"},
                                           {":ab\r", "ab\r"},
                                           {":\rb", "\rb"},
                                           {":\r\rb", "\r\rb"},
                                           {":a\rb^", "a\rb^"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        EventQueue queue = {0};
        add_keys(&queue, cases[i][0]);
        queue_take(&queue);
        queue_suspect_paste(&queue);
        ck_assert_str_eq(drained(&queue), cases[i][1]);
    }
}
END_TEST

START_TEST(no_key_or_word_has_two_meanings) {
    for (int32_t action = ACTION_LAST_OWN + 1; action < ACTIONS; action++) {
        const Binding *binding = &bindings[action];
        ck_assert_int_eq(action_of_usual_key(NO_OWN_KEYS, binding->keys[0]), action);
        ck_assert(binding->keys[1] == PRESS_NONE ||
                  action_of_usual_key(NO_OWN_KEYS, binding->keys[1]) == (Action)action);
        ck_assert(binding->needs_display || action_of_word(binding->word) == (Action)action);
    }
}
END_TEST

TEST_GROUP(events, only_a_real_q_or_escape_interrupts, escape_interrupts_with_a_key_close_behind_it,
           a_paste_is_text_alone, several_typed_lines_are_one_paste,
           no_key_or_word_has_two_meanings)
