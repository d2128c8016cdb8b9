/* The pages that show what the player has won: the campaign, rush and progress. */
#include "app/driver.h"

#include "base/clock.h"

#include <stdlib.h>

START_TEST(the_next_level_follows_the_last_win_and_then_the_fewest_stars) {
    static const struct {
        const char *lines;
        int32_t next;
    } cases[] = {{"", 0},
                 {"lesson b\n", 2},
                 {"lesson c\nlesson a\n", 1},
                 {"fastest lesson a\nlesson b\nhinted lesson c\n", 2},
                 {"fastest lesson a\nlesson b\nlesson c\n", 1},
                 {"fastest lesson a\nfastest lesson b\nfastest lesson c\n", 0}};
    setenv("PARITY_DATA_DIR", "data", 1);
    for (int32_t i = 0; i < 3; i++) {
        file_put(phrase("data/lessons/%d-%c.parity", i, 'a' + i),
                 STORED("2", "player alice human\n"));
    }
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        file_put(STATE "progress", phrase("parity progress 2\n%s", cases[i].lines));
        Driver *driver = start_menu();
        choose(driver, "Campaign");
        ck_assert(driver->menu->count == 2 &&
                  is_selected(driver, phrase("Next: %c", 'a' + cases[i].next)));
        choose_nth(driver, 1);
        ck_assert(driver->menu->count == 3 && driver->view->menu.selected == cases[i].next);
        stop(driver);
    }
}
END_TEST

START_TEST(left_and_right_cross_between_the_columns_of_chapters) {
    Driver *driver = start_menu();
    choose(driver, "Campaign");
    const MenuView *shown = &driver->view->menu;
    for (int32_t left = 1; left + shown->count / 2 < shown->count; left++) {
        select_nth(driver, left);
        const Square from = place_of(driver, "▸");
        act(driver, ACTION_RIGHT);
        const Square to = place_of(driver, "▸");
        ck_assert(to.x > from.x && to.y == from.y);
        act(driver, ACTION_LEFT);
        ck_assert_int_eq(shown->selected, left);
    }
    stop(driver);
}
END_TEST

START_TEST(progress_and_rush_add_up_what_was_won) {
    file_put(
        STATE "progress",
        phrase(
            "parity progress 3\nfastest rung 3\nhinted lesson cone\nlesson ruins\npuzzle trap-1-1\n"
            "daily %s\nrush 4 2026-01-02\ncount 9 scored 2026-01-03 1\nrush 2 2026-01-04\n"
            "rush 1 2026-01-05\nrush 30 2026-01-06 untimed\n",
            day_name(clock_today())));
    Driver *driver = start_menu();
    const MenuView *shown = &driver->view->menu;
    choose(driver, "Progress and library");
    static const char *const statistics[] = {"★ 6 of 273", "1 day", "9 solved", "1 solved",
                                             "none yet"};
    ck_assert(shown->statistic_count == COUNT_OF(statistics));
    for (int32_t i = 0; i < COUNT_OF(statistics); i++) {
        ck_assert_str_eq(shown->statistics[i].value, statistics[i]);
    }
    act(driver, ACTION_LEAVE);
    choose(driver, "Training");
    choose(driver, "Rush");
    ck_assert(shown->gauge_count == 3 && shown->gauges[2].amount == 2 &&
              shown->gauges[2].most == 9);
    ck_assert_str_eq(shown->gauges[1].label, "2026-01-02");
    ck_assert_str_eq(shown->statistics[1].value, "3:00");
    ASSERT_HAS(selected_item(driver)->detail,
               " 9 on 2026-01-03, 4 on 2026-01-02, 2 on 2026-01-04.");
    act(driver, ACTION_CONFIRM);
    solve(driver);
    keys(driver, "\033y\r");
    ck_assert_str_eq(shown->statistics[1].value, "1 solved");
    ASSERT_HAS(shown->intro, "over. You solved 1");
    ASSERT_HAS(shown->intro, "\nparity rush --seed 1\nRush: 1 solved, 0 of 3 mistakes");
    keys(driver, "\033\033");
    choose(driver, "Campaign");
    ck_assert(shown->two_columns && shown->gauge_count == 1 && shown->gauges[0].amount == 6);
    select_entry(driver, "3-Coloring: The ladder");
    ck_assert(strcmp(selected_item(driver)->value, "★○") == 0 &&
              selected_item(driver)->style == STYLE_STAR);
    keys(driver, "h");
    ck_assert_int_eq(shown->selected, 2);
    keys(driver, "ll");
    ck_assert(shown->selected == 2 + shown->count / 2 &&
              selected_item(driver)->style == STYLE_QUIET);
    keys(driver, "h\r");
    ck_assert(shown->gauges[0].amount == 3 && shown->gauges[0].most == 6);
    stop(driver);
}
END_TEST

START_TEST(no_star_of_a_level_beside_the_path_is_lost) {
    file_put(STATE "progress", "parity progress 2\nfastest rung 1\nlesson regions\n");
    Driver *driver = start_menu();
    ck_assert_int_eq(driver->app.profile.campaign.levels.count,
                     0); /* the first frame has not waited */
    think(driver);
    ASSERT_SHOWS(driver, "5 of 279 stars");
    choose(driver, "Campaign");
    ck_assert(is_selected(driver, "Next: Rules"));
    choose(driver, "Extras");
    ck_assert(driver->menu->count == 34 && driver->view->menu.gauges[0].most == 34 * STARS);
    ASSERT_SHOWS(driver, "★★☆");
    ASSERT_SHOWS(driver, "★★★");
    stop(driver);
}
END_TEST

START_TEST(damaged_progress_is_told_until_the_next_key) {
    file_put(STATE "progress", "parity progress 1\nrung 1\nmedal\n");
    Driver *driver = start_level("catch-a-slip");
    ck_assert(says(driver, "progress:3: "));
    keys(driver, "22");
    ck_assert(!says(driver, "progress"));
    act(driver, ACTION_OWN + 1);
    ck_assert(says(driver, "progress.damaged-1"));
    act(driver, ACTION_CONFIRM);
    ck_assert(!says(driver, "progress"));
    stop(driver);
}
END_TEST

TEST_GROUP(progress_pages, no_star_of_a_level_beside_the_path_is_lost,
           the_next_level_follows_the_last_win_and_then_the_fewest_stars,
           left_and_right_cross_between_the_columns_of_chapters,
           progress_and_rush_add_up_what_was_won, damaged_progress_is_told_until_the_next_key)
