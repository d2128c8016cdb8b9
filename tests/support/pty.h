/* A program in a pseudo-terminal, with libvterm as the screen. It waits for text, never sleeps. */
#ifndef PARITY_TESTS_PTY_H
#define PARITY_TESTS_PTY_H

#include "support/sandbox.h"

#include <sys/types.h>
#include <vterm.h>

typedef struct {
    double started; /* when the program was, by clock_seconds */
    pid_t pid;
    int fd;
    VTerm *vterm;
    Text output; /* every byte that the program has written */
    int32_t fed; /* of them, to libvterm */
    Text screen;
    bool closed;
} Pty;

Pty *pty_start(int32_t width, int32_t height, const char *const *argv);

/* Kills the program if it still runs. */
void pty_free(Pty *pty);

void pty_send(Pty *pty, const char *keys);
void pty_click(Pty *pty, int32_t x, int32_t y);
void pty_resize(Pty *pty, int32_t width, int32_t height);

/* Takes in what comes within `seconds`; false if nothing does. */
bool pty_read(Pty *pty, double seconds);

/* The screen as lines of text. */
const char *pty_screen(Pty *pty);

/* False if the screen does not come to show (or to lack) the text in good time. */
bool pty_await(Pty *pty, const char *text, bool shown);

/* For text that the program replaces by itself: sees it, however late the test looks. */
bool pty_glimpse(Pty *pty, const char *text);

/* Where `text` first stands on the screen. */
bool pty_find(Pty *pty, const char *text, int32_t *x, int32_t *y);

/* Waits for the program to end, and returns its status as status_of does. */
int pty_finish(Pty *pty);

/* Modes, cursor, mouse and screen are as they were at the start. */
bool pty_is_restored(const Pty *pty);

#define EXPECT(pty, text)                                                                          \
    ck_assert_msg(pty_await(pty, text, true), "no '%s' on:\n%s", text, pty_screen(pty))
#define EXPECT_GONE(pty, text)                                                                     \
    ck_assert_msg(pty_await(pty, text, false), "still '%s' on:\n%s", text, pty_screen(pty))

#endif
