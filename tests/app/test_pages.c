/* The pages of the menu: what they list, and where they lead. */
#include "app/driver.h"

#include "app/pages/setup.h"
#include "games/chase/chase.h"
#include "games/kings/kings.h"
#include "games/list.h"
#include "model/words.h"
#include "store/rating.h"

#include <stdlib.h>

START_TEST(the_menu_gives_new_puzzles_of_the_chosen_grade) {
    Driver *driver = start_menu();
    choose(driver, "Training");
    select_entry(driver, "Grade");
    act(driver, ACTION_LEFT);
    ck_assert_str_eq(selected_item(driver)->value, "10");
    keys(driver, "ll\r");
    choose(driver, "Maze puzzle");
    const char *first = driver->play->round->level.name;
    ASSERT_HAS(first, "maze-g3-");
    solve(driver);
    ck_assert(says(driver, "★★★") && rating_now(&driver->app.profile.progress,
                                                game_grading(driver->game)) == RATING_LEAST);
    act(driver, ACTION_CONFIRM);
    ASSERT_HAS(driver->play->round->level.name, "maze-g3-");
    ck_assert_str_ne(driver->play->round->level.name, first);
    stop(driver);
}
END_TEST

START_TEST(the_selection_wraps_pages_and_jumps) {
    static const struct {
        Key key;
        int32_t selected; /* negative from the end */
    } steps[] = {{PRESS_UP, -1},        {PRESS_DOWN, 0},       {PRESS_DOWN, 1},
                 {PRESS_PAGE_DOWN, 11}, {PRESS_PAGE_DOWN, 21}, {PRESS_PAGE_DOWN, -1},
                 {PRESS_HOME, 0},       {PRESS_PAGE_UP, 0},    {PRESS_END, -1},
                 {PRESS_PAGE_UP, -11},  {PRESS_LEFT, -11}};
    for (int32_t i = 0; i < 24; i++) {
        file_put(phrase("tour/%d", i),
                 phrase("parity record 1\ngame maze\ntitle Level %d\nrow W*#B\n", i));
    }
    Driver *driver = start_level("tour");
    const MenuView *shown = &driver->view->menu;
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        key(driver, steps[i].key);
        ck_assert_int_eq(shown->selected, (shown->count + steps[i].selected) % shown->count);
        ASSERT_HAS(screen_text(driver), phrase("▸ %.20s", selected_item(driver)->label));
    }
    type_line(driver, "99");
    ck_assert(notices(driver, "did not work") && driver->play == NULL);
    Phrase second = phrase("%s", shown->items[1].label);
    type_line(driver, "2");
    ck_assert_str_eq(driver->view->story.title, second);
    act(driver, ACTION_LEAVE);
    ck_assert(is_on_page(driver, "Tour"));
    key(driver, ' ');
    ck_assert(driver->play != NULL);
    stop(driver);
}
END_TEST

START_TEST(each_page_leads_back_to_the_one_that_lists_it) {
    static const char *const paths[][2] = {{"Training and puzzles", "Rush"},
                                           {"Progress and library", "Library"},
                                           {"Campaign", "Chase: Fork"}};
    Driver *driver = start_menu();
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        const Story *story = &driver->view->story;
        choose(driver, paths[i][0]);
        choose(driver, paths[i][1]);
        ck_assert_str_eq(i == 2 ? story->subtitle : story->title, paths[i][1]);
        ck_assert(!driver->view->menu.has_banner);
        act(driver, ACTION_LEAVE);
        ck_assert(is_on_page(driver, paths[i][0]) && *story->subtitle == '\0');
        act(driver, ACTION_LEAVE);
        ck_assert(driver->view->menu.has_banner && is_selected(driver, paths[i][0]));
    }
    stop(driver);
}
END_TEST

START_TEST(the_first_page_has_eight_entries_besides_continue) {
    static const char *const order[] = {"Continue",
                                        "Play 3-Coloring as Alice",
                                        "Watch or play Two Kings",
                                        "Play a match",
                                        "Campaign",
                                        "Training and puzzles",
                                        "Workshop",
                                        "Progress and library",
                                        "Settings"};
    Driver *driver = start_menu();
    ck_assert(driver->view->menu.intro_stands_out && driver->view->menu.intro_matters);
    ck_assert_int_eq(driver->menu->count, COUNT_OF(order) - 1);
    choose(driver, "Watch or play");
    choose(driver, "You play");
    choose(driver, "Start");
    play_best(driver, 1);
    keys(driver, "\033\033");
    ck_assert(!driver->view->menu.intro_stands_out && !driver->view->menu.intro_matters);
    ck_assert(driver->menu->count == COUNT_OF(order) && driver->view->menu.selected == 0);
    for (int32_t i = 0; i < COUNT_OF(order); i++) {
        ck_assert_str_eq(driver->view->menu.items[i].label, order[i]);
    }
    ASSERT_HAS(selected_item(driver)->detail, kings_type.title);
    ck_assert_int_eq(driver->view->menu.picture.game->ply, 2);
    act(driver, ACTION_CONFIRM);
    ck_assert(driver->game->setup.type == &kings_type && driver->game->ply == 2);
    stop(driver);
}
END_TEST

