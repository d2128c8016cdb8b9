/* The time of a rush and of a puzzle, and the speed of a replay. */
#include "app/driver.h"

#include "app/play/game_screen.h"
#include "base/clock.h"

START_TEST(the_clock_of_a_rush_stops_while_the_board_is_hidden) {
    Driver *driver = start_rush(3);
    key(driver, '0' + game_computer_move(driver->game).number);
    pass_seconds(driver, 10.5);
    for (const char *page = "?m"; *page != '\0'; page++) {
        key(driver, *page);
        ck_assert(display_seconds_to_wait(&driver->display, driver->now) < 0);
        pass_seconds(driver, 500);
        key(driver, PRESS_ESCAPE);
        ck_assert_str_eq(driver->view->story.status, "2:49");
    }
    key(driver, PRESS_ESCAPE); /* a question leaves the board in sight */
    pass_seconds(driver, 20);
    ck_assert_str_eq(driver->view->story.status, "2:29");
    stop(driver);
}
END_TEST

START_TEST(a_solved_puzzle_shows_the_time_for_which_it_was_in_sight) {
    Driver *driver = start_menu();
    pass_seconds(driver, 1000);
    keys(driver, "0");
    ck_assert(game_open_named(&driver->app, "pillars"));
    redraw(driver);
    pass_seconds(driver, 60);
    keys(driver, "?");
    pass_seconds(driver, 600);
    keys(driver, "?e"); /* but the what-if board is thinking too */
    pass_seconds(driver, 60);
    keys(driver, "e");
    ASSERT_LACKS(driver, "time");
    const double before = driver->now;
    solve(driver);
    Phrase time = clock_span(120 + (int64_t)(driver->now - before));
    ASSERT_SHOWS(driver, phrase("time %s", time));
    pass_seconds(driver, 60);
    keys(driver, ",.");
    ck_assert(says(driver, phrase("It took %s.", time)));
    stop(driver);
}
END_TEST

START_TEST(a_resumed_puzzle_says_that_its_time_is_only_a_part) {
    Driver *driver = start_level("pillars");
    play_best(driver, 1);
    stop(driver);
    driver = start_level("pillars");
    pass_seconds(driver, 120);
    solve(driver);
    ASSERT_HAS(driver->view->story.status, "   2:0");
    ASSERT_SHOWS(driver, "since resuming");
    stop(driver);
}
END_TEST

START_TEST(a_long_time_has_hours) {
    ck_assert_str_eq(clock_span(3599), "59:59");
    ck_assert_str_eq(clock_span(3600), "1:00:00");
    ck_assert_str_eq(clock_span(7325), "2:02:05");
}
END_TEST

START_TEST(the_speed_of_a_replay_is_remembered) {
    Driver *driver = start_record("game coloring\nsize 3\nplayer bob greedy");
    keys(driver, ">"); /* which means nothing to a player */
    stop(driver);
    driver = start_replay("odd-gap");
    ck_assert(driver->view->play.plies_a_second == 2 && driver->view->play.usual_speed);
    keys(driver, "<<>>>");
    stop(driver);
    ck_assert_str_eq(file_get(SETTINGS), "speed 8\n");
    driver = start_replay("opposition");
    ck_assert(driver->view->play.plies_a_second == 8 && !driver->view->play.usual_speed);
    keys(driver, ">>>>");
    ck_assert_str_eq(file_get(SETTINGS), "speed 6000\n");
    stop(driver);
    /* Line mode still tells every move. */
    driver = start_replay("odd-gap");
    driver->app.profile.on_display = false;
    const char *said = converse(&driver->app, "play\n");
    ASSERT_HAS(said, "White stepped right to (1,0).");
    ASSERT_HAS(said, "Black stepped down-right to (5,0).");
    stop(driver);
}
END_TEST

TEST_GROUP(clocks, the_clock_of_a_rush_stops_while_the_board_is_hidden,
           a_solved_puzzle_shows_the_time_for_which_it_was_in_sight,
           a_resumed_puzzle_says_that_its_time_is_only_a_part, a_long_time_has_hours,
           the_speed_of_a_replay_is_remembered)
