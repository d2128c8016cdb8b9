/* What is saved rests on what the files hold at that moment, whoever wrote it. */
#include "app/editor_driver.h"

#include "games/chase/chase.h"
#include "store/rating.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int32_t stored_rating(void) {
    Driver *driver = start_menu();
    const int32_t rating = rating_now(&driver->app.profile.progress, chase_type.grading);
    stop(driver);
    return rating;
}

static void win_and_go_on(Driver *driver, int32_t puzzles) {
    for (; puzzles > 0; puzzles--) {
        solve(driver);
        act(driver, ACTION_CONFIRM);
    }
}

/* With a seed of its own, as a second window has. */
static Driver *start_second_training(void) {
    Driver *driver = start_menu();
    driver->app.profile.seed = 77;
    choose(driver, "Training");
    choose(driver, "Training: Chase");
    return driver;
}

START_TEST(wins_in_two_windows_add_up_to_one_grade) {
    Driver *first = start_training("Chase");
    Driver *second = start_second_training();
    win_and_go_on(first, 5);
    win_and_go_on(second, 1);
    ASSERT_SHOWS(second, "grade 4");
    win_and_go_on(first, 1);
    ck_assert_int_eq(stored_rating(), 100 + 7 * 50);
    stop(first);
    stop(second);
}
END_TEST

START_TEST(a_win_that_could_not_be_saved_comes_on_top_of_the_other_windows) {
    Driver *first = start_training("Chase");
    Driver *second = start_second_training();
    win_and_go_on(second, 1);
    ck_assert_int_eq(chmod(STATE "progress", 0400), 0);
    win_and_go_on(first, 2);
    ck_assert(says(first, "Cannot save progress: Permission denied"));
    ck_assert_int_eq(chmod(STATE "progress", 0600), 0);
    win_and_go_on(second, 1);
    stop(first);
    stop(second);
    ck_assert_int_eq(stored_rating(), 100 + 4 * 50);
}
END_TEST

static StarSet solve_ruins_after(const char *keys_in_second) {
    Driver *first = start_level("ruins");
    Driver *second = start_level("ruins");
    keys(second, keys_in_second);
    solve(first);
    const StarSet earned = first->play->round->earned;
    stop(first);
    stop(second);
    return earned;
}

START_TEST(an_answer_seen_in_one_window_costs_the_stars_in_the_other) {
    ck_assert_int_eq(solve_ruins_after("a"), 0);
    ASSERT_HAS(file_get(STATE "progress"), " maze ruins failed");
    sandbox_enter();
    ck_assert_int_eq(solve_ruins_after("i"), STAR_WON);
    ASSERT_HAS(file_get(STATE "progress"), " maze ruins helped");
    sandbox_enter();
    ck_assert_int_eq(solve_ruins_after("e"), ALL_THREE_STARS);
}
END_TEST

START_TEST(a_draft_is_one_editors_until_he_leaves_it) {
    Driver *first = start_editor(NULL, NULL);
    paint_at(first, (Square){1, 1}, '1');
    Driver *second = start_editor(NULL, NULL);
    ck_assert(!notices(second, "draft") && strchr(drawing_rows(drawn(second)), '#') == NULL);
    edit(second, "\033");
    choose(second, "Workshop");
    choose(second, "Untitled");
    ck_assert(notices(second, "another parity is editing this draft"));
    edit(first, "\033");
    choose(second, "Untitled");
    ck_assert_ptr_nonnull(strchr(drawing_rows(drawn(second)), '#'));
    stop(first);
    stop(second);
}
END_TEST

START_TEST(settings_that_are_changed_at_the_same_moment_are_all_kept) {
    enum { WINDOWS = 4, CHANGES = 20 };
    for (int32_t window = 0; window < WINDOWS; window++) {
        if (fork() == 0) {
            for (int32_t i = 0; i < CHANGES; i++) {
                const Setting setting = {phrase("w%d-%d", window, i), .count = 1};
                settings_file_change(SETTINGS, &setting, 0, NULL);
            }
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    for (int32_t i = 0; i < WINDOWS * CHANGES; i++) {
        ASSERT_HAS(file_get(SETTINGS), phrase("w%d-%d 0\n", i % WINDOWS, i / WINDOWS));
    }
}
END_TEST

TEST_GROUP(two_windows, wins_in_two_windows_add_up_to_one_grade,
           a_win_that_could_not_be_saved_comes_on_top_of_the_other_windows,
           an_answer_seen_in_one_window_costs_the_stars_in_the_other,
           a_draft_is_one_editors_until_he_leaves_it,
           settings_that_are_changed_at_the_same_moment_are_all_kept)