START_TEST(a_generated_start_is_won_by_the_side_that_is_taken) {
    Driver *driver = start_menu();
    for (int32_t game = 0; game < all_games.count; game++) {
        const GameType *type = all_games.types[game];
        for (Side side = SIDE_FIRST; side <= SIDE_SECOND && type->grading != NULL; side++) {
            Setup setup = setup_default(type);
            setup_seat(&setup, role_of(side));
            setup_begin_game(&driver->app, &setup, (Start){0});
            redraw(driver);
            for (int32_t round = 0; round < 3; round++) {
                const char *start = start_lines(&driver->game->start);
                ck_assert(setup_role(&driver->game->setup) == role_of(side));
                ck_assert_int_eq(oracle_leader(driver->game), side);
                solve(driver);
                ck_assert(paragraph(driver, STYLE_WON) != NULL && offers(driver, ACTION_RETRY));
                act(driver, round == 0 ? ACTION_RETRY : ACTION_CONFIRM);
                ck_assert((strcmp(start, start_lines(&driver->game->start)) == 0) == (round == 0));
            }
            act(driver, ACTION_LEAVE);
        }
    }
    stop(driver);
}
END_TEST

static void assert_setting(Driver *driver, const char *label, const char *pressed,
                           const char *value) {
    select_entry(driver, label);
    keys(driver, pressed);
    ASSERT_HAS(selected_item(driver)->value, value);
}

START_TEST(the_settings_make_the_game_and_its_picture) {
    Driver *driver = start_menu();
    const MenuView *shown = &driver->view->menu;
    follow(driver, "Play 3-Coloring/Set up");
    ck_assert(shown->count == 4 && shown->selected == 0 && !selected_item(driver)->adjustable);
    assert_setting(driver, "Size", "hhhhh", "2×2");
    ck_assert(selected_item(driver)->adjustable && shown->picture.game->geometry.rows == 2);
    assert_setting(driver, "Size", "\r1001\r", "2×2");
    ck_assert(notices(driver, "did not work"));
    assert_setting(driver, "Size", "\r 12\r", "12×12");
    ck_assert_int_eq(shown->picture.game->geometry.rows, 12);
    ASSERT_HAS(shown->caption, "12×12");
    assert_setting(driver, "Computer's Bob", "h", "Greedy");
    assert_setting(driver, "You play", "ll", "Both");
    assert_setting(driver, "You play", "l", "watch");
    assert_setting(driver, "Computer's Alice", "l", "Random");
    choose(driver, "Start");
    ck_assert_str_eq(driver->view->story.subtitle, "Random Alice vs Greedy Bob");
    ck_assert(driver->game->geometry.rows == 12 && driver->view->play.running);
    keys(driver, "\033\033\033");
    choose(driver, "Watch or play");
    ck_assert(shown->count == 4 + 9 && shown->selected == 0);
    ck_assert_str_eq(driver->view->story.title, kings_type.title);
    assert_setting(driver, "Position", "h", "billion");
    assert_setting(driver, "Position", "\r\r\r", "odd gap");
    choose(driver, "Place the kings");
    type_line(driver, "(1,2) (3,4)");
    key(driver, PRESS_ESCAPE);
    assert_setting(driver, "Position", "", "own");
    assert_setting(driver, "Place the kings", "", "(1,2) (3,4)");
    assert_setting(driver, "Place the kings", "\r:0 0 2 1\r\033", "");
    assert_setting(driver, "Position", "", "diagonal");
    stop(driver);
}
END_TEST

static void assert_pictured_as_it_opens(Driver *driver, const char *label) {
    select_entry(driver, label);
    const Scene *picture = &driver->view->menu.picture;
    ck_assert(picture->game != NULL && !picture->analysis && picture->hint_step == HINT_NONE);
    const char *start = start_lines(&picture->game->start);
    const int32_t ply = picture->game->ply;
    for (int32_t depth = 0; depth < 2 && driver->play == NULL; depth++) {
        key(driver, PRESS_ENTER);
    }
    ck_assert(driver->play != NULL && driver->game->ply == ply);
    ck_assert_str_eq(start_lines(&driver->game->start), start);
    act(driver, ACTION_LEAVE);
}

