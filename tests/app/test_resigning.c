/* Giving a game up, outside a match. */
#include "app/driver.h"

#include <stdio.h>

#define SLIPPED "game coloring\nsize 3\nplayer bob greedy\nban 3 put 1 1 1 ban 3 put 2 1 3"

static void resign(Driver *driver) {
    keys(driver, "/y\r");
}

START_TEST(a_resigned_game_goes_to_the_library_with_its_moves) {
    Driver *driver = start_record(SLIPPED);
    keys(driver, "/n\r");
    ck_assert(play_awaits_move(driver->play) && records_on(driver, SHELF_UNFINISHED) == 1);
    resign(driver);
    ASSERT_SHOWS(driver, "Alice has resigned.");
    ck_assert(!play_awaits_move(driver->play) && !offers(driver, ACTION_RESIGN));
    ck_assert(records_on(driver, SHELF_UNFINISHED) == 0 && !says(driver, "resigned here"));
    ASSERT_HAS(file_get(only_record("library").text),
               "put 2 1 3\nnote The game was resigned here.");
    keys(driver, "/");
    ck_assert(notices(driver, "The game is over."));
    keys(driver, "\r");
    ck_assert(driver->game->count == 0 && play_awaits_move(driver->play));
    stop(driver);
    driver = start_menu();
    ASSERT_LACKS(driver, "Continue");
    follow(driver, "Progress/Library");
    ck_assert_str_eq(selected_item(driver)->value, "resigned");
    stop(driver);
}
END_TEST

/* Each verdict is plain from the rules: a cell that only 3 fits, an odd or an even gap, a flag. */
START_TEST(it_says_what_best_play_would_have_brought) {
    static const char *const cases[][3] = {
        {SLIPPED, "Alice has", "Alice would have won."},
        {"game kings\nstart 0 0 6 0\nplayer black perfect", "White has", "Black wins from here."},
        {"game kings\nstart 0 0 7 0\nplayer black perfect\nwhite 0 1\nblack 6 1", "White has",
         "Your move 1, "},
        {"game kings\nstart 0 0 6 0\nwhite right", "Black has", "Black would have won."},
        {"game maze\nrow W.#*#o#.B\nplayer black perfect", "White has",
         "would have held the draw."}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        sandbox_enter();
        Driver *driver = start_record(cases[i][0]);
        resign(driver);
        ck_assert_msg(says(driver, cases[i][1]) && says(driver, cases[i][2]), "%s",
                      screen_text(driver));
        ck_assert(!offers(driver, ACTION_FORWARD) && driver->view->pause < 0);
        ck_assert_int_eq(records_on(driver, SHELF_LIBRARY), driver->game->count > 0);
        ck_assert_int_eq(records_on(driver, SHELF_UNFINISHED), 0);
        stop(driver);
    }
}
END_TEST

START_TEST(undo_takes_it_back_and_what_follows_is_a_new_game) {
    Driver *driver = start_record(SLIPPED);
    resign(driver);
    const Path resigned = only_record("library");
    const char *kept = file_get(resigned.text);
    act(driver, ACTION_UNDO);
    ck_assert(play_awaits_move(driver->play) && driver->game->ply == 2);
    type_line(driver, "1");
    ck_assert_str_eq(file_get(resigned.text), kept);
    const char *fresh = file_get(only_record("unfinished").text);
    ck_assert(strstr(fresh, "ban 1") != NULL && strstr(fresh, "resigned") == NULL);
    stop(driver);
}
END_TEST

START_TEST(a_finished_game_is_kept_when_an_earlier_position_of_it_is_resigned) {
    static const Action ways_back[] = {ACTION_FIRST, ACTION_UNDO};
    for (int32_t i = 0; i < COUNT_OF(ways_back); i++) {
        sandbox_enter();
        Driver *driver = start_record(SLIPPED);
        solve(driver);
        const Path won = only_record("library");
        const char *kept = file_get(won.text);
        act(driver, ways_back[i]);
        resign(driver);
        ck_assert_str_eq(file_get(won.text), kept);
        ck_assert_int_eq(records_on(driver, SHELF_LIBRARY), 1 + i); /* none without a move */
        ck_assert_int_eq(records_on(driver, SHELF_UNFINISHED), 0);
        stop(driver);
    }
}
END_TEST

START_TEST(a_note_on_the_last_position_is_kept_before_the_resignation) {
    Driver *driver = start_record(SLIPPED "\nnote Try 2 next.");
    resign(driver);
    stop(driver);
    ASSERT_HAS(file_get(only_record("library").text),
               "\nnote Try 2 next. The game was resigned here.\n");
    driver = start_menu();
    follow(driver, "Progress/Library");
    ck_assert_str_eq(selected_item(driver)->value, "resigned");
    stop(driver);
}
END_TEST

START_TEST(a_save_that_is_tried_again_still_tells_of_the_resignation) {
    file_put(STATE "unfinished", "in the way\n");
    Driver *driver = start_level("bob-2");
    type_line(driver, "1");
    resign(driver);
    ck_assert_int_ne(driver->play->round->save.failure, 0);
    ck_assert_int_eq(remove(STATE "unfinished"), 0);
    stop(driver);
    ASSERT_HAS(file_get(only_record("library").text), "\nnote The game was resigned here.\n");
}
END_TEST

START_TEST(a_bob_can_be_given_up_for_no_star_but_a_puzzle_or_a_replay_cannot) {
    Driver *driver = start_level("bob-2");
    type_line(driver, "1");
    resign(driver);
    ck_assert(says(driver, "Alice would have won.") && !driver->play->round->credited);
    keys(driver, "r");
    ck_assert(driver->game->count == 0 && play_awaits_move(driver->play));
    stop(driver);
    driver = start_level("pillars");
    keys(driver, "/");
    ck_assert(notices(driver, "A puzzle waits for you") && !driver->app.prompt.open);
    stop(driver);
    driver = start_replay("odd-gap");
    keys(driver, "/");
    ck_assert(notices(driver, "You are watching") && !driver->app.prompt.open);
    stop(driver);
}
END_TEST

TEST_GROUP(resigning, a_resigned_game_goes_to_the_library_with_its_moves,
           it_says_what_best_play_would_have_brought,
           undo_takes_it_back_and_what_follows_is_a_new_game,
           a_finished_game_is_kept_when_an_earlier_position_of_it_is_resigned,
           a_note_on_the_last_position_is_kept_before_the_resignation,
           a_save_that_is_tried_again_still_tells_of_the_resignation,
           a_bob_can_be_given_up_for_no_star_but_a_puzzle_or_a_replay_cannot)
