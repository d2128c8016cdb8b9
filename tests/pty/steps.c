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