START_TEST(an_entry_is_pictured_by_the_board_that_it_opens) {
    file_put(STATE "progress",
             "parity progress 2\nlesson conflicts\nlesson twin-tiles\npuzzle trap-1-1\n");
    Driver *driver = start_menu();
    for (int32_t game = 0; game < all_games.count; game++) {
        const GameType *type = all_games.types[game];
        select_entry(driver, type->menu_label != NULL ? type->menu_label : "Play a match");
        const Game *pictured = driver->view->menu.picture.game;
        ck_assert(pictured->setup.type == (type->menu_label != NULL ? type : &chase_type) &&
                  !game_over(pictured));
        ck_assert((pictured->ply == 0) == (type->grading != NULL));
    }
    key(driver, PRESS_ESCAPE);
    assert_pictured_as_it_opens(driver, "Campaign");
    select_entry(driver, "3-Coloring: First conflicts");
    ASSERT_HAS(driver->view->menu.caption, "Next: ");
    assert_pictured_as_it_opens(driver, "3-Coloring: First conflicts");
    ck_assert_int_eq(driver->view->menu.selected, 1);
    assert_pictured_as_it_opens(driver, driver->view->menu.items[3].label);
    keys(driver, "\033\033");
    choose(driver, "Training");
    select_entry(driver, "Chase puzzle");
    ck_assert(driver->view->menu.picture.game->setup.type == &chase_type);
    ck_assert_str_eq(driver->view->menu.caption, "A board of this kind");
    choose(driver, "By name");
    type_line(driver, "nonesuch");
    ck_assert(says(driver, "'nonesuch'") && driver->view->menu.picture.game == NULL);
    keys(driver, "\rCone\r");
    ck_assert_str_eq(driver->play->round->level.name, "cone");
    keys(driver, "\033\033");
    choose(driver, "Watch or play");
    assert_pictured_as_it_opens(driver, driver->view->menu.items[4].label);
    key(driver, PRESS_ESCAPE);
    choose(driver, "Play 3-Coloring");
    select_entry(driver, "The checkerboard");
    const Game *coloring = driver->view->menu.picture.game;
    ck_assert(coloring->ply > 0 && coloring->ply < coloring->count);
    stop(driver);
}
END_TEST

START_TEST(a_file_of_cases_is_a_page_of_games) {
    file_put("cases", "0 0 2 0\n0 0 2 1\n");
    Driver *driver = start_replay("cases");
    const WordedEntry *items = driver->view->menu.items;
    ck_assert(is_on_page(driver, "Contest cases") && driver->menu->count == 2);
    ASSERT_HAS(items[0].value, "Black");
    ASSERT_HAS(items[1].value, "White");
    choose_nth(driver, 1);
    ck_assert(driver->game->result == RESULT_FIRST_WINS && driver->game->ply == 0);
    stop(driver);
}
END_TEST

START_TEST(the_selection_stays_in_a_list_that_has_grown_shorter) {
    file_put(STATE "library/a.parity", "parity record 1\ngame coloring\nsize 2\n");
    file_put(STATE "library/b.parity", "parity record 1\ngame coloring\nsize 3\n");
    Driver *driver = start_menu();
    choose(driver, "Progress");
    choose(driver, "Library");
    act(driver, ACTION_LAST);
    act(driver, ACTION_CONFIRM);
    choose(driver, "Delete");
    type_line(driver, "y");
    ck_assert(is_on_page(driver, "Library") && driver->menu->count == 1);
    ck_assert_int_eq(driver->view->menu.selected, 0);
    stop(driver);
}
END_TEST

START_TEST(every_shipped_replay_is_found_by_its_name) {
    Strings paths = {0};
    store_list(source_store(), SHELF_SHIPPED, &paths);
    ck_assert_int_gt(paths.count, 1);
    for (int32_t i = 0; i < paths.count; i++) {
        const Path found = store_find(source_store(), SHELF_SHIPPED, store_name(paths.items[i]));
        ck_assert_str_eq(found.text, paths.items[i]);
    }
    strings_free(&paths);
}
END_TEST

START_TEST(a_newcomer_sees_the_banner_in_a_window_of_24_rows) {
    Driver *driver = start_menu();
    ck_assert_int_eq(place_of(driver, "New here?").y,
                     5); /* below the heading, a gap and its 3 rows */
    stop(driver);
}
END_TEST

START_TEST(a_frozen_puzzle_leads_to_the_first_unsolved_one_like_it) {
    file_put(STATE "progress", "parity progress 1\npuzzle repair-2-1\npuzzle repair-2-3\n");
    Driver *driver = start_level("repair-2-2");
    solve(driver);
    act(driver, ACTION_CONFIRM);
    ck_assert_str_eq(driver->play->round->level.name, "repair-2-4");
    act(driver, ACTION_SKIP);
    ck_assert_str_eq(driver->play->round->level.name, "repair-2-5");
    stop(driver);
}
END_TEST

TEST_GROUP(pages, every_shipped_replay_is_found_by_its_name,
           the_menu_gives_new_puzzles_of_the_chosen_grade, the_selection_wraps_pages_and_jumps,
           each_page_leads_back_to_the_one_that_lists_it,
           the_first_page_has_eight_entries_besides_continue,
           a_generated_start_is_won_by_the_side_that_is_taken,
           the_settings_make_the_game_and_its_picture,
           an_entry_is_pictured_by_the_board_that_it_opens, a_file_of_cases_is_a_page_of_games,
           the_selection_stays_in_a_list_that_has_grown_shorter,
           a_newcomer_sees_the_banner_in_a_window_of_24_rows,
           a_frozen_puzzle_leads_to_the_first_unsolved_one_like_it)
