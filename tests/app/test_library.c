/* The pages of the player's own games. */
#include "app/driver.h"

#include <stdio.h>

START_TEST(the_library_has_unfinished_games_first_and_the_newest_on_top) {
    static const struct {
        const char *name, *record, *label;
        Style style;
    } games[] = {
        {"unfinished/2026-01-05-101500-1", STORED("7", ""), "2026-01-05 10:15:00  7×7",
         STYLE_QUIET},
        {"unfinished/2026-01-01-090000-1", STORED("6", ""), "2026-01-01 09:00:00  6×6",
         STYLE_QUIET},
        {"library/mine", "parity record 1\ngame kings\nstart 0 0 2 0\n", "mine.parity  kings",
         STYLE_QUIET},
        {"library/2026-01-09-000000-1", "nonsense", "2026-01-09 00:00:00", STYLE_QUIET},
        {"library/2026-01-04-000000-1", STORED("2", "rung 3\nban 1 put 2 1 1 ban 1 put 2 1 2\n"),
         "2026-01-04 00:00:00  rung 3", STYLE_GOOD},
        {"library/2026-01-03-000000-1", STORED("2", "row 12\nrow 2.\nban 2 put 1 2 2\n"),
         "2026-01-03 00:00:00  2×2", STYLE_BAD},
        {"library/2026-01-02-me", STORED("2", ""), "2026-01-02-me.parit  2×2", STYLE_QUIET}};
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        file_put(phrase(STATE "%s.parity", games[i].name), games[i].record);
    }
    Driver *driver = start_menu();
    choose(driver, "Progress and library");
    choose(driver, "Library");
    const WordedEntry *items = driver->view->menu.items;
    ck_assert_int_eq(driver->menu->count, COUNT_OF(games));
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        ck_assert_msg(strstr(items[i].label, games[i].label) == items[i].label, "%s",
                      items[i].label);
        ck_assert_int_eq(items[i].style, games[i].style);
        ck_assert((strcmp(items[i].value, "unfinished") == 0) == (i < 2));
    }
    ASSERT_HAS(items[3].detail, ".parity:1: ");
    ASSERT_HAS(items[4].value, "Alice");
    ASSERT_HAS(items[4].detail, "rung 3");
    choose_nth(driver, 1);
    ck_assert_int_eq(driver->view->menu.picture.game->geometry.rows, 6);
    choose(driver, "Resume");
    ck_assert(driver->game->geometry.rows == 6 && driver->view->play.scene.awaits_move);
    act(driver, ACTION_LEAVE);
    ck_assert(is_on_page(driver, "Library"));
    stop(driver);
}
END_TEST

START_TEST(a_stored_game_is_replayed_exported_and_deleted) {
    static const char record[] =
        STORED("2", "seed 0\nban 1\nput 2 1 1\nban 1\nput 2 1 2\nresult alice\n");
    file_put(STATE "library/a.parity", record);
    Driver *driver = start_menu();
    const MenuView *shown = &driver->view->menu;
    choose(driver, "Progress and library");
    choose(driver, "Library");
    keys(driver, "\r\r");
    ck_assert(driver->view->play.spectating && driver->game->ply == 0);
    keys(driver, "\033\r");
    ASSERT_HAS(shown->intro, "2×2");
    for (int32_t times = 0; times < 2; times++) {
        choose(driver, "Export");
        type_line(driver, "~/my game");
        ck_assert(notices(driver, times == 0 ? "Exported" : "Not exported"));
    }
    ck_assert_str_eq(file_get("my game"), record);
    static const char *const refusals[] = {"\033", "\r", "n\r", "1\r", "2\r", "3\r"};
    for (int32_t i = 0; i < COUNT_OF(refusals); i++) {
        choose(driver, "Delete");
        ASSERT_SHOWS(driver, "Delete it for good?");
        keys(driver, refusals[i]);
        ck_assert(path_exists(STATE "library/a.parity") && shown->picture.game != NULL);
    }
    choose(driver, "Delete");
    type_line(driver, "y");
    ck_assert(notices(driver, "deleted") && shown->count == 0 && !shown->pictured);
    ck_assert(!path_exists(STATE "library/a.parity") && !offers(driver, ACTION_CONFIRM));
    keys(driver, "\rj\033");
    ck_assert(is_on_page(driver, "Progress and library"));
    stop(driver);
}
END_TEST

START_TEST(a_stored_game_that_has_gone_is_not_exported_in_silence) {
    file_put(STATE "library/a.parity", STORED("2", ""));
    Driver *driver = start_menu();
    choose(driver, "Progress and library");
    choose(driver, "Library");
    choose_nth(driver, 0);
    choose(driver, "Export");
    ck_assert_int_eq(remove(STATE "library/a.parity"), 0);
    type_line(driver, "copy");
    ck_assert(notices(driver, "a.parity") && !path_exists("copy"));
    stop(driver);
}
END_TEST

START_TEST(a_game_gets_a_name_and_keeps_every_other_line) {
    static const char moves[] = "# mine\r\nban 1\r\nput 2 1 1\r\nban 2\r\nat 2\r\nput 3";
    static const char path[] = STATE "unfinished/2026-01-05-101501-1.parity";
    file_put(path,
             phrase("parity record 1\ngame coloring\n TITLE Old\ntitle words\nsize 3\n%s", moves));
    file_put(STATE "unfinished/2026-01-05-101500-1.parity", STORED("3", ""));
    Driver *driver = start_menu();
    follow(driver, "Progress and library/Library/2026-01-05 10:15:01/Name it");
    ck_assert_str_eq(text_string(&driver->app.prompt.typed), "Old words");
    type_line(driver, "Почти %s");
    ck_assert(is_on_page(driver, "Library"));
    ck_assert_str_eq(driver->view->menu.items[0].label, "2026-01-05 10:15:01  3×3      Почти %s");
    ASSERT_HAS(driver->view->menu.items[0].detail, "Почти %s. 3-Coloring");
    ASSERT_HAS(driver->view->menu.items[1].label, "10:15:00  3×3      Alice vs");
    ck_assert_str_eq(file_get(path),
                     phrase("parity record 1\ngame coloring\ntitle Почти %%s\nsize 3\n%s", moves));

    follow(driver, "2026-01-05 10:15:01/Resume");
    ASSERT_SHOWS(driver, "Почти %s");
    Driver *other = start_menu();
    follow(other, "Progress and library/Library/2026-01-05 10:15:01/Name it");
    type_line(other, "Theirs");
    ck_assert(notices(other, "another parity is playing"));
    stop(driver);
    choose(other, "Name it");
    type_line(other, "");
    ck_assert_ptr_null(strstr(file_get(path), "title"));

    follow(other, "2026-01-05 10:15:01/Name it");
    ck_assert_int_eq(remove(path), 0);
    type_line(other, "Gone");
    ck_assert(notices(other, "No such file") && !path_exists(path));
    stop(other);
}
END_TEST

TEST_GROUP(library, a_game_gets_a_name_and_keeps_every_other_line,
           the_library_has_unfinished_games_first_and_the_newest_on_top,
           a_stored_game_is_replayed_exported_and_deleted,
           a_stored_game_that_has_gone_is_not_exported_in_silence)
