#include "pty/steps.h"

Pty *start_at(int32_t width, int32_t height, const char *const *argv) {
    Pty *pty = pty_start(width, height, argv);
    EXPECT(pty, "? help");
    return pty;
}

void press(Pty *pty, const char *keys) {
    static const char button_released[] = ESC "[<0;1;1m"; /* means nothing, and is no key */
    Text bytes = {0};
    for (const char *at = keys; *at != '\0'; at++) {
        const bool lone_escape = at[0] == ESC[0] && at[1] != '[' && at[1] != 'O';
        text_add(&bytes, "%c%s", *at, lone_escape ? button_released : "");
    }
    pty_send(pty, text_string(&bytes));
    text_free(&bytes);
}

Phrase whole_screen(Pty *pty) {
    PRESS(pty, ":@", "@_");
    PRESS(pty, "@", "@@_"); /* a frame that changes nothing else */
    return phrase("%s", pty_screen(pty));
}

enum { MOST_STEPS = 100 };

/* The selected line of the menu. A prompt that comes and goes shows that all keys were read. */
static const char *selection(Pty *pty) {
    PRESS(pty, ":@", "@_");
    press(pty, ESC);
    EXPECT_GONE(pty, "@_");
    for (const char *line = pty_screen(pty); *line != '\0'; line = strchr(line, '\n') + 1) {
        const char *arrow = strstr(line, "▸ "); /* the campaign has two columns */
        line = arrow != NULL ? arrow : line + strspn(line, " ");
        if (strncmp(line, "▸ ", strlen("▸ ")) == 0 || strncmp(line, "> ", 2) == 0) {
            const char *label = strchr(line, ' ') + 1;
            const char *rest = phrase("%.*s", (int)strcspn(label, "\n"), label);
            const char *end = strstr(rest, *line == '>' ? " >" : " ›"); /* a picture may follow */
            return end != NULL ? phrase("%.*s", (int)(end - rest), rest) : rest;
        }
    }
    return "";
}

void select_entry(Pty *pty, const char *label) {
    for (int32_t steps = 0; strncmp(selection(pty), label, strlen(label)) != 0; steps++) {
        ck_assert_msg(steps < MOST_STEPS, "no entry '%s' on:\n%s", label, pty_screen(pty));
        press(pty, DOWN);
    }
}

void choose(Pty *pty, const char *label) {
    select_entry(pty, label);
    press(pty, "\r");
}

void adjust(Pty *pty, const char *label, const char *key, const char *value) {
    select_entry(pty, label);
    for (int32_t steps = 0; strstr(selection(pty), phrase(" %s", value)) == NULL; steps++) {
        ck_assert_msg(steps < MOST_STEPS, "no value '%s' on:\n%s", value, pty_screen(pty));
        press(pty, key);
    }
}

void start_small_coloring(Pty *pty) {
    choose(pty, "Play 3-Coloring");
    choose(pty, "Set up");
    adjust(pty, "Size", LEFT, "2");
    adjust(pty, "Computer's Bob", RIGHT, "Greedy");
    choose(pty, "Start");
}

void click_on(Pty *pty, const char *text, int32_t dx) {
    int32_t x = 0;
    int32_t y = 0;
    ck_assert_msg(pty_find(pty, text, &x, &y), "no '%s' on:\n%s", text, pty_screen(pty));
    pty_click(pty, x + dx, y);
}

void quit(Pty *pty) {
    pty_send(pty, "q");
    const int status = pty_finish(pty);
    ck_assert_msg(status == 0, "status %d after:\n%s", status, pty_screen(pty));
    ck_assert(pty_is_restored(pty));
    pty_free(pty);
}
