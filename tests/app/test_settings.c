/* The settings file, its page, and what the menu remembers in it. */
#include "app/driver.h"

#include "app/editor/editor.h"
#include "app/editor/keys.h"
#include "games/list.h"
#include "model/keymap.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define AS_WHITE                                                                                   \
    "game maze\nrow .....*\nrow .W....\nrow .....B\nplayer white human\nplayer black perfect"

static Driver *start_with(const char *settings) {
    file_put(SETTINGS, settings);
    return start_menu();
}

/* One a line, each from its number on. */
static Phrase faults_of(Driver *driver) {
    Faults faults = settings_list_faults(&driver->app.settings);
    Text lines = {0};
    for (int32_t i = 0; i < faults.named.count; i++) {
        text_add(&lines, "%s\n", strstr(faults.named.items[i], SETTINGS) + strlen(SETTINGS ":"));
    }
    faults_free(&faults);
    return text_to_phrase(&lines);
}

static Phrase value_of(Driver *driver, const char *label) {
    select_entry(driver, label);
    return phrase("%s", selected_item(driver)->value);
}

static void raise_setting(Driver *driver, const char *label) {
    select_entry(driver, label);
    key(driver, PRESS_RIGHT);
}

static void set_light_theme(void) {
    Driver *driver = start_menu();
    choose(driver, "Settings");
    raise_setting(driver, "Theme");
    ck_assert_int_eq(driver->display.canvas.appearance.theme, THEME_LIGHT);
    stop(driver);
}

/* This file stands for what players have stored. It must never be edited to make this pass. */
START_TEST(the_settings_of_a_release_all_count) {
    static const char *const expected[][3] = {{"Settings", "Theme", "Light"},
                                              {"Settings", "Pieces", "Symbols"},
                                              {"Settings", "Motion", "Off"},
                                              {"Settings", "Coach", "Off"},
                                              {"Settings", "Keys", "Left hand"},
                                              {"Settings", "Language", "English"},
                                              {"Play 3-Coloring/Set up", "Size", "7×7"},
                                              {"Play 3-Coloring/Set up", "You play", "Both sides"},
                                              {"Watch or", "Position", "An odd gap"},
                                              {"Watch or", "You play", "Black"},
                                              {"Training", "Grade", "5"}};
    Driver *driver = start_with(file_get(SOURCE_DIR "/tests/samples/settings-1"));
    ck_assert_str_eq(faults_of(driver), "");
    for (int32_t i = 0; i < COUNT_OF(expected); i++) {
        follow(driver, expected[i][0]);
        ck_assert_str_eq(value_of(driver, expected[i][1]), expected[i][2]);
        keys(driver, "\033\033");
    }
    ck_assert_int_eq(keymap_action(NO_OWN_KEYS, ';'), ACTION_HINT);
    ck_assert_int_eq(keymap_action(NO_OWN_KEYS, ' '), ACTION_UNDO);
    ck_assert_str_eq(value_of(driver, "Watch or"), "Black");
    follow(driver, "Play 3-Coloring/Set up");
    raise_setting(driver, "You play");
    ck_assert_str_eq(value_of(driver, "Computer's Bob"), "Cunning");
    ck_assert_str_eq(value_of(driver, "Computer's Alice"), "Stubborn");
    stop(driver);
}
END_TEST

START_TEST(every_choice_in_the_menu_is_there_again_in_the_next_run) {
    /* The page, and the entry. */
    static const char *const choices[][2] = {{"Settings", "Theme"},
                                             {"Settings", "Pieces"},
                                             {"Settings", "Motion"},
                                             {"Settings", "Coach"},
                                             {"Settings", "Keys"},
                                             {"Settings", "Language"},
                                             {"Play 3-Coloring/Set up", "Size"},
                                             {"Play 3-Coloring/Set up", "Computer's Bob"},
                                             {"Play 3-Coloring/Set up", "You play"},
                                             {"Play 3-Coloring/Set up", "Computer's Alice"},
                                             {"Watch or", "Position"},
                                             {"Watch or", "You play"},
                                             {"Training", "Grade"}};
    for (int32_t i = 0; i < COUNT_OF(choices); i++) {
        Driver *driver = start_menu();
        follow(driver, choices[i][0]);
        Phrase before = value_of(driver, choices[i][1]);
        key(driver, PRESS_RIGHT);
        Phrase after = value_of(driver, choices[i][1]);
        ck_assert_str_ne(before, after);
        stop(driver);
        driver = start_menu();
        ck_assert_str_eq(faults_of(driver), "");
        follow(driver, choices[i][0]);
        ck_assert_str_eq(value_of(driver, choices[i][1]), after);
        stop(driver);
    }
}
END_TEST

