/* Long work that the player stops. */
#include "app/driver.h"

#include "base/work.h"

static int32_t calls_left;

static bool allow_calls(void *unused, int32_t percent) {
    (void)unused;
    ck_assert(percent >= -1 && percent <= 100);
    return --calls_left >= 0;
}

static void press_and_stop(Driver *driver, Key pressed, int32_t calls) {
    calls_left = calls;
    work_oversee(allow_calls, NULL);
    key(driver, pressed);
    work_oversee(NULL, NULL);
    ck_assert_int_lt(calls_left, 0);
}

START_TEST(a_jump_a_review_and_a_skip_stop_where_they_are) {
    Driver *driver =
        start_record("game coloring\nsize 9\nplayer alice random\nplayer bob checkerboard");
    press_and_stop(driver, PRESS_END, 10);
    ck_assert(driver->game->ply == 10 && notices(driver, "Stopped at"));
    ck_assert(says(driver, "turn 5 "));
    press_and_stop(driver, 'v', 2);
    ck_assert(driver->view->play.review == NULL && driver->game->ply == 10);
    stop(driver);
    driver = start_record("game coloring\nsize 9\nplayer bob sly");
    press_and_stop(driver, 'f', 6);
    ck_assert(driver->game->count == 0 && notices(driver, "Stopped at"));
    stop(driver);
}
END_TEST

START_TEST(a_stopped_move_is_not_played_and_pauses_the_game) {
    Driver *driver = start_record("game coloring\nsize 7\nplayer alice random\nplayer bob sly");
    calls_left = 0;
    work_oversee(allow_calls, NULL);
    act(driver, ACTION_PLAY_PAUSE);
    await_rest(driver);
    work_oversee(NULL, NULL);
    ck_assert(!game_over(driver->game) && game_to_move(driver->game) == SIDE_SECOND);
    ck_assert(!driver->view->play.running);
    stop(driver);
}
END_TEST

TEST_GROUP(stopping, a_jump_a_review_and_a_skip_stop_where_they_are,
           a_stopped_move_is_not_played_and_pauses_the_game)
