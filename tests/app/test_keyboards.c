/* The same keys under the player's fingers do the same, whatever characters they type. */
#include "app/driver.h"

#include "model/keymap.h"

static Driver *start_as_white(void) {
    return start_record("game kings\nstart 0 0 40 30\nplayer white human\nplayer black perfect");
}

static Square first_step(const char *pressed) {
    Driver *driver = start_as_white();
    keys(driver, pressed);
    ck_assert_msg(driver->game->count > 0, "%s makes no move", pressed);
    game_seek(driver->game, 1);
    const Square square = driver->game->setup.type->piece(driver->game, SIDE_FIRST);
    stop(driver);
    return square;
}

START_TEST(every_step_is_made_with_caps_lock_and_under_other_layouts) {
    static const struct {
        Square step;
        const char *ways[7];
    } steps[] = {
        {{-1, -1}, {"b", "B", "и", "И"}}, {{0, -1}, {"j", "J", "о", "О"}},
        {{1, -1}, {"n", "N", "т", "Т"}},  {{-1, 0}, {"h", "H", "р", "Р"}},
        {{1, 0}, {"l", "L", "д", "Д"}},   {{-1, 1}, {"y", "Y", "н", "Н"}},
        {{0, 1}, {"k", "K", "л", "Л"}},   {{1, 1}, {"u", "U", "г", "Г"}},
    };
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        for (const char *const *way = steps[i].ways; *way != NULL; way++) {
            ck_assert_msg(squares_equal(first_step(*way), steps[i].step), "%s", *way);
        }
    }
}
END_TEST

START_TEST(every_letter_means_the_same_as_a_capital_and_in_russian) {
    static const wchar_t small[] = L"фисвуапршолдьтщзйкыегмцчня";
    static const wchar_t capital[] = L"ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ";
    Driver *driver = start_menu(); /* for its locale */
    for (int32_t i = 0; i < 26; i++) {
        const Action action = action_of_usual_key(NO_OWN_KEYS, 'a' + i);
        ck_assert_int_ne(action, ACTION_NONE);
        ck_assert_int_eq(keymap_action(NO_OWN_KEYS, 'A' + i), action);
        ck_assert_int_eq(keymap_action(NO_OWN_KEYS, (Key)small[i]), action);
        ck_assert_int_eq(keymap_action(NO_OWN_KEYS, (Key)capital[i]), action);
    }
    for (int32_t i = 0; L"бюхъЖБЮ，。？：【】《》"[i] != 0; i++) {
        ck_assert_int_eq(keymap_action(NO_OWN_KEYS, (Key)L"бюхъЖБЮ，。？：【】《》"[i]),
                         action_of_usual_key(NO_OWN_KEYS, ",.[]:<>,.?:[]<>"[i]));
    }
    keys(driver, "й");
    ck_assert(driver->app.quitting);
    stop(driver);
}
END_TEST

START_TEST(the_french_row_makes_no_move_unless_it_is_asked_for) {
    Driver *driver = start_as_white();
    const int32_t zoom = driver->display.board.viewport.zoom;
    keys(driver, "&\"'(_)èàç");
    ck_assert(notices(driver, "'ç' is no key here. For a French keyboard"));
    keys(driver, "-");
    ck_assert_int_eq(driver->game->count, 0);
    ck_assert_int_eq(driver->display.board.viewport.zoom, zoom - 1);
    stop(driver);
}
END_TEST

