/* The pages of the menu: what they list, and where they lead. */
#include "app/driver.h"

START_TEST(the_menu_gives_the_first_unsolved_puzzle_of_the_chosen_level) {
    file_put(STATE "progress", "parity progress 1\npuzzle repair-2-1\npuzzle repair-2-3\n");
    Driver *driver = start_menu();
    choose(driver, CHOICE_PAGE, PAGE_PUZZLES);
    select_choice(driver, CHOICE_LEVEL, 0);
    act(driver, ACTION_LEFT);
    ck_assert_int_eq(driver->menu->puzzle_level, LEVELS);
    act(driver, ACTION_RIGHT);
    act(driver, ACTION_CONFIRM);
    select_choice(driver, CHOICE_PUZZLE, 1);
    ck_assert_str_eq(selected_item(driver)->value, "repair-2-2");
    act(driver, ACTION_CONFIRM);
    ck_assert_str_eq(driver->play->level.name.text, "repair-2-2");
    solve(driver);
    act(driver, ACTION_CONFIRM);
    ck_assert_str_eq(driver->play->level.name.text, "repair-2-4");
    stop(driver);
}
END_TEST

TEST_GROUP(pages, the_menu_gives_the_first_unsolved_puzzle_of_the_chosen_level)
