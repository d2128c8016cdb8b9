/* A match of two people at one keyboard. */
#include "app/match_driver.h"

#include "app/play/game_screen.h"
#include "levels/kinds/match.h"
#include "model/words.h"
#include "support/drawings.h"

#include <stdio.h>

#define CHANGING "match of mix both 1 1 1 1\nmatch changing"
#define MAZE "game maze\nrow W....\nrow ....*\nrow B..#.\n"

static Phrase shown_rows(const Driver *driver) {
    const BoardDrawing drawing = drawing_of_game(driver->view->play.scene.game);
    return drawing_rows(&drawing);
}

START_TEST(one_change_replaces_another_and_only_the_last_is_handed_over) {
    Driver *driver = start_record(MAZE CHANGING);
    static const char *const steps[][2] = {
        {"l ", "W*.../....*/B..#."}, /* a wall would leave White no move */
        {" ", "W+.../....*/B..#."},       {" ", "W..../....*/B..#."},
        {"kkl ", "W.#../....*/B..#."},    {",", "W..../....*/B..#."},
        {"hhh ll ", "..W../....*/B..#."}, {" hh\r", "W..../....*/B..#."},
        {" l\033", "W..../....*/B..#."},  {"hjjj ll ", "W..../....*/..B#."},
        {"l ", "W..../....*/B...."}};
    ck_assert(says(driver, "Player 1 may move a king, or change one square.") &&
              says(driver, "Player 2 then judges"));
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        keys(driver, steps[i][0]);
        ck_assert_str_eq(shown_rows(driver), steps[i][1]);
        ck_assert(says(driver, "Your change: ") == (strcmp(steps[i][1], "W..../....*/B..#.") != 0));
        assert_verdict_is_kept_back(driver);
    }
    keys(driver, "ep1pe"); /* the pencil saves, but not this */
    keys(driver, "e");
    ck_assert_str_eq(shown_rows(driver), "W..../....*/B....");
    keys(driver, "e");
    ASSERT_HAS(file_get(only_record("unfinished").text), "row B..#.\n");
    keys(driver, "\r");
    ck_assert(says(driver, "Player 2: Who wins?"));
    ASSERT_HAS(file_get(only_record("unfinished").text), "row B....\n");
    stop(driver);
}
END_TEST

START_TEST(a_change_must_leave_a_game_of_the_same_sort) {
    static const char *const refused[][3] = {
        {MAZE, "white 1 2", "White cannot start there."},
        {MAZE, "white 5 2", "White cannot start there."},
        {MAZE, "black 4,1", "Black cannot start there."},
        {MAZE, "5 2", "That square cannot be changed."},
        {MAZE, "6 2", "That square cannot be changed."},
        {MAZE, "2 2 2", "did not work"},
        {"game maze\nrow W#...\nrow .#..*\nrow ...B.\n", "black 1 1", "Black cannot start there."},
        {"game maze\nrow W...*\nrow .....\nrow B..o.\n", "4 1", "That square cannot be changed."},
        {"game kings\nstart 0 0 4 0\n", "2 2", "only a king can be moved"},
        {"game kings\nstart 0 0 4 0\n", "black 1 1", "Black cannot start there."},
        {"game chase\nrow 1.\nrow ..\nnamed 2\nlast 1 1\n", "white 1 2", "Unknown command"}};
    for (int32_t i = 0; i < COUNT_OF(refused); i++) {
        Driver *driver = start_record(phrase("%s" CHANGING, refused[i][0]));
        type_line(driver, refused[i][1]);
        ck_assert_msg(notices(driver, refused[i][2]), "%s", screen_text(driver));
        ck_assert(starts_equal(&driver->view->play.scene.game->start, &driver->game->start));
        stop(driver);
    }
}
END_TEST

START_TEST(every_game_can_be_changed_by_typing_and_by_the_mouse) {
    Driver *driver = start_record("game kings\nstart 0 0 4 0\nfirst black\n" CHANGING);
    type_line(driver, "black (5,-1)");
    keys(driver, "\r");
    ck_assert_str_eq(start_lines(&driver->game->start), "start 0 0 5 -1\nfirst black\n");
    stop(driver);

    driver = start_record("game chase\nrow 1..\nrow ...\nnamed 2\nlast 1 1\n" CHANGING);
    ck_assert(says(driver, "Player 1 may change one square."));
    const Rect cell = viewport_rect_of(&driver->display.board.viewport, (Square){2, 1});
    click(driver, cell.x + cell.width / 2, cell.y + cell.height / 2);
    ck_assert(says(driver, "Your change: A 2 at 1,2.")); /* a 1 would be a conflict */
    keys(driver, "j \r");
    ck_assert_str_eq(start_lines(&driver->game->start), "row 1..\nrow .1.\nnamed 2\nlast 1 1\n");
    stop(driver);
}
END_TEST

