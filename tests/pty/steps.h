/* Steps that many screen tests share. */
#ifndef PARITY_TESTS_STEPS_H
#define PARITY_TESTS_STEPS_H

#include "support/pty.h"
#include "support/testing.h"

#define ESC "\033"
#define UP ESC "[A"
#define DOWN ESC "[B"
#define RIGHT ESC "[C"
#define LEFT ESC "[D"
#define SHIFT_DOWN ESC "[1;2B"
#define SHIFT_LEFT ESC "[1;2D"
#define HOME ESC "[H"
#define END ESC "[F"
#define HURRY "@" /* means nothing, but any key ends the pause before the computer's move */

/* At 80×24, once the first frame is up. */
#define START(...) start_at(80, 24, ARGS(PARITY, __VA_ARGS__))
Pty *start_at(int32_t width, int32_t height, const char *const *argv);

/* Here an Esc before another key is Esc itself. To pty_send, it is Alt with the key. */
void press(Pty *pty, const char *keys);

/* Sends keys, and waits for the text. */
#define PRESS(pty, keys, text)                                                                     \
    do {                                                                                           \
        press(pty, keys);                                                                          \
        EXPECT(pty, text);                                                                         \
    } while (0)

/* The same for what a screen leaves to its page of all the text, such as the last move. */
#define TELLS(pty, keys, text)                                                                     \
    do {                                                                                           \
        PRESS(pty, keys "m", text);                                                                \
        press(pty, "m");                                                                           \
        EXPECT_GONE(pty, "This position");                                                         \
    } while (0)

/* The screen under an open prompt, once the frame has arrived to its last byte. */
Phrase whole_screen(Pty *pty);

/* Moves the menu's selection, by keys, to the entry whose label starts so. */
void select_entry(Pty *pty, const char *label);

/* Selects the entry, and presses Enter. */
void choose(Pty *pty, const char *label);

/* Selects a setting, and steps it with `key` until it shows the value. */
void adjust(Pty *pty, const char *label, const char *key, const char *value);

/* From the main menu: a 2×2 grid against the greedy Bob. */
void start_small_coloring(Pty *pty);

/* Clicks `dx` columns to the right of where the text starts. */
void click_on(Pty *pty, const char *text, int32_t dx);

/* Presses q, checks that all ends well, and frees `pty`. */
void quit(Pty *pty);

#endif
