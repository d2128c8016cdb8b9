/* Renaming, moving and deleting the player's levels in the Workshop. */
#include "app/editor_driver.h"

#include "store/pack.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define PACKS ".local/share/parity/packs/"
#define OWN PACKS "my-levels/"
#define WALK "W...*\n.....\nB....\n"
#define RECORD(title)                                                                              \
    "parity record 1\n# mine\ngame maze\ntitle " title "\nrow W...*\nrow .....\nrow B....\n"

static Driver *open_level_page(const char *path) {
    Driver *driver = start_menu();
    follow(driver, phrase("Workshop/%s", path));
    return driver;
}

static void give(Driver *driver, const char *entry, const char *typed) {
    choose(driver, entry);
    type_line(driver, typed);
}

START_TEST(renaming_changes_the_title_and_the_file_and_keeps_the_rest) {
    file_put(OWN "02-old.parity", RECORD("Old"));
    file_put(OWN "02-long-way.parity", RECORD("In the way"));
    Driver *driver = open_level_page("Old/Play it");
    solve(driver);
    act(driver, ACTION_LEAVE);
    choose(driver, "Old");
    give(driver, "Rename it", "Long way!");
    ck_assert(notices(driver, "It is now called Long way!") && !path_exists(OWN "02-old.parity"));
    ck_assert_str_eq(file_get(OWN "02-long-way-2.parity"), RECORD("Long way!"));
    ck_assert_str_eq(file_get(OWN "02-long-way.parity"), RECORD("In the way"));
    give(driver, "Rename it", "");
    give(driver, "Rename it", "Долгий путь");
    give(driver, "Rename it", "Долгий, путь");
    ck_assert_str_eq(file_get(OWN "02-Долгий-путь.parity"), RECORD("Долгий, путь"));
    give(driver, "Rename it", "?/..");
    ck_assert_str_eq(file_get(OWN "02-level.parity"), RECORD("?/.."));
    act(driver, ACTION_LEAVE);
    select_entry(driver, "?/..");
    ck_assert_str_eq(selected_item(driver)->value, "★★★");
    stop(driver);
}
END_TEST

START_TEST(a_file_that_can_have_no_title_gets_only_the_name) {
    static const char *const files[][4] = {
        {"walk.txt", "# my note\n" WALK, "Stroll", "stroll.parity"},
        {"study.pgn", "[Event \"x\"]\n[FEN \"8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1\"]\n",
         "Stroll", "stroll.pgn"},
        {"broken.txt", "what?\n", "Readme", "readme.parity"}};
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        file_put(phrase(OWN "%s", files[i][0]), files[i][1]);
        Driver *driver = open_level_page(phrase("%.4s", files[i][0]));
        give(driver, "Rename it", files[i][2]);
        Phrase path = phrase(OWN "%s", files[i][3]);
        ASSERT_HAS(file_get(path),
                   i == 0 ? "# my note\nparity record 1\ngame maze\ntitle Stroll\n" : files[i][1]);
        ck_assert(remove(path) == 0 && !path_exists(phrase(OWN "%s", files[i][0])));
        stop(driver);
    }
}
END_TEST

START_TEST(a_link_is_followed_and_a_read_only_file_is_left_alone) {
    file_put(OWN "old.parity", RECORD("Old"));
    const Path real = link_as_dotfile(OWN "old.parity");
    Driver *driver = open_level_page("Old");
    give(driver, "Rename it", "New");
    ck_assert(is_link(OWN "old.parity"));
    ck_assert_str_eq(file_get(real.text), RECORD("New"));
    chmod(real.text, 0444);
    give(driver, "Rename it", "Newer");
    ck_assert(notices(driver, "read-only"));
    ck_assert_str_eq(file_get(real.text), RECORD("New"));
    stop(driver);
}
END_TEST

