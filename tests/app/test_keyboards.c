/* The same keys under the player's fingers do the same, whatever characters they type. */
#include "app/driver.h"

#include "table/keymap.h"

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
        {{-1, -1}, {"b", "B", "и", "И", "&"}}, {{0, -1}, {"j", "J", "о", "О", "é", "É"}},
        {{1, -1}, {"n", "N", "т", "Т", "\""}}, {{-1, 0}, {"h", "H", "р", "Р", "'"}},
        {{1, 0}, {"l", "L", "д", "Д", "à-"}},  {{-1, 1}, {"y", "Y", "н", "Н", "è", "È"}},
        {{0, 1}, {"k", "K", "л", "Л", "_"}},   {{1, 1}, {"u", "U", "г", "Г", "ç", "Ç"}},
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
    for (int32_t i = 0; L"бюхъЖБЮ，。？：【】《》)"[i] != 0; i++) {
        ck_assert_int_eq(keymap_action(NO_OWN_KEYS, (Key)L"бюхъЖБЮ，。？：【】《》)"[i]),
                         action_of_usual_key(NO_OWN_KEYS, ",.[]:<>,.?:[]<>-"[i]));
    }
    keys(driver, "й");
    ck_assert(driver->app.quitting);
    stop(driver);
}
END_TEST

START_TEST(the_minus_zooms_out_until_a_french_key_shows_that_it_is_a_six) {
    Driver *driver = start_as_white();
    const int32_t zoom = driver->screen.board.viewport.zoom;
    keys(driver, "-");
    ck_assert_int_eq(driver->game->count, 0);
    ck_assert_int_eq(driver->screen.board.viewport.zoom, zoom - 1);
    keys(driver, "+__");
    ck_assert_int_eq(driver->game->count, 0);
    ck_assert_int_eq(driver->screen.board.viewport.zoom, zoom - 2);
    keys(driver, "&");
    ck_assert_int_eq(keymap_press(driver->view->keys, '-'), ACTION_ZOOM_OUT);
    keys(driver, ",é-");
    ck_assert_int_ge(driver->game->count, 3);
    stop(driver);
    /* Alice has no use for a 6. */
    driver = start_record("game coloring\nsize 3\nplayer alice human\nplayer bob greedy");
    keys(driver, "é");
    ck_assert_int_eq(driver->game->moves[0].number, 2);
    ck_assert_int_eq(keymap_press(driver->view->keys, '-'), ACTION_ZOOM_OUT);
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

START_TEST(a_french_eight_steps_even_as_the_first_key) {
    ck_assert(squares_equal(first_step("_"), (Square){0, 1}));
    ck_assert(squares_equal(first_step("+=_"), (Square){0, 1}));
}
END_TEST

TEST_GROUP(keyboards, every_step_is_made_with_caps_lock_and_under_other_layouts,
           every_letter_means_the_same_as_a_capital_and_in_russian,
           the_minus_zooms_out_until_a_french_key_shows_that_it_is_a_six,
           a_letter_of_an_unknown_layout_is_answered, line_mode_keeps_its_single_keys,
           a_french_eight_steps_even_as_the_first_key)