START_TEST(a_remembered_choice_replaces_its_own_lines_and_no_others) {
    Driver *driver = start_with("# mine\n");
    follow(driver, "Play 3-Coloring/Set up/Size");
    keys(driver, "12\r");
    ck_assert_str_eq(file_get(SETTINGS), "# mine\ncoloring-size 12\n");
    stop(driver);
    driver = start_with("coloring-size 4 # small\ncoloring-bob reckless\ncoloring-size big\n");
    follow(driver, "Play 3-Coloring/Set up");
    raise_setting(driver, "Size");
    ck_assert_str_eq(file_get(SETTINGS),
                     "coloring-size 5 # small\ncoloring-bob reckless\ncoloring-size big\n");
    stop(driver);
}
END_TEST

START_TEST(a_bad_line_is_reported_by_its_number_and_the_rest_count) {
    Driver *driver =
        start_with("colour blue\r\n\r\ntheme light\r\n# fine\r\ntheme\r\nmotion on off\r\n"
                   "coloring-size 1001\r\npieces \033[2J\r\nkey e\r\nkey ee hint\r\n"
                   "key e dance\r\nkey enter hint\r\nlanguage xx\r\nmotion off\r\n"
                   "key e hint now\r\nmaze-side alice");
    ck_assert_str_eq(
        faults_of(driver),
        "1: unknown setting 'colour'; 'man parity-settings' lists them\n"
        "5: expected one value after 'theme'\n"
        "6: expected one value after 'motion'\n"
        "7: '1001' is out of range; expected a number from 2 to 1000\n"
        "8: unknown value '\\x1b[2J'; expected drawn, symbols or letters\n"
        "9: expected a key and an action, as in 'key e up-right'\n"
        "10: unknown key 'ee'; expected one character, or one of space, tab, backspace, home, end, "
        "pgup, pgdn, hash, quote, f1..f12, ctrl-a..ctrl-y\n"
        "11: unknown action 'dance'; 'man parity-settings' lists them\n"
        "12: Enter, Esc and the arrows keep their meanings; expected another key\n"
        "13: unknown value 'xx'; expected auto or en\n"
        "15: expected a key and an action, as in 'key e up-right'\n"
        "16: unknown value 'alice'; expected white, black, both or none\n");
    ck_assert(says(driver, "settings:1: unknown setting") && says(driver, "11 more are reported"));
    const Appearance appearance = driver->display.canvas.appearance;
    ck_assert(appearance.theme == THEME_LIGHT && appearance.holds_still &&
              appearance.pieces == PIECES_DRAWN);
    key(driver, PRESS_DOWN);
    ck_assert(!says(driver, "unknown setting"));
    stop(driver);
    driver = start_with("oops");
    ck_assert(says(driver, "settings:1: unknown setting") && !says(driver, "reported when"));
    stop(driver);
}
END_TEST