START_TEST(the_roles_swap_and_the_engine_is_silent_until_the_end) {
    Driver *driver = start_match("mix", true, 3, 9);
    for (int32_t game = 0; game < 5; game++) {
        const int32_t chooser = 2 - game % 2;
        ck_assert(says(driver, phrase("Player %d may", 3 - chooser)));
        act(driver, ACTION_CONFIRM);
        ck_assert(says(driver, phrase("Player %d: Who wins", chooser)));
        const Result right = oracle_result(driver->game);
        answer(driver, right);
        if (right == RESULT_DRAW) {
            answer(driver, RESULT_FIRST_WINS);
        }
        ck_assert(says(driver,
                       phrase("Player %d is %s", chooser,
                              words_side(driver->game->setup.type,
                                         right == RESULT_FIRST_WINS ? SIDE_FIRST : SIDE_SECOND))));
        ck_assert_int_le(play_to_outcome(driver), 30);
        ck_assert(says(driver, "The choice decided it: with best play, "));
        ck_assert_str_eq(
            paragraph(driver, STYLE_WON),
            phrase(game < 4 ? "Player %d scores." : "Player %d wins the match!", chooser));
        act(driver, ACTION_CONFIRM);
    }
    ck_assert_str_eq(
        match_share(&driver->app.profile),
        "parity match --as both --grade 3 --seed 9\nMatch for two: 2-3, 5 of 5 judged right");
    ck_assert(match_in(driver)->terms.grades[0] == 3 && !path_exists(STATE "progress"));
    stop(driver);
}
END_TEST

START_TEST(whoever_calls_a_draw_lets_the_other_pick_and_scores_unless_he_loses) {
    for (Side taken = SIDE_FIRST; taken <= SIDE_SECOND; taken++) {
        Driver *driver = start_deal("race", true, 2, 20 * (uint64_t)taken, RESULT_FIRST_WINS);
        act(driver, ACTION_CONFIRM);
        answer(driver, RESULT_DRAW);
        const Path path = only_record("unfinished");
        stop(driver);
        driver = start_menu();
        choose(driver, "Continue");
        ck_assert(says(driver, "Player 2 says that it is a draw. Player 1, take a side"));
        ASSERT_LACKS(driver, "Draw");
        answer(driver, win_for(taken));
        ck_assert(says(driver, taken == SIDE_FIRST
                                   ? "Player 2 is Black, and needs a draw. Player 1 is White."
                                   : "Player 2 is White, and needs a draw. Player 1 is Black."));
        play_to_outcome(driver);
        ck_assert(says(driver, taken == SIDE_FIRST ? "Player 1 scores." : "Player 2 scores."));
        stop(driver);
        ck_assert_int_eq(remove(path.text), 0);
    }
}
END_TEST

START_TEST(the_last_move_that_handed_the_point_over_is_named) {
    Driver *driver =
        start_record("game kings\nstart 0 0 4 0\nmatch of kings both 1 1 1 1\nmatch playing white");
    type_line(driver, "up");
    type_line(driver, "left");
    ck_assert_int_eq(oracle_result(driver->game), RESULT_FIRST_WINS);
    type_line(driver, "down");
    ck_assert_int_eq(oracle_result(driver->game), RESULT_SECOND_WINS);
    play_to_outcome(driver);
    ck_assert(says(driver, "Player 1 scores."));
    ck_assert(says(driver, "The play decided it: with best play, Black wins this deal. White lost "
                           "the point with move 2, \"down\"."));
    stop(driver);

    driver =
        start_record("game kings\nstart 0 0 5 0\nmatch of kings both 1 1 1 1\nmatch playing black");
    keys(driver, "/");
    ASSERT_SHOWS(driver, "Resign this game as White?");
    keys(driver, "y\r");
    ck_assert(says(driver, "White resigned.") && says(driver, "Player 2 scores."));
    ck_assert(says(driver, "Resigning decided it: White could still have scored."));
    stop(driver);
}
END_TEST