START_TEST(a_level_moves_to_a_new_pack_and_back_and_replaces_nothing) {
    file_put(OWN "walk.txt", WALK);
    Driver *driver = open_level_page("walk/Move it");
    ck_assert_int_eq(driver->menu->count, 1);
    give(driver, "A new pack", "../");
    ck_assert(notices(driver, "needs a letter"));
    give(driver, "A new pack", "For Ann");
    ck_assert(is_on_page(driver, "Workshop") && notices(driver, "now in the pack For ann."));
    ck_assert(strcmp(file_get(PACKS "for-ann/walk.txt"), WALK) == 0 && !path_exists(OWN));
    file_put(OWN "walk.txt", "another");
    follow(driver, "For ann/walk/Move it/My levels");
    ck_assert_str_eq(file_get(OWN "walk.txt"), "another");
    ck_assert(strcmp(file_get(OWN "walk-2.txt"), WALK) == 0 && !path_exists(PACKS "for-ann"));
    act(driver, ACTION_LEAVE);
    ASSERT_LACKS(driver, "For ann");
    file_put(PACKS "full", "in the way");
    follow(driver, "walk-2/Move it");
    give(driver, "A new pack", "full");
    ck_assert(notices(driver, "walk-2.txt: cannot move it") && path_exists(OWN "walk-2.txt"));
    give(driver, "A new pack", "My levels");
    ck_assert(path_exists(OWN "walk-2.txt"));
    stop(driver);
}
END_TEST

START_TEST(a_draft_follows_its_level) {
    file_put(OWN "walk.txt", WALK);
    Driver *driver = open_level_page("walk/Edit it");
    paint_at(driver, (Square){5, 1}, '1');
    act(driver, ACTION_LEAVE);
    give(driver, "Rename it", "Stroll");
    choose(driver, "Move it");
    give(driver, "A new pack", "Other");
    follow(driver, "Other/Stroll/Edit it");
    ck_assert(notices(driver, "Your unsaved draft is back. To discard"));
    keys(driver, "s\r");
    ck_assert(notices(driver, "Saved as stroll.parity") && !path_exists(OWN));
    ASSERT_HAS(file_get(PACKS "other/stroll.parity"),
               "title Stroll\nrow W...*\nrow .....\nrow B...#\n");
    stop(driver);
}
END_TEST

START_TEST(a_draft_of_a_file_that_has_changed_still_asks_after_a_move) {
    file_put(OWN "walk.txt", WALK);
    Driver *driver = open_level_page("walk/Edit it");
    paint_at(driver, (Square){5, 1}, '1');
    act(driver, ACTION_LEAVE);
    file_put(OWN "walk.txt", "W..#*\n.....\nB....\n");
    choose(driver, "Move it");
    give(driver, "A new pack", "Other");
    follow(driver, "Other/walk/Edit it");
    keys(driver, "s\r");
    ck_assert(notices(driver, "has changed since you opened it"));
    stop(driver);
}
END_TEST

START_TEST(deleting_asks_and_can_be_undone_in_a_later_run) {
    file_put(PACKS "other/walk.parity", RECORD("First"));
    Driver *driver = open_level_page("Other/First");
    give(driver, "Delete it", "n");
    ck_assert(path_exists(PACKS "other/walk.parity"));
    give(driver, "Delete it", "y");
    ck_assert(notices(driver, "Deleted levels") && !path_exists(PACKS "other"));
    stop(driver);
    file_put(PACKS "other/walk.parity", RECORD("Second"));
    driver = open_level_page("Other/Second");
    give(driver, "Delete it", "y");
    stop(driver);

    driver = start_menu();
    choose(driver, "Training");
    ASSERT_LACKS(driver, "eleted");
    act(driver, ACTION_LEAVE);
    follow(driver, "Workshop/Deleted levels");
    ck_assert_int_eq(driver->menu->count, 2);
    follow(driver, "First/Deleted levels/Second");
    ck_assert(notices(driver, "now in the pack Other."));
    ck_assert_str_eq(file_get(PACKS "other/walk.parity"), RECORD("First"));
    ck_assert_str_eq(file_get(PACKS "other/walk-2.parity"), RECORD("Second"));
    ASSERT_LACKS(driver, "Deleted levels");
    stop(driver);
}
END_TEST