START_TEST(with_azerty_the_french_row_is_the_digits) {
    static const char *const row[] = {"&", "é", "\"", "'", NULL, "-", "È", "_", "ç"};
    file_put(SETTINGS, file_get(SOURCE_DIR "/tests/samples/settings-2"));
    for (int32_t i = 0; i < COUNT_OF(row); i++) {
        ck_assert(row[i] == NULL ||
                  squares_equal(first_step(row[i]), (Square){i % 3 - 1, i / 3 - 1}));
    }
    Driver *driver = start_as_white();
    ck_assert_int_eq(driver->app.settings.fault_count, 0);
    ck_assert_str_eq(keymap_label(driver->view->keys, ACTION_ZOOM_OUT), ")");
    ck_assert_int_eq(keymap_action(driver->view->keys, '('),
                     ACTION_HINT); /* as the sample binds it */
    stop(driver);
    /* Alice has no use for a 6 or a 9, and her colors keep their digits. */
    driver = start_record("game coloring\nsize 3\nplayer alice human\nplayer bob greedy");
    keys(driver, "éç");
    ck_assert(driver->game->moves[0].number == 2 && !notices(driver, "is no key"));
    ck_assert_int_eq(keymap_action(driver->view->keys, '-'), ACTION_ZOOM_OUT);
    ck_assert_str_eq(keymap_label(driver->view->keys, ACTION_OWN), "1");
    stop(driver);
}
END_TEST

START_TEST(a_letter_of_an_unknown_layout_is_answered) {
    Driver *driver = start_menu();
    keys(driver, "~э");
    ck_assert(!notices(driver, "is no key"));
    keys(driver, "ω");
    ck_assert(notices(driver, "'ω' is no key here."));
    stop(driver);
    driver = start_as_white();
    type_line(driver, "рште");
    ck_assert(notices(driver, "Unknown command 'рште'"));
    stop(driver);
}
END_TEST

START_TEST(line_mode_keeps_its_single_keys) {
    ck_assert_int_eq(action_of_word("T"), ACTION_TAKE_OTHER);
    ck_assert_int_eq(action_of_word("t"), ACTION_TAKE_OVER);
    ck_assert_int_eq(action_of_word("Q"), ACTION_QUIT);
    ck_assert_int_eq(action_of_word("zoom-in"), ACTION_NONE);
}
END_TEST

START_TEST(without_num_lock_the_keypad_steps_a_king_who_is_yours_to_move) {
    static const struct {
        Key key;
        Step step;
    } corners[] = {{PRESS_HOME, {-1, 1}},
                   {PRESS_PAGE_UP, {1, 1}},
                   {PRESS_END, {-1, -1}},
                   {PRESS_PAGE_DOWN, {1, -1}}};
    static const char *const games[] = {
        "game kings\nstart 0 0 40 30",
        "game maze\nrow .....#..\nrow .....#B.\nrow ..W..#..\nrow .....#..\nrow .....#*."};
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        Driver *driver =
            start_record(phrase("%s\nplayer white human\nplayer black perfect", games[i]));
        for (int32_t k = 0; k < COUNT_OF(corners); k++) {
            key(driver, corners[k].key); /* all but the first come before Black has answered */
            const Move move = driver->game->moves[driver->game->count - 1];
            ck_assert_int_eq(driver->game->count, 2 * k + 1);
            ck_assert(move.x == corners[k].step.dx && move.y == corners[k].step.dy);
        }
        await_rest(driver);
        keys(driver, "?");
        ASSERT_SHOWS(driver, "9 End PgDn Home PgUp");
        ASSERT_LACKS(driver, "the first or the last move");
        keys(driver, "\033");
        type_line(driver, "first");
        ck_assert_int_eq(driver->game->ply, 0);
        stop(driver);
    }
    Driver *driver = start_replay("odd-gap");
    key(driver, PRESS_END);
    ck_assert_int_eq(driver->game->ply, driver->game->count);
    stop(driver);
}
END_TEST

TEST_GROUP(keyboards, every_step_is_made_with_caps_lock_and_under_other_layouts,
           every_letter_means_the_same_as_a_capital_and_in_russian,
           the_french_row_makes_no_move_unless_it_is_asked_for,
           with_azerty_the_french_row_is_the_digits, a_letter_of_an_unknown_layout_is_answered,
           line_mode_keeps_its_single_keys,
           without_num_lock_the_keypad_steps_a_king_who_is_yours_to_move)
