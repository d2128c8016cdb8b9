/* The settings in the real program: who gets them, and who never does. */
#include "pty/steps.h"

#include <stdlib.h>

static VTermScreenCell cell_at(Pty *pty, int32_t x, int32_t y) {
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), (VTermPos){y, x}, &cell);
    return cell;
}

static int32_t paper_of_corner(Pty *pty) {
    const VTermColor paper = cell_at(pty, 79, 22).bg;
    return VTERM_COLOR_IS_DEFAULT_BG(&paper) ? -1 : paper.indexed.idx;
}

START_TEST(a_theme_paints_the_whole_screen_at_once_and_a_flag_beats_it) {
    Pty *pty = START(NULL);
    choose(pty, "Settings");
    PRESS(pty, RIGHT ":", "Number, name");
    ck_assert_int_eq(paper_of_corner(pty), 231);
    press(pty, ESC);
    quit(pty);
    pty = START(NULL);
    PRESS(pty, ":", "Number, name");
    ck_assert_int_eq(paper_of_corner(pty), 231);
    pty_free(pty);
    pty = START("--no-color");
    PRESS(pty, ":", "Number, name");
    ck_assert_int_eq(paper_of_corner(pty), -1);
    pty_free(pty);
}
END_TEST

START_TEST(a_command_keeps_its_defaults_whatever_the_menu_remembers) {
    static const char remembered[] =
        "coloring-size 9\ncoloring-bob wary\ncoloring-side bob\nchase-difficulty 3\n";
    Pty *pty = START("chase", "--seed=1");
    Phrase usual = whole_screen(pty);
    pty_free(pty);
    file_put(SETTINGS, remembered);
    pty = START("chase", "--seed=1");
    ck_assert_str_eq(whole_screen(pty), usual);
    pty_free(pty);
    pty = START("color");
    EXPECT(pty, "You (Alice) vs Sly Bob");
    EXPECT(pty, "turn 1 of 25");
    quit(pty);
    ck_assert_str_eq(file_get(SETTINGS), remembered);
    file_put(SETTINGS, "");
    pty = START("color", "--bob=cunning");
    PRESS(pty, ESC, "Settings");
    press(pty, "\r");
    choose(pty, "Set up");
    EXPECT(pty, "‹ Cunning ›");
    quit(pty);
}
END_TEST

START_TEST(a_script_plays_the_same_with_any_settings_and_changes_no_choice) {
    static const char script[] = "1\n4\n3\n3\n3\n3\n1\ncoach\n1\ni\nhelp\nback\nback\n3\n2\n1\nq\n";
    const char *usual = run(script, ARGS(PARITY, "--seed=1")).out;
    ck_assert(!path_exists(SETTINGS));
    Phrase settings =
        phrase("%slanguage ru\nkey i undo\n", file_get(SOURCE_DIR "/tests/samples/settings-1"));
    file_put(SETTINGS, settings);
    sandbox_allow_translation();
    setenv("LANGUAGE", "ru", 1);
    setenv("XDG_STATE_HOME", path_absolute("./other").text, 1);
    ck_assert_str_eq(run(script, ARGS(PARITY, "--seed=1")).out, usual);
    ck_assert_str_eq(file_get(SETTINGS), settings);
}
END_TEST

START_TEST(bad_lines_go_to_standard_error_but_no_batch_command_reads_them) {
    setenv("XDG_CONFIG_HOME", path_absolute("./elsewhere").text, 1);
    file_put("elsewhere/parity/settings", "theme light\nsize 3\nmotion no\n");
    const Run played = run("", ARGS(PARITY));
    ck_assert_int_eq(played.status, 0);
    ASSERT_HAS(played.err, "/elsewhere/parity/settings:2: unknown setting 'size'");
    ASSERT_HAS(played.err,
               "/elsewhere/parity/settings:3: unknown value 'no'; expected on or off\n");
    ck_assert_ptr_null(strstr(played.out, "unknown"));
    ck_assert_str_eq(run("0 0 3 0", ARGS(PARITY, "verdict")).err, "");
    ck_assert_str_eq(run("2 1 1 1 1", ARGS(PARITY, "bob")).err, "");
    ck_assert_str_eq(run("..\n..", ARGS(PARITY, "analyze")).err, "");
    ck_assert_str_eq(run("", ARGS(PARITY, "puzzle", "--print", "trap-1-1")).err, "");
    ck_assert_str_eq(run("", ARGS(PARITY, "replay", "--print", "odd-gap")).err, "");
    Pty *pty = START(NULL);
    EXPECT(pty, "A setting is left out");
    pty_send(pty, "q");
    ck_assert_int_eq(pty_finish(pty), 0);
    ASSERT_HAS(pty->output.bytes, "settings:3: unknown value 'no'");
    pty_free(pty);
}
END_TEST

TEST_GROUP(settings_in_terminal, a_theme_paints_the_whole_screen_at_once_and_a_flag_beats_it,
           a_command_keeps_its_defaults_whatever_the_menu_remembers,
           a_script_plays_the_same_with_any_settings_and_changes_no_choice,
           bad_lines_go_to_standard_error_but_no_batch_command_reads_them)