START_TEST(a_full_disk_loses_no_level) {
    static const char *const tries[][2] = {{"Rename it", "New"}, {"Delete it", "y"}};
    file_put(OWN "old.parity", RECORD("Old"));
    Driver *driver = open_level_page("Old");
    for (int32_t i = 0; i < COUNT_OF(tries); i++) {
        choose(driver, tries[i][0]);
        text_set(&driver->app.prompt.typed, tries[i][1]);
        fill_disk_at(20);
        key(driver, PRESS_ENTER);
        free_disk();
        ck_assert(notices(driver, "cannot move it") && !path_exists(OWN "new.parity"));
        ck_assert_str_eq(file_get(OWN "old.parity"), RECORD("Old"));
    }
    stop(driver);
}
END_TEST

START_TEST(the_draft_of_a_deleted_level_goes_to_no_other) {
    file_put(OWN "alpha.parity", RECORD("Alpha"));
    file_put(OWN "beta.parity", RECORD("Beta"));
    Driver *driver = open_level_page("Alpha/Edit it");
    paint_at(driver, (Square){5, 1}, '1');
    act(driver, ACTION_LEAVE);
    give(driver, "Delete it", "y");
    choose(driver, "Beta");
    give(driver, "Rename it", "Alpha two");
    give(driver, "Rename it", "Alpha");
    choose(driver, "Edit it");
    ASSERT_ROWS(driver, "W...*/...../B....");
    keys(driver, "\033\033");
    follow(driver, "Deleted levels/Alpha");
    ASSERT_SHOWS(driver, "and a draft");
    stop(driver);
    driver = start_editor(NULL, OWN "alpha-2.parity");
    ASSERT_ROWS(driver, "W...*/...../B...#");
    stop(driver);
}
END_TEST

START_TEST(names_that_could_mislead_do_not) {
    file_put(OWN "code.txt", file_get(SOURCE_DIR "/tests/samples/code-2-titled.txt"));
    file_put(OWN "walk.parity", RECORD("Walk"));
    file_put(PACKS "Good Friends/a", WALK);
    Driver *driver = open_level_page("Стена");
    give(driver, "Rename it", "Mine");
    ck_assert(notices(driver, "Its file is now mine.txt, but cannot take that title."));
    act(driver, ACTION_LEAVE);
    choose(driver, "Walk");
    give(driver, "Rename it", "10-4 good");
    give(driver, "Rename it", "Other");
    choose(driver, "Move it");
    give(driver, "A new pack", "good friends");
    ck_assert(path_exists(PACKS "Good Friends/other.parity"));
    stop(driver);
}
END_TEST

START_TEST(a_title_gives_a_plain_file_name_of_at_most_120_bytes) {
    ck_assert_str_eq(pack_name_for(" Zig-zag, Ann's 90 путь! "), "zig-zag-anns-90-путь");
    ck_assert_str_eq(pack_name_for(phrase("%0121d", 0)), phrase("%0120d", 0));
    ck_assert_str_eq(pack_name_for(phrase("%0119dя", 0)), phrase("%0119d", 0));
}
END_TEST

START_TEST(the_workshop_has_a_heading_for_his_levels_once_he_has_one) {
    Driver *driver = start_menu();
    choose(driver, "Workshop");
    ASSERT_LACKS(driver, "Your levels ─");
    act(driver, ACTION_LEAVE);
    file_put(OWN "walk.txt", WALK);
    choose(driver, "Workshop");
    ASSERT_SHOWS(driver, "Your levels ─");
    stop(driver);
}
END_TEST

TEST_GROUP(own_levels, a_title_gives_a_plain_file_name_of_at_most_120_bytes,
           the_workshop_has_a_heading_for_his_levels_once_he_has_one,
           the_draft_of_a_deleted_level_goes_to_no_other, names_that_could_mislead_do_not,
           renaming_changes_the_title_and_the_file_and_keeps_the_rest,
           a_file_that_can_have_no_title_gets_only_the_name,
           a_link_is_followed_and_a_read_only_file_is_left_alone,
           a_level_moves_to_a_new_pack_and_back_and_replaces_nothing, a_draft_follows_its_level,
           a_draft_of_a_file_that_has_changed_still_asks_after_a_move,
           deleting_asks_and_can_be_undone_in_a_later_run, a_full_disk_loses_no_level)
