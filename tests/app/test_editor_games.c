/* Between the editor and a game: trying a level out, copying one, and opening a code. */
#include "app/editor_driver.h"

#include "games/maze/maze.h"

START_TEST(a_level_is_tried_out_for_no_stars_and_comes_back) {
    Driver *driver = start_drawn(SUNDIAL);
    paint_at(driver, (Square){1, 3}, '1');
    const BoardDrawing before = *drawn(driver);
    act(driver, ACTION_CONFIRM);
    ck_assert(driver->play != NULL);
    ASSERT_SHOWS(driver, "You are White, and can win");
    for (const char *pressed = "sgd"; *pressed != '\0'; pressed++) {
        key(driver, *pressed);
        ck_assert(driver->play != NULL && notices(driver, "You are trying your own level."));
    }
    solve(driver);
    ck_assert_int_eq(driver->game->result, RESULT_FIRST_WINS);
    edit(driver, "\r");
    ck_assert(is_on_page(driver, "Editor") && drawings_equal(drawn(driver), &before));
    edit(driver, "o\r");
    ASSERT_SHOWS(driver, "You are Black");
    ASSERT_LACKS(driver, "can win");
    edit(driver, "\033,,");
    ASSERT_ROWS(driver, SUNDIAL);
    stop(driver);
    /* All that is noted is that the editor has shown this board. */
    ck_assert_uint_eq(strlen(file_get(STATE "progress")),
                      strlen("parity progress 6\nshown board-\n") + 16);
    ck_assert(!path_exists(STATE "levels") && !path_exists(STATE "missed") &&
              !path_exists(STATE "unfinished"));
}
END_TEST

START_TEST(a_level_is_copied_as_it_began_and_then_gives_no_stars) {
    Driver *driver = start_level("cloister");
    const BoardDrawing level = drawing_of_game(driver->game);
    play_best(driver, 1);
    keys(driver, "gn\r");
    ck_assert(driver->play != NULL && !driver->play->round->answer_known);
    edit(driver, "gy\r");
    ck_assert(is_on_page(driver, "Editor") && drawings_equal(drawn(driver), &level));
    ASSERT_SHOWS(driver, "The cloister");
    stop(driver);
    ASSERT_HAS(file_get(STATE "progress"), "shown cloister");
}
END_TEST

START_TEST(a_solved_level_and_a_free_game_are_copied_at_once) {
    Driver *driver = start_level("crypt");
    solve(driver);
    ck_assert(offers(driver, ACTION_EDIT));
    edit(driver, "g");
    ck_assert(is_on_page(driver, "Editor") && says(driver, "Triangulation"));
    stop(driver);
    driver = start_record("game chase\nrow 1..\nrow ...\nplayer bob perfect");
    edit(driver, "g");
    ASSERT_ROWS(driver, "1../...");
    stop(driver);
    driver = start_level("opposition");
    keys(driver, "g");
    ck_assert(driver->play != NULL && notices(driver, "Only a Chase board or a maze"));
    stop(driver);
}
END_TEST

START_TEST(a_code_is_sent_from_a_level_and_opened_in_the_menu_or_the_editor) {
    Driver *driver = start_level("sidestep");
    const BoardDrawing level = drawing_of_game(driver->game);
    play_best(driver, 1);
    keys(driver, "*");
    ck_assert(notices(driver, "printed when you quit") && !driver->play->round->answer_known);
    Phrase code = phrase("%s", driver->app.codes_sent.items[0]);
    Phrase title = phrase("%s", driver->view->story.title);
    stop(driver);

    driver = start_menu();
    type_line(driver, phrase("%.20s", code));
    ck_assert(driver->play == NULL && notices(driver, "cut short"));
    type_line(driver, phrase("try this: parity puzzle %s!", code));
    ASSERT_SHOWS(driver, "You are Bob");
    ck_assert_str_eq(driver->view->story.title, title);
    stop(driver);

    driver = start_editor(&maze_type, NULL);
    type_line(driver, code);
    ck_assert_str_eq(driver->view->story.subtitle, title);
    ck_assert(drawings_equal(drawn(driver), &level));
    edit(driver, "\033");
    ck_assert(!is_on_page(driver, "Editor"));
    stop(driver);
}
END_TEST

START_TEST(a_rush_lets_no_puzzle_into_the_editor) {
    Driver *driver = start_rush(1);
    keys(driver, "g");
    ck_assert(driver->play != NULL && !driver->app.prompt.open && notices(driver, "rush"));
    stop(driver);
}
END_TEST

TEST_GROUP(editor_games, a_level_is_tried_out_for_no_stars_and_comes_back,
           a_level_is_copied_as_it_began_and_then_gives_no_stars,
           a_solved_level_and_a_free_game_are_copied_at_once,
           a_code_is_sent_from_a_level_and_opened_in_the_menu_or_the_editor,
           a_rush_lets_no_puzzle_into_the_editor)
