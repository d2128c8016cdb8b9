/* A rush against a clock that the test turns. */
#include "app/driver.h"

#include "app/control.h"
#include "base/clock.h"
#include "levels/kinds/rush.h"

START_TEST(the_clock_starts_with_the_first_move_and_ends_the_rush) {
    Driver *driver = start_rush(3);
    ck_assert(display_seconds_to_wait(&driver->display, driver->now) < 0);
    pass_seconds(driver, 500);
    ck_assert_str_eq(driver->view->story.status, "3:00");
    const double began = driver->now;
    key(driver, '0' + game_computer_move(driver->game).number);
    pass_seconds(driver, 60.5);
    ck_assert_str_eq(driver->view->story.status, "1:59");
    pass_seconds(driver, began + RUSH_SECONDS - 0.1 - driver->now);
    ck_assert(is_rushing(driver));
    pass_seconds(driver, 0.2);
    ck_assert(driver->play == NULL && is_on_page(driver, "Rush"));
    ck_assert(rush_latest(&driver->app.profile)->solved == 0 &&
              rush_latest(&driver->app.profile)->mistakes == 0);
    ASSERT_HAS(driver->view->menu.intro, " 0"); /* the score, which an unplayed rush has not */
    stop(driver);
}
END_TEST

START_TEST(a_verdict_is_shown_for_a_moment_unless_enter_goes_on) {
    Driver *driver = start_rush(3);
    solve(driver);
    pass_seconds(driver, 0.5);
    ck_assert(driver->games_begun == 1 && offers(driver, ACTION_CONFIRM));
    ASSERT_HAS(driver->view->story.subtitle, "1 solved, 0 of 3");
    pass_seconds(driver, 0.5);
    ck_assert(driver->games_begun == 2 && driver->view->play.scene.awaits_move);
    blunder(driver);
    ASSERT_HAS(driver->view->story.subtitle, "1 solved, 1 of 3");
    key(driver, PRESS_ENTER);
    ck_assert_int_eq(driver->games_begun, 3);
    ASSERT_HAS(driver->view->story.subtitle, "1 solved, 1 of 3");
    stop(driver);
}
END_TEST

START_TEST(a_rush_takes_only_moves) {
    Driver *driver = start_rush(3);
    play_best(driver, 1);
    for (int32_t action = ACTION_HINT; action <= ACTION_SAVE; action++) {
        act(driver, (Action)action);
        ck_assert(notices(driver, "only moves") && !offers(driver, (Action)action));
    }
    type_line(driver, "go 0");
    ck_assert(notices(driver, "only moves") && driver->game->ply == 2);
    for (int32_t action = ACTION_PAN_LEFT; action <= ACTION_ZOOM_OUT; action++) {
        key(driver, PRESS_ENTER);
        act(driver, (Action)action);
        ck_assert(notices(driver, "Choose a color")); /* looking changes nothing */
    }
    ck_assert_str_eq(driver->view->story.title, "Rush");
    type_line(driver, "more");
    act(driver, ACTION_MORE);
    ck_assert(driver->display.pager.title == NULL && driver->app.notice.length == 0);
    act(driver, ACTION_HELP);
    ck_assert_ptr_nonnull(driver->display.pager.title);
    act(driver, ACTION_LEAVE);
    ck_assert(offers(driver, ACTION_OWN) && offers(driver, ACTION_LEAVE));
    keys(driver, "\033y\r");
    ck_assert(driver->play == NULL && is_on_page(driver, "Rush"));
    ck_assert(!path_exists(STATE "levels"));
    stop(driver);
}
END_TEST

START_TEST(three_mistakes_end_a_rush_and_are_offered_again) {
    Driver *driver = start_rush(7);
    const char *names[5];
    for (int32_t played = 0; played < COUNT_OF(names); played++) {
        names[played] = phrase("%s", driver->play->round->level.name);
        (played < 2 ? solve : blunder)(driver);
        pass_seconds(driver, 1);
    }
    ck_assert(is_on_page(driver, "Rush") && driver->menu->count == 1 + RUSH_MISTAKES);
    ASSERT_HAS(driver->view->menu.intro, "Three mistakes. You solved 2.");
    ASSERT_SHOWS(driver, "This rush");
    ck_assert_int_eq(progress_best_score(&driver->app.profile.progress, true, INT32_MAX).solved, 2);
    ck_assert_int_eq(driver->app.profile.progress.achieved[ACHIEVED_PUZZLE].count, 0);
    choose_nth(driver, 2);
    ck_assert_str_eq(driver->play->round->level.name, names[3]);
    ck_assert(!is_rushing(driver) && offers(driver, ACTION_HINT));
    stop(driver);
}
END_TEST

