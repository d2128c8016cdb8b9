/* What a magnifier, a mouse and the player's own colors and keys meet in a real terminal. */
#include "pty/steps.h"

#include "base/memory.h"

#define FRAME_BEGINS ESC "[?2026h"
#define FRAME_ENDS ESC "[?2026l"

static void await_frame_end(Pty *pty) {
    while (strcmp(text_string(&pty->output) + pty->output.length - strlen(FRAME_ENDS),
                  FRAME_ENDS) != 0) {
        ck_assert(pty_read(pty, 20));
    }
}

static void expect_cursor_on(Pty *pty, const char *text, int32_t dx) {
    int32_t x = 0;
    int32_t y = 0;
    VTermPos cursor;
    ck_assert_msg(pty_find(pty, text, &x, &y), "no '%s' on:\n%s", text, pty_screen(pty));
    await_frame_end(pty);
    pty_screen(pty);
    vterm_state_get_cursorpos(vterm_obtain_state(pty->vterm), &cursor);
    ck_assert_msg(cursor.col == x + dx && cursor.row == y, "%d,%d is not on '%s':\n%s", cursor.col,
                  cursor.row, text, pty_screen(pty));
}

START_TEST(the_cursor_rests_on_what_is_selected) {
    Pty *pty = START("--seed=1");
    expect_cursor_on(pty, "▸ Play 3-Coloring", 2);
    press(pty, END);
    expect_cursor_on(pty, "▸ Settings", 2);
    press(pty, ":ab" LEFT);
    expect_cursor_on(pty, "code: ab ", 7);
    press(pty, ESC);
    quit(pty);
}
END_TEST

START_TEST(nothing_is_drawn_outside_the_marks_of_a_frame) {
    Pty *pty = START("color", "--seed=1");
    PRESS(pty, "1" HURRY, "turn 2 of");
    await_frame_end(pty);
    int32_t frames = 0;
    for (const char *at = strstr(pty->output.bytes, FRAME_BEGINS); *at != '\0'; frames++) {
        ck_assert(strncmp(at, FRAME_BEGINS, strlen(FRAME_BEGINS)) == 0);
        at = strstr(at, FRAME_ENDS) + strlen(FRAME_ENDS);
    }
    ck_assert(frames >= 2 &&
              strstr(pty->output.bytes, "Ban a") > strstr(pty->output.bytes, FRAME_BEGINS));
    quit(pty);
}
END_TEST

/* This file stands for what players have stored. It must never be edited to make this pass. */
static void use_sample(void) {
    file_put(SETTINGS, file_get(SOURCE_DIR "/tests/samples/settings-2-terminal"));
}

START_TEST(the_terminal_theme_has_its_background_and_no_color_past_the_sixteenth) {
    static const char *const commands[][2] = {{"puzzle", "bob-7"},
                                              {"puzzle", "photo-finish"},
                                              {"replay", "odd-gap"},
                                              {"edit", "--seed=1"}};
    use_sample();
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = pty_start(80, 24, ARGS(PARITY, commands[i][0], commands[i][1]));
        VTermScreenCell corner;
        EXPECT(pty, "F1 help");
        vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), (VTermPos){23, 0}, &corner);
        ck_assert(VTERM_COLOR_IS_DEFAULT_BG(&corner.bg) &&
                  strstr(pty->output.bytes, "8;5;") == NULL);
        ASSERT_HAS(pty->output.bytes, ESC "[97m");
        pty_free(pty);
    }
}
END_TEST

START_TEST(the_mouse_is_left_alone_until_it_is_turned_on) {
    use_sample();
    Pty *pty = pty_start(80, 24, ARGS(PARITY));
    EXPECT(pty, "F1 help");
    choose(pty, "Settings");
    select_entry(pty, "Mouse");
    ck_assert_ptr_null(strstr(pty->output.bytes, "[?1000h"));
    PRESS(pty, RIGHT, "Click on entries");
    const int32_t turned_on = (int32_t)(strstr(pty->output.bytes, "[?1000h") - pty->output.bytes);
    PRESS(pty, RIGHT, "selects text");
    ASSERT_HAS(pty->output.bytes + turned_on, "[?1000l");
    quit(pty);
}
END_TEST

