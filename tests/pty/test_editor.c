#include "pty/steps.h"

#include "base/digest.h"
#include "model/code_search.h"

#include <signal.h>
#include <stdlib.h>

#define CODE "parity1-0624ckknvrgapbmw8r"
#define SHIFT_RIGHT ESC "[1;2C"

START_TEST(a_drag_paints_a_wall_and_a_draft_survives_a_kill) {
    int32_t x = 0;
    int32_t y = 0;
    file_put("map.txt", "W.....*\n.......\nB......\n");
    Pty *pty = START("edit", "map.txt");
    EXPECT(pty, "White wins in 6 moves.");
    ASSERT_HAS(text_string(&pty->output), ESC "[?1002h");
    ck_assert(pty_find(pty, " 4  ", &x, &y)); /* on the ruler above the board */
    pty_send(pty, phrase(ESC "[<0;%d;%dM" ESC "[<32;%d;%dM" ESC "[<0;%d;%dm", x + 2, y + 2, x + 2,
                         y + 9, x + 2, y + 9));
    EXPECT(pty, "Black holds.");
    pty_send(pty, phrase(ESC "[<2;%d;%dM" ESC "[<34;%d;%dM" ESC "[<2;%d;%dm", x + 2, y + 9, x + 2,
                         y + 2, x + 2, y + 2));
    EXPECT(pty, "White wins in 6 moves.");
    PRESS(pty, ",", "Black holds.");
    PRESS(pty, SHIFT_RIGHT, "Width ‹ 8 ›");
    kill(pty->pid, SIGKILL);
    pty_finish(pty);
    pty_free(pty);

    pty = START("edit", "map.txt");
    EXPECT(pty, "Your unsaved draft is back.");
    PRESS(pty, "s\r", "Saved as map.txt");
    quit(pty);
    ck_assert_str_eq(file_get("map.txt"), "W..#..*.\n...#....\nB..#....\n");
}
END_TEST

/* Everything that the program wrote, once it has ended well. */
static Phrase output_at_exit(Pty *pty) {
    pty_send(pty, "q");
    ck_assert_int_eq(pty_finish(pty), 0);
    ck_assert(pty_is_restored(pty));
    Phrase output = phrase("%s", text_string(&pty->output));
    pty_free(pty);
    return output;
}

/* This terminal's terminfo entry says nothing of a clipboard. */
START_TEST(a_code_is_offered_to_the_clipboard_and_is_printed_at_exit) {
    Pty *pty = START("edit", CODE);
    PRESS(pty, "c", "The code is printed");
    Phrase output = output_at_exit(pty);
    ASSERT_HAS(output, phrase(ESC "]52;c;%s\a", base64_of(CODE)));
    ASSERT_HAS(strstr(output, ESC "[?1049l"), "parity puzzle " CODE "\r\n");
    ck_assert_ptr_null(strstr(strstr(output, CODE) + 1, CODE));
}
END_TEST

START_TEST(a_drawing_is_printed_at_exit_if_the_disk_is_full) {
    Pty *pty = start_at(80, 24, ARGS("sh", "-c", "ulimit -f 0; exec \"$0\" edit", PARITY));
    PRESS(pty, "66", "Cannot keep the draft");
    Phrase output = output_at_exit(pty);
    ASSERT_HAS(output, "parity: a drawing was not saved: File too large");
    pty = START("edit", code_within(output));
    EXPECT(pty, "It lacks a white king.");
    quit(pty);
}
END_TEST

START_TEST(a_code_is_pasted_into_the_menu_with_or_without_brackets) {
    static const char *const pastes[] = {ESC "[200~parity puzzle " CODE "\n" ESC "[201~", CODE,
                                         "«" CODE "»"};
    for (int32_t i = 0; i < COUNT_OF(pastes); i++) {
        Pty *pty = START(NULL);
        pty_send(pty, pastes[i]);
        EXPECT(pty, CODE);
        PRESS(pty, "\r", "You are Alice, and can win");
        quit(pty);
    }
}
END_TEST

START_TEST(a_stroke_cancels_long_work) {
    Text map = {0};
    for (int32_t i = 0; i < 64 * 64; i++) {
        text_add(&map, "%c%s",
                 i == 0         ? 'W'
                 : i == 63      ? '*'
                 : i == 64 * 63 ? 'B'
                                : '.',
                 i % 64 == 63 ? "\n" : "");
    }
    file_put("map.txt", text_to_phrase(&map));
    Pty *pty = START("edit", "map.txt");
    PRESS(pty, "i", "Trying changes");
    PRESS(pty, "66", "It lacks a white king.");
    quit(pty);
}
END_TEST

TEST_GROUP(editor_in_terminal, a_drag_paints_a_wall_and_a_draft_survives_a_kill,
           a_code_is_offered_to_the_clipboard_and_is_printed_at_exit,
           a_drawing_is_printed_at_exit_if_the_disk_is_full,
           a_code_is_pasted_into_the_menu_with_or_without_brackets, a_stroke_cancels_long_work)