START_TEST(saving_changes_one_value_and_keeps_every_other_byte) {
    static const char *const cases[][2] = {
        {"", "theme light\n"},
        {"# caf\xe9\n  THEME\tdark  # mine\nnew thing",
         "# caf\xe9\n  THEME\tlight  # mine\nnew thing"},
        {"theme dark\ntheme dark#x\ntheme sepia\n", "theme dark\ntheme light#x\ntheme sepia\n"},
        {"theme sepia\r\n#theme dark", "theme sepia\r\n#theme dark\r\ntheme light\r\n"},
        {"motion on\rtheme\xc2\xa0\"dark\"\r", "motion on\rtheme\xc2\xa0\"light\"\r"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        file_put(SETTINGS, cases[i][0]);
        set_light_theme();
        ck_assert_str_eq(file_get(SETTINGS), cases[i][1]);
    }
}
END_TEST

START_TEST(a_file_from_any_editor_counts) {
    static const char utf16[] = "\xff\xfem\0o\0t\0i\0o\0n\0 \0o\0f\0f\0\r\0\n\0";
    for (int32_t i = 0; i < 2; i++) {
        file_put(SETTINGS, "\xef\xbb\xbfMotion\xe3\x80\x80OFF");
        if (i == 1) {
            file_write(SETTINGS, utf16, sizeof utf16 - 1);
        }
        set_light_theme();
        Driver *driver = start_menu();
        ck_assert_str_eq(faults_of(driver), "");
        ck_assert(driver->app.settings.appearance.holds_still);
        stop(driver);
    }
}
END_TEST

START_TEST(saving_keeps_a_link_and_what_was_written_meanwhile) {
    struct stat status;
    file_put("dotfiles/parity", "");
    ck_assert(make_directories(".config/parity") &&
              symlink("../../dotfiles/parity", SETTINGS) == 0);
    Driver *driver = start_menu();
    file_put("dotfiles/parity", "key ; hint\n");
    choose(driver, "Settings");
    raise_setting(driver, "Motion");
    ck_assert_str_eq(file_get("dotfiles/parity"), "key ; hint\nmotion off\n");
    ck_assert(lstat(SETTINGS, &status) == 0 && S_ISLNK(status.st_mode));
    stop(driver);
}
END_TEST

START_TEST(a_file_that_cannot_be_read_is_left_alone_and_the_choice_holds_for_now) {
    static const char binary[] = "theme light\n\0\1";
    file_put(SETTINGS, "");
    file_write(SETTINGS, binary, sizeof binary - 1);
    Driver *driver = start_menu();
    ck_assert(says(driver, "a NUL byte"));
    ck_assert_int_eq(driver->display.canvas.appearance.theme, THEME_DARK);
    choose(driver, "Settings");
    raise_setting(driver, "Motion");
    ck_assert(notices(driver, "lasts only until you quit"));
    raise_setting(driver, "Pieces");
    ck_assert(!notices(driver, "lasts only") && driver->display.canvas.appearance.holds_still);
    ck_assert_str_eq(file_get(SETTINGS), "theme light\n");
    stop(driver);
    ck_assert(unlink(SETTINGS) == 0 && make_directories(SETTINGS));
    driver = start_menu();
    ck_assert(says(driver, "this is no file"));
    stop(driver);
    unsetenv("HOME");
    driver = start_menu();
    choose(driver, "Settings");
    raise_setting(driver, "Theme");
    ck_assert(notices(driver, "HOME is not set"));
    stop(driver);
}
END_TEST

START_TEST(the_coach_stays_as_his_key_left_him) {
    Driver *driver = start_record("game coloring\nsize 4\nplayer alice human\nplayer bob sly");
    keys(driver, "o");
    ck_assert(notices(driver, "The coach is off."));
    ck_assert_str_eq(file_get(SETTINGS), "coach off\n");
    keys(driver, "o");
    ck_assert_str_eq(file_get(SETTINGS), "coach on\n");
    stop(driver);
}
END_TEST

START_TEST(each_style_of_pieces_draws_what_it_says) {
    static const char *const styles[] = {"drawn", "symbols", "letters"};
    static const char *const signs[] = {"▄", "⚑", " flag  "};
    for (int32_t i = 0; i < COUNT_OF(styles); i++) {
        file_put(SETTINGS, phrase("pieces %s", styles[i]));
        Driver *driver = start_record(AS_WHITE);
        for (int32_t k = 0; k < COUNT_OF(signs); k++) {
            ck_assert_msg((find_text(driver, signs[k]).width > 0) == (i == k), "%s",
                          screen_text(driver));
        }
        ck_assert((find_text(driver, "←").width == 0) == (i == PIECES_LETTERS));
        stop(driver);
    }
}
END_TEST

START_TEST(without_motion_nothing_slides) {
    for (int32_t still = 0; still < 2; still++) {
        file_put(SETTINGS, still ? "motion off" : "motion on");
        Driver *driver = start_replay("odd-gap");
        keys(driver, " .");
        ck_assert_int_eq(display_seconds_to_wait(&driver->display, driver->now) < 0, still);
        stop(driver);
    }
}
END_TEST

START_TEST(a_bound_key_works_and_is_shown_in_the_bar_the_pad_and_the_help) {
    file_put(SETTINGS,
             "key e up-right\nkey ; hint\nkey i undo\nkey hash more\nkey H pan-left\nkey ю right");
    Driver *driver = start_record(AS_WHITE);
    ASSERT_SHOWS(driver, "; hint");
    ASSERT_SHOWS(driver, "i undo");
    ASSERT_SHOWS(driver, "y ↑ e");
    ASSERT_SHOWS(driver, "← ♔ ю");
    ck_assert_int_eq(keymap_action(NO_OWN_KEYS, 'H'), ACTION_PAN_LEFT);
    ck_assert_int_eq(keymap_action(NO_OWN_KEYS, 'h'), ACTION_LEFT);
    keys(driver, "E");
    ck_assert(driver->game->count == 1 && driver->game->moves[0].x == 1 &&
              driver->game->moves[0].y == 1);
    resize(driver, 80, 40);
    keys(driver, "?");
    ASSERT_SHOWS(driver, "y e b n u ");
    ASSERT_SHOWS(driver, "i . , ");
    ASSERT_SHOWS(driver, "# m ");
    ASSERT_SHOWS(driver, "arrows h j k ю l ");
    ASSERT_SHOWS(driver, ":what-if ");
    keys(driver, "\033:what-if\r");
    ASSERT_SHOWS(driver, "What if");
    stop(driver);
}
END_TEST

static OwnKeys keys_of_screen(int32_t index) {
    return index < all_games.count ? all_games.types[index]->controls.keys
                                   : (OwnKeys){edit_bindings, EDITS};
}

START_TEST(every_action_of_every_screen_can_be_bound_and_keeps_a_key_in_every_set) {
    for (int32_t i = 0; i <= all_games.count; i++) {
        const OwnKeys own = keys_of_screen(i);
        for (Action action = ACTION_OWN; action <= ACTION_QUIT; action++) {
            const Binding *binding = action_binding(own, action);
            if (action_of_usual_key(own, binding->keys[0]) != action) {
                continue; /* it is only clicked, or the editor has another use for its key */
            }
            Driver *driver = start_with(phrase("keys left-hand\nkey ~ %s", binding->word));
            ck_assert_str_eq(faults_of(driver), "");
            const Action bound = keymap_action(own, '~');
            ck_assert_str_eq(action_binding(own, bound)->word, binding->word);
            ck_assert_msg(keymap_key(own, bound, 1) != PRESS_NONE, "%s has no key", binding->word);
            stop(driver);
        }
    }
}
END_TEST

START_TEST(the_left_hand_steps_in_a_block) {
    Driver *driver = start_with("");
    choose(driver, "Settings");
    select_entry(driver, "Keys");
    ASSERT_HAS(selected_item(driver)->detail, "y k u / h l / b j n, and quit with q.");
    key(driver, PRESS_RIGHT);
    ASSERT_HAS(selected_item(driver)->detail, "q w e / a d / z x c, and quit with b.");
    ASSERT_SHOWS(driver, "b quit");
    keys(driver, "qй");
    ck_assert(!driver->app.quitting);
    keys(driver, "B");
    ck_assert(driver->app.quitting);
    stop(driver);
    driver = start_editor(NULL, NULL);
    keys(driver, ":side\r");
    think(driver);
    ASSERT_SHOWS(driver, "You Black");
    stop(driver);
}
END_TEST

START_TEST(a_binding_that_leaves_no_way_to_quit_is_refused) {
    static const struct {
        const char *lines;
        int32_t refused;
        Key quits;
    } cases[] = {{"key q hint", 1, 'q'},
                 {"key q hint\nkey ! quit", 0, '!'},
                 {"key ! quit\nkey q hint\nkey ! undo", 3, '!'},
                 {"key ! quit\nkey q hint\nkey ! pen", 3, '!'},
                 {"key b hint\nkeys left-hand", 1, 'b'},
                 {"keys left-hand\nkey b hint\nkey q quit", 0, 'q'}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = start_with(cases[i].lines);
        ck_assert_str_eq(faults_of(driver),
                         cases[i].refused == 0
                             ? ""
                             : phrase("%d: no key would be left to quit; expected a line such as "
                                      "'key ! quit' too\n",
                                      cases[i].refused));
        resize(driver, 39, 12);
        ASSERT_SHOWS(driver, phrase("press %c to quit", cases[i].quits));
        key(driver, cases[i].quits);
        ck_assert(driver->app.quitting);
        stop(driver);
    }
}
END_TEST

START_TEST(more_bindings_than_fit_are_refused) {
    Text lines = {0};
    for (int32_t i = 0; i <= MOST_REBINDINGS; i++) {
        text_add(&lines, "key ; hint\n");
    }
    Driver *driver = start_with(text_to_phrase(&lines));
    ck_assert_str_eq(faults_of(driver),
                     phrase("%d: too many keys are bound\n", MOST_REBINDINGS + 1));
    ck_assert_str_eq(keymap_labels(NO_OWN_KEYS, ACTION_HINT), "; i");
    stop(driver);
}
END_TEST

START_TEST(a_set_of_keys_that_spoils_a_binding_says_so_at_once) {
    Driver *driver = start_with("key b hint\n");
    choose(driver, "Settings");
    raise_setting(driver, "Keys");
    ck_assert(says(driver, "settings:1: no key would be left to quit"));
    raise_setting(driver, "Theme");
    ck_assert(!says(driver, "settings:1"));
    resize(driver, 40, 12);
    ASSERT_SHOWS(driver, "← → change");
    stop(driver);
}
END_TEST

START_TEST(a_brush_that_has_lost_its_digit_can_be_typed) {
    file_put(SETTINGS, "key 1 hint");
    Driver *driver = start_editor(NULL, NULL);
    keys(driver, "2");
    ck_assert_int_eq(driver->editor->brush, 1);
    keys(driver, ":1\r");
    ck_assert_int_eq(driver->editor->brush, 0);
    stop(driver);
}
END_TEST

START_TEST(a_bob_is_remembered_by_himself_and_a_size_has_its_limit) {
    static const char *const cases[][2] = {{"coloring-bob cunning", "Cunning"},
                                           {"coloring-alice random", "Sly"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = start_with(cases[i][0]);
        follow(driver, "Play 3-Coloring/Set up");
        ck_assert_str_eq(value_of(driver, "Computer's Bob"), cases[i][1]);
        stop(driver);
    }
    Driver *driver = start_with("coloring-size 1000\ncoloring-bob greedy\n");
    follow(driver, "Play 3-Coloring/Set up");
    raise_setting(driver, "Size");
    ck_assert_str_eq(file_get(SETTINGS), "coloring-size 1000\ncoloring-bob greedy\n");
    stop(driver);
}
END_TEST

START_TEST(a_rush_still_opens_its_page_of_text) {
    file_put(SETTINGS, "key ; more");
    Driver *driver = start_rush(1);
    keys(driver, ";");
    ASSERT_SHOWS(driver, "This position");
    stop(driver);
}
END_TEST

START_TEST(a_grade_that_is_picked_outranks_the_difficulty_of_a_release) {
    Driver *driver =
        start_with("puzzle-difficulty 1\nmaze-grade 3\nmaze-difficulty 3\nchase-difficulty 4\n");
    ASSERT_HAS(faults_of(driver), "4: '4' is out of range");
    choose(driver, "Training");
    ck_assert_str_eq(value_of(driver, "Grade"), "2");
    keys(driver, "l\033");
    stop(driver);
    driver = start_menu();
    choose(driver, "Training");
    ck_assert_str_eq(value_of(driver, "Grade"), "3");
    stop(driver);
}
END_TEST

TEST_GROUP(settings, the_settings_of_a_release_all_count,
           every_choice_in_the_menu_is_there_again_in_the_next_run,
           a_remembered_choice_replaces_its_own_lines_and_no_others,
           a_bad_line_is_reported_by_its_number_and_the_rest_count,
           saving_changes_one_value_and_keeps_every_other_byte, a_file_from_any_editor_counts,
           saving_keeps_a_link_and_what_was_written_meanwhile,
           a_file_that_cannot_be_read_is_left_alone_and_the_choice_holds_for_now,
           the_coach_stays_as_his_key_left_him, each_style_of_pieces_draws_what_it_says,
           without_motion_nothing_slides,
           a_bound_key_works_and_is_shown_in_the_bar_the_pad_and_the_help,
           every_action_of_every_screen_can_be_bound_and_keeps_a_key_in_every_set,
           the_left_hand_steps_in_a_block, a_binding_that_leaves_no_way_to_quit_is_refused,
           more_bindings_than_fit_are_refused, a_set_of_keys_that_spoils_a_binding_says_so_at_once,
           a_brush_that_has_lost_its_digit_can_be_typed,
           a_bob_is_remembered_by_himself_and_a_size_has_its_limit,
           a_rush_still_opens_its_page_of_text,
           a_grade_that_is_picked_outranks_the_difficulty_of_a_release)