START_TEST(a_prompt_and_a_refusal_end_with_their_game) {
    Driver *driver = start_rush(3);
    play_best(driver, 1);
    keys(driver, ":try");
    pass_seconds(driver, RUSH_SECONDS + 1);
    ck_assert(driver->play == NULL && driver->view->prompt == NULL);
    choose(driver, "Start");
    solve(driver);
    keys(driver, ":12");
    pass_seconds(driver, 1);
    ck_assert(driver->games_begun == 3 && driver->view->prompt == NULL);
    key(driver, ':');
    ck_assert_int_eq(driver->app.prompt.typed.length, 0);
    key(driver, PRESS_ESCAPE);

    control_click(&driver->app, (Click){CLICK_SQUARE, .square = {99, 99}});
    ASSERT_HAS(text_string(&driver->app.notice), "Not allowed");
    pass_seconds(driver, RUSH_SECONDS);
    ck_assert(driver->play == NULL && driver->view->story.paragraph_count == 0);
    stop(driver);
}
END_TEST

/* As another copy would read it from the disk at this moment. */
static RushScore saved_best(bool timed, int32_t below) {
    Driver *other = start_menu();
    const RushScore best = progress_best_score(&other->app.profile.progress, timed, below);
    stop(other);
    return best;
}

START_TEST(the_score_is_saved_with_each_puzzle_as_one_result) {
    Driver *driver = start_rush(3);
    for (int32_t solved = 1; solved <= 3; solved++) {
        solve(driver);
        ck_assert_int_eq(saved_best(true, INT32_MAX).solved, solved);
        key(driver, PRESS_ENTER);
    }
    ck_assert_int_eq(saved_best(true, 3).solved, 0);
    ck_assert_str_eq(day_name(saved_best(true, 4).day),
                     day_name(rush_latest(&driver->app.profile)->day));
    ck_assert_int_le(clock_today() - rush_latest(&driver->app.profile)->day, 1);
    keys(driver, "\033y\r");
    choose(driver, "Start");
    solve(driver);
    ck_assert(saved_best(true, 3).solved == 1 && saved_best(false, INT32_MAX).solved == 0);
    stop(driver);
}
END_TEST

START_TEST(one_esc_only_asks_whether_to_end_a_rush) {
    Driver *driver = start_rush(1);
    play_best(driver, 1);
    keys(driver, "\033");
    ASSERT_SHOWS(driver, "End the rush? (y/n)");
    keys(driver, "\033");
    ck_assert(is_rushing(driver) && !driver->app.prompt.open);
    keys(driver, "\033n\r");
    ck_assert(is_rushing(driver));
    solve(driver);
    const int32_t puzzle = driver->games_begun;
    keys(driver, "\033");
    pass_seconds(driver, 2);
    ck_assert(driver->games_begun > puzzle && driver->app.prompt.open);
    keys(driver, "y\r");
    ck_assert(driver->play == NULL);
    stop(driver);

    driver = start_rush(1);
    play_best(driver, 1);
    keys(driver, "\033");
    pass_seconds(driver, 200);
    ck_assert(driver->play == NULL && !driver->app.prompt.open);
    stop(driver);
}
END_TEST

TEST_GROUP(rush_play, the_clock_starts_with_the_first_move_and_ends_the_rush,
           a_verdict_is_shown_for_a_moment_unless_enter_goes_on, a_rush_takes_only_moves,
           three_mistakes_end_a_rush_and_are_offered_again,
           a_prompt_and_a_refusal_end_with_their_game,
           the_score_is_saved_with_each_puzzle_as_one_result,
           one_esc_only_asks_whether_to_end_a_rush)