START_TEST(function_and_control_keys_can_be_bound) {
    static const char *const sequences[] = {"OP",   "OQ",   "OR",   "OS",   "[15~", "[17~",
                                            "[18~", "[19~", "[20~", "[21~", "[23~", "[24~"};
    for (int32_t i = 0; i < COUNT_OF(sequences); i++) {
        file_put(SETTINGS, phrase("key F%d help\n", i + 1));
        Pty *pty = pty_start(80, 24, ARGS(PARITY));
        EXPECT(pty, phrase("F%d help", i + 1));
        pty_send(pty, phrase(ESC "%s", sequences[i]));
        EXPECT(pty, "Keys");
        pty_free(pty);
    }
    use_sample();
    Pty *pty = pty_start(80, 24, ARGS(PARITY, "color", "--as=both"));
    PRESS(pty, "12,?", ", Ctrl+R");
    PRESS(pty, "?", "turn 1 of");
    PRESS(pty, "\022", "turn 2 of");
    quit(pty);
}
END_TEST

START_TEST(a_key_that_cannot_arrive_is_refused) {
    file_put(SETTINGS, "key ctrl-c help\nkey Ctrl+S help\nkey ctrl-1 help\nkey f13 help\n"
                       "key ctrl-a hint\nkey CTRL+y hint\nkey ctrl-z help\nkey ctrl-aa help\n");
    const char *faults = run("", ARGS(PARITY)).err;
    static const char *const lines[] = {":1: the terminal has its own use for 'ctrl-c'",
                                        ":2: the terminal has its own",
                                        ":3: unknown key",
                                        ":4: unknown key",
                                        ":7: the terminal",
                                        ":8: unknown key"};
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        ASSERT_HAS(faults, lines[i]);
    }
    ck_assert(strstr(faults, ":5:") == NULL && strstr(faults, ":6:") == NULL);
}
END_TEST

START_TEST(a_replay_opens_paused_at_the_given_move) {
    Pty *pty = START("replay", "--at", "3", "odd-gap");
    EXPECT(pty, "Space play");
    EXPECT(pty, "move 4   White to move");
    quit(pty);
    ASSERT_HAS(run("", ARGS(PARITY, "replay", "--at=0", "odd-gap")).out, "White at (0,0)");
    ASSERT_HAS(run("", ARGS(PARITY, "replay", "--at=4", "coloring-sample")).out, "Bob wins");
    file_put("cases", "0 0 5 0\n0 0 6 0\n");
    static const char *const faults[][3] = {
        {"--at=5", "coloring-sample", "coloring-sample: there is no move 5; expected --at 0 to 4"},
        {"--at=-1", "odd-gap", "--at: '-1' is out of range"},
        {"--at=1", "cases", "cases: this holds several games"},
        {"--at=1", "--print", "do not go together"},
        {"--at=1", "--plain", "needs a file or a name"}};
    for (int32_t i = 0; i < COUNT_OF(faults); i++) {
        const Run refused = run("", ARGS(PARITY, "replay", faults[i][0], faults[i][1]));
        ck_assert_int_eq(refused.status, 2);
        ASSERT_HAS(refused.err, faults[i][2]);
    }
}
END_TEST

START_TEST(line_mode_tells_a_person_the_time_but_no_script) {
    Pty *pty = pty_start(80, 24, ARGS(PARITY, "puzzle", "bob-1", "--plain"));
    EXPECT(pty, "Type 1, 2 or 3");
    pty_send(pty, "1\n1\n");
    EXPECT(pty, "It took 0:");
    pty_free(pty);
    const char *out = run("1\n1\n", ARGS(PARITY, "puzzle", "bob-1")).out;
    ck_assert(strstr(out, "You win!") != NULL && strstr(out, "It took") == NULL);
}
END_TEST

TEST_GROUP(access, the_cursor_rests_on_what_is_selected,
           nothing_is_drawn_outside_the_marks_of_a_frame,
           the_terminal_theme_has_its_background_and_no_color_past_the_sixteenth,
           the_mouse_is_left_alone_until_it_is_turned_on, function_and_control_keys_can_be_bound,
           a_key_that_cannot_arrive_is_refused, a_replay_opens_paused_at_the_given_move,
           line_mode_tells_a_person_the_time_but_no_script)
