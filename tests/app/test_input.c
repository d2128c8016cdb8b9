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

TEST_GROUP(input, escape_with_a_key_close_behind_closes_what_is_open)