/* Black keeps pace, so the kings never meet. */
START_TEST(a_chase_at_a_distance_is_not_dragged_out) {
    static const struct {
        const char *start, *white, *black, *ending;
        int32_t plies;
    } games[] = {{"-2 2 6 0", "up-right", "up-right", "slants away", 6},
                 {"0 0 8 0", "up", "up", "called the opposition", 16},
                 {"0 0 2 0", "up", "up", "called the opposition", 8},
                 {"0 0 -3 0", "up", "up", NULL, 20}};
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        Driver *driver = start_record(
            phrase("game kings\nstart %s\nmatch of kings both 1 1 1 1\nmatch playing white",
                   games[i].start));
        for (int32_t ply = 0; ply < games[i].plies; ply++) {
            ck_assert(!driver->view->play.concluded);
            type_line(driver, ply % SIDES == 0 ? games[i].white : games[i].black);
        }
        ck_assert(games[i].ending != NULL ? says(driver, games[i].ending)
                                          : !driver->view->play.concluded);
        stop(driver);
    }
}
END_TEST

START_TEST(bob_is_not_told_that_he_wins_when_nothing_fits_nor_made_to_show_it) {
    static const char game[] = "game chase\nrow 1..\nrow #2#\nnamed 2\nlast 1 1\nmatch of chase "
                               "both 1 1 1 1\nmatch playing bob";
    Driver *driver = start_record(game);
    keys(driver, "1");
    ck_assert(says(driver, "Alice wins when no color fits") && !says(driver, "You win"));
    stop(driver);
    driver = start_record(game);
    keys(driver, "3");
    ck_assert(says(driver, "With 3 banned, no color fits where Bob must play.") &&
              says(driver, "Player 1 scores."));
    stop(driver);
}
END_TEST

/* White walks up to the door, which Black holds, and then steps to and fro there. */
START_TEST(a_maze_stops_three_moves_after_the_last_that_came_nearer) {
    enum { APPROACH = 10 };
    Driver *driver =
        start_record("game maze\nrow ...........#.*\nrow W...........B*\nrow ...........#.*\n"
                     "match of maze both 1 1 1 1\nmatch playing black");
    ck_assert_int_eq(oracle_result(driver->game), RESULT_SECOND_WINS);
    for (int32_t move = 1; move <= APPROACH + 3; move++) {
        ck_assert(!driver->view->play.concluded);
        type_line(driver, move <= APPROACH ? "right" : move == APPROACH + 1 ? "up" : "down");
        if (move < APPROACH + 3) {
            type_line(driver, move % 2 == 1 ? "up" : "down");
        }
    }
    ck_assert_msg(says(driver, "White gets no nearer"), "%s", screen_text(driver));
    stop(driver);
}
END_TEST

START_TEST(a_slip_on_the_very_first_move_is_named) {
    Driver *driver =
        start_record("game kings\nstart 0 0 5 0\nmatch of kings both 1 1 1 1\nmatch playing black");
    type_line(driver, "up");
    play_to_outcome(driver);
    ck_assert(says(driver, "White lost the point with move 1, \"up\".") &&
              says(driver, "Player 2 scores."));
    stop(driver);
}
END_TEST

START_TEST(the_view_follows_the_cursor_and_each_step_has_its_keys) {
    Driver *driver = start_record("game kings\nstart 0 0 4 0\n" CHANGING);
    const int32_t board = driver->view->board_number;
    ASSERT_SHOWS(driver, "Enter no change");
    ASSERT_SHOWS(driver, "Space pick up");
    ASSERT_SHOWS(driver, "Esc menu");
    keys(driver, " kkkkkkkkkkkkkkkkkkkk");
    pass_seconds(driver, 2);
    ASSERT_SHOWS(driver, "Enter put down");
    ASSERT_SHOWS(driver, "Esc back");
    ASSERT_SHOWS(driver, " 20 "); /* on the ruler */
    keys(driver, "\r");
    ASSERT_SHOWS(driver, "Enter done");
    keys(driver, "\r");
    ck_assert_int_eq(driver->view->board_number, board); /* so the zoom stays */
    stop(driver);
}
END_TEST

TEST_GROUP(match_for_two, a_maze_stops_three_moves_after_the_last_that_came_nearer,
           a_slip_on_the_very_first_move_is_named,
           the_view_follows_the_cursor_and_each_step_has_its_keys,
           a_chase_at_a_distance_is_not_dragged_out,
           bob_is_not_told_that_he_wins_when_nothing_fits_nor_made_to_show_it,
           one_change_replaces_another_and_only_the_last_is_handed_over,
           a_change_must_leave_a_game_of_the_same_sort,
           every_game_can_be_changed_by_typing_and_by_the_mouse,
           the_roles_swap_and_the_engine_is_silent_until_the_end,
           whoever_calls_a_draw_lets_the_other_pick_and_scores_unless_he_loses,
           the_last_move_that_handed_the_point_over_is_named)
