/* Keys, pastes and clicks that are the screen's own to sort out. */
#include "app/driver.h"

#define GREEDY_GAME "game coloring\nsize 5\nplayer alice human\nplayer bob greedy"

static void alt(Driver *driver, Key pressed) {
    send_event(driver, (Event){.kind = EVENT_ALT_KEY, .key = pressed});
}

START_TEST(escape_with_a_key_close_behind_closes_what_is_open) {
    Driver *driver = start_record(GREEDY_GAME);
    alt(driver, '1');
    ck_assert(driver->app.playing && driver->game->ply == 0);
    for (const char *opener = "?:mv"; *opener != '\0'; opener++) {
        const int32_t ply = driver->game->ply;
        key(driver, *opener);
        alt(driver, '1');
        await_rest(driver);
        ck_assert(driver->screen.pager.title == NULL && driver->view->prompt == NULL);
        ck_assert(!driver->play->review.open && driver->game->ply == ply + 2);
    }
    act(driver, ACTION_LEAVE);
    choose(driver, CHOICE_PAGE, PAGE_PUZZLES);
    const int32_t entry = driver->menu->selected[PAGE_MAIN];
    alt(driver, PRESS_DOWN);
    ck_assert(driver->menu->page == PAGE_MAIN && driver->menu->selected[PAGE_MAIN] == entry + 1);
    stop(driver);
}
END_TEST

static void paste(Driver *driver, const char *text) {
    send_event(driver, (Event){.kind = EVENT_PASTE_BEGIN});
    keys(driver, text);
    send_event(driver, (Event){.kind = EVENT_PASTE_END});
}

START_TEST(a_paste_waits_for_enter_wherever_it_comes) {
    Driver *driver = start_record(GREEDY_GAME);
    key(driver, '1');
    paste(driver, "2\r");
    ck_assert(driver->view->prompt != NULL && driver->game->ply == 2);
    act(driver, ACTION_CONFIRM);
    ck_assert(driver->game->ply == 4 && driver->game->moves[2].number == 2);
    key(driver, '?');
    paste(driver, "q");
    paste(driver, "\t3");
    ck_assert(driver->screen.pager.title == NULL && !driver->app.quitting);
    ck_assert_int_gt(find_text(driver, "q 3_").width, 0);
    stop(driver);
}
END_TEST

START_TEST(the_help_opens_on_the_remedy_for_wide_symbols) {
    Driver *driver = start_menu();
    act(driver, ACTION_HELP);
    ck_assert_int_gt(find_text(driver, "--ascii").width, 0);
    stop(driver);
}
END_TEST

TEST_GROUP(input, escape_with_a_key_close_behind_closes_what_is_open,
           a_paste_waits_for_enter_wherever_it_comes, the_help_opens_on_the_remedy_for_wide_symbols)
