/* A match against the computer. */
#include "app/match_driver.h"

#include "games/chase/position.h"
#include "games/list.h"
#include "games/maze/position.h"
#include "levels/kinds/match.h"
#include "model/words.h"
#include "support/chase_oracle.h"
#include "support/drawings.h"

#include <stdio.h>

static const char *const games[] = {"chase", "maze", "race", "kings"};

// NOLINTNEXTLINE(misc-no-recursion)
static bool two_colors_always_fit(const ChaseStart *grid) {
    bool fit = true;
    for (Color ban = 1; ban <= COLORS && fit && oracle_chase_empty(grid) > 0; ban++) {
        Outcomes outcomes;
        oracle_chase_moves(grid, ban, &outcomes);
        fit = outcomes.count > 0;
        for (int32_t i = 0; i < outcomes.count && fit; i++) {
            fit = two_colors_always_fit(&outcomes.after[i]);
        }
    }
    return fit;
}

/* Why a game was stopped before its end must be true under the rules. */
static void check_early_ending(const Driver *driver) {
    const Game *game = driver->game;
    if (game_over(game)) {
        ck_assert(says(driver, scene_say(&driver->view->play.scene, TOPIC_ENDING)));
    } else if (says(driver, "Two colors will always fit")) {
        const ChaseStart grid = chase_now(game);
        ck_assert(two_colors_always_fit(&grid));
    } else if (says(driver, "no color fits where Bob must play")) {
        const ChaseStart grid = chase_now(game);
        Outcomes outcomes;
        oracle_chase_moves(&grid, game->moves[game->ply - 1].number, &outcomes);
        ck_assert_int_eq(outcomes.count, 0);
    } else if (says(driver, "now walks to a flag")) {
        const Side walker = oracle_leader(game);
        Game copy = game_copy(game);
        const Square from = game->setup.type->piece(game, walker);
        while (!game_over(&copy)) {
            game_play(&copy, game_best_move(&copy));
        }
        ck_assert(says(driver, phrase("%s now walks", words_side(game->setup.type, walker))));
        ck_assert_int_eq(
            (copy.ply - game->ply) / 2,
            maze_walk(maze_of(game), (King)walker, from, game->setup.type->piece(&copy, walker)));
        ck_assert_int_ge((copy.ply - game->ply) / 2, 3);
        game_free(&copy);
    } else {
        const Result result = oracle_result(game);
        ck_assert_msg(result == RESULT_DRAW ? says(driver, "neither can force a way")
                      : result == RESULT_SECOND_WINS
                          ? says(driver, "cannot force a way") ||
                                says(driver, "called the opposition")
                          : says(driver, "slants away") || says(driver, "never overtake"),
                      "%s", screen_text(driver));
    }
}

START_TEST(the_right_answer_and_the_best_play_score_soon) {
    for (int32_t i = 0; i < COUNT_OF(games) * sample_size(12); i++) {
        Driver *driver = start_match(games[i % COUNT_OF(games)], false, 1 + i / COUNT_OF(games) % 7,
                                     (uint64_t)i);
        const Result right = oracle_result(driver->game);
        assert_verdict_is_kept_back(driver);
        answer(driver, right);
        ck_assert(right == RESULT_DRAW ? says(driver, "Hold the draw.")
                                       : setup_role(&driver->game->setup) == (Role)right);
        ck_assert_int_le(play_to_outcome(driver), 14);
        ck_assert_str_eq(paragraph(driver, STYLE_WON), "You score!");
        ck_assert(says(driver, "You chose right, and your play proved it."));
        ck_assert_int_eq(oracle_result(driver->game), right);
        ASSERT_SHOWS(driver, "you 1, computer 0");
        check_early_ending(driver);
        stop(driver);
    }
}
END_TEST

static void assert_why_is_one_key_away(Driver *driver, bool is_about_a_move) {
    const int32_t losing_ply = driver->play->round->losing_ply;
    const bool has_steps = driver->game->setup.type->explain != NULL;
    ck_assert(offers(driver, ACTION_WHY));
    key(driver, 'w');
    if (has_steps) {
        ck_assert(driver->view->play.step_count >= LEAST_STEPS);
        ck_assert(says(driver, "Here you went wrong.") == is_about_a_move);
    } else {
        ck_assert_int_eq(driver->game->ply, losing_ply);
        ck_assert(says(driver, oracle_result(driver->game) == RESULT_FIRST_WINS
                                   ? "White is winning: "
                                   : "Black is winning: "));
    }
    key(driver, PRESS_ESCAPE);
    ck_assert(driver->view->play.concluded);
}

START_TEST(no_play_makes_up_for_a_wrong_answer) {
    for (int32_t i = 0; i < COUNT_OF(games) * sample_size(12); i++) {
        Driver *driver = start_match(games[i % COUNT_OF(games)], false, 1 + i / COUNT_OF(games) % 7,
                                     (uint64_t)i);
        const Result right = oracle_result(driver->game);
        answer(driver, wrong_answer(driver, i / COUNT_OF(games)));
        ck_assert_int_le(play_to_outcome(driver), 14);
        ck_assert_str_eq(paragraph(driver, STYLE_LOST), "The computer scores.");
        ck_assert(
            says(driver, phrase("Your choice decided it: with best play, %s.",
                                right == RESULT_DRAW
                                    ? "this deal is a draw"
                                    : phrase("%s wins this deal",
                                             words_side(driver->game->setup.type, (Side)right)))));
        ASSERT_SHOWS(driver, "you 0, computer 1");
        check_early_ending(driver);
        assert_why_is_one_key_away(driver, false);
        stop(driver);
    }
}
END_TEST

START_TEST(a_slip_after_the_right_answer_is_named) {
    for (int32_t i = 0; i < COUNT_OF(games) * sample_size(5); i++) {
        Driver *driver =
            start_deal(games[i % COUNT_OF(games)], false, 3, 10 * (uint64_t)i,
                       i % COUNT_OF(games) == 3 ? RESULT_SECOND_WINS : RESULT_FIRST_WINS);
        answer(driver, oracle_result(driver->game));
        go_wrong(driver);
        int32_t slip = driver->game->ply - 1;
        slip -= game_side_of(driver->game, slip) != round_solver(driver->play->round);
        play_to_outcome(driver);
        ck_assert(says(
            driver,
            phrase("You chose right, so the play decided it. Your move %d, \"%s\", lost the point.",
                   game_turn_of(driver->game, slip), words_move(driver->game, slip))));
        check_early_ending(driver);
        assert_why_is_one_key_away(driver, true);
        stop(driver);
    }
}
END_TEST

START_TEST(a_computer_that_is_held_keeps_trying_something_new) {
    for (uint64_t seed = 0; seed < 100; seed += 10) {
        Driver *driver = start_deal("maze", false, 4, seed, RESULT_SECOND_WINS);
        answer(driver, RESULT_SECOND_WINS);
        ck_assert_int_ge(play_to_outcome(driver), 4);
        const MazeHistory *history = &maze_game(driver->game)->history;
        for (int32_t ply = 1; ply <= history->ply; ply += SIDES) {
            const Kings *before = &history->after[ply - 1];
            int32_t new_steps = 0;
            bool repeats = false;
            for (int32_t i = 0; i < DIRECTIONS; i++) {
                const Kings after = kings_after(before, king_steps[i]);
                bool has_stood = false;
                for (int32_t earlier = 0; earlier < ply; earlier++) {
                    has_stood |= kings_equal(&history->after[earlier], &after);
                }
                new_steps +=
                    !has_stood && maze_check(history->maze, before, king_steps[i]) == STEP_LEGAL;
                repeats |= has_stood && kings_equal(&after, &history->after[ply]);
            }
            ck_assert(!repeats || new_steps == 0);
        }
        stop(driver);
    }
}
END_TEST

START_TEST(an_answer_takes_a_pick_and_enter_and_the_what_if_board_costs_nothing) {
    Driver *driver = start_match("race", false, 2, 1);
    keys(driver, "\r");
    ck_assert(notices(driver, "Pick an answer first.") && !offers(driver, ACTION_CONFIRM));
    static const char *const picks[][2] = {
        {"h", "‹White›"}, {"h", "‹Draw›"}, {"l", "‹White›"}, {"l", "‹Black›"}, {"3", "‹Draw›"}};
    for (int32_t i = 0; i < COUNT_OF(picks); i++) {
        keys(driver, picks[i][0]);
        ASSERT_SHOWS(driver, picks[i][1]);
    }
    click(driver, find_text(driver, "White ").x, find_text(driver, "White ").y);
    keys(driver, "e");
    play_best(driver, 1);
    ck_assert(driver->game->ply == 1 && says(driver, "What if"));
    keys(driver, "e");
    ck_assert(driver->game->ply == 0 && match_in(driver)->step == MATCH_CHOOSING);
    ASSERT_SHOWS(driver, "‹White›");
    for (int32_t step = 0; step < 2; step++) {
        for (const char *pressed = "ia,vgw*tfr"; *pressed != '\0'; pressed++) {
            key(driver, *pressed);
            ck_assert(
                notices(driver, *pressed == 'w' ? "comes after the game" : "A match has no help"));
        }
        act(driver, ACTION_CONFIRM);
    }
    ck_assert(says(driver, "You are White.") && offers(driver, ACTION_WHAT_IF) &&
              offers(driver, ACTION_RESIGN));
    stop(driver);

    driver = start_match("chase", false, 2, 1);
    keys(driver, "3");
    ck_assert(!offers(driver, ACTION_CONFIRM));
    type_line(driver, "draw");
    ck_assert(notices(driver, "alice, bob."));
    type_line(driver, "BOB");
    ck_assert_int_eq(setup_role(&driver->game->setup), ROLE_SECOND);
    stop(driver);
}
END_TEST

START_TEST(resigning_asks_and_says_whether_there_was_hope) {
    for (int32_t is_right = 0; is_right < 2; is_right++) {
        Driver *driver = start_deal("maze", false, 2, 0, RESULT_FIRST_WINS);
        answer(driver, is_right ? RESULT_FIRST_WINS : RESULT_SECOND_WINS);
        keys(driver, "/n\r");
        ck_assert(!driver->view->play.concluded);
        keys(driver, "/y\r");
        ck_assert(says(driver, "You resigned.") && !offers(driver, ACTION_RESIGN));
        ck_assert(says(driver, is_right ? "could still have scored" : "Your choice decided it"));
        stop(driver);
        driver = start_menu();
        choose(driver, "Continue");
        ASSERT_SHOWS(driver, "The computer scores.");
        stop(driver);
        ck_assert_int_eq(remove(only_record("unfinished").text), 0);
    }
}
END_TEST

/* A game for each letter: won, or lost by the choice. It stays at the end of the last. */
static Phrase play_games(Driver *driver, const char *outcomes) {
    Text deals = {0};
    for (; *outcomes != '\0'; outcomes++) {
        text_add(&deals, "%s", start_lines(&driver->game->start));
        answer(driver, *outcomes == 'w' ? oracle_result(driver->game) : wrong_answer(driver, 0));
        solve(driver);
        if (outcomes[1] != '\0') {
            ck_assert_str_eq(match_share(&driver->app.profile), "");
            act(driver, ACTION_CONFIRM);
        }
    }
    return text_to_phrase(&deals);
}

START_TEST(the_first_to_three_wins_and_a_seed_repeats_the_deals) {
    Driver *driver = start_match("mix", false, 2, 481);
    Phrase deals = play_games(driver, "wlwlw");
    ASSERT_SHOWS(driver, "You win the match!");
    ck_assert_str_eq(match_share(&driver->app.profile),
                     "parity match --grade 2 --seed 481\nMatch: won 3-2, 3 of 5 judged right");
    ck_assert(records_on(driver, SHELF_UNFINISHED) == 0 && records_on(driver, SHELF_LIBRARY) == 5);
    ASSERT_SHOWS(driver, "Enter a harder match");
    act(driver, ACTION_CONFIRM);
    ASSERT_SHOWS(driver, "you 0, computer 0");
    ck_assert(match_in(driver)->terms.seed != 481 && match_in(driver)->terms.grades[2] == 3);
    ck_assert(records_on(driver, SHELF_UNFINISHED) == 1 && records_on(driver, SHELF_LIBRARY) == 5);
    stop(driver);

    driver = start_match("mix", false, 2, 481);
    ck_assert_str_eq(play_games(driver, "lwlwl"), deals);
    ASSERT_SHOWS(driver, "You lose the match.");
    ASSERT_HAS(match_share(&driver->app.profile), "Match: lost 2-3, 2 of 5 judged right");
    ASSERT_SHOWS(driver, "Enter another match");
    act(driver, ACTION_CONFIRM);
    ck_assert_int_eq(match_in(driver)->terms.grades[0], 2);
    keys(driver, "\033\033");
    choose(driver, "Progress");
    ASSERT_SHOWS(driver, "Judgment");
    ASSERT_SHOWS(driver, "3/5 right"); /* a deal that has been judged does not count again */
    follow(driver, "Library");
    ASSERT_SHOWS(driver, "Match 481-5");
    stop(driver);
}
END_TEST

START_TEST(at_the_top_grade_no_harder_match_is_promised) {
    Driver *driver = start_match("kings", false, GRADES, 1);
    play_games(driver, "www");
    ASSERT_SHOWS(driver, "Enter another match");
    ASSERT_HAS(match_share(&driver->app.profile), "parity match kings --grade 10 --seed 1\n");
    act(driver, ACTION_CONFIRM);
    ASSERT_SHOWS(driver, "grade 10");
    stop(driver);
}
END_TEST

START_TEST(the_deals_follow_the_grades_of_training_unless_the_page_sets_one) {
    file_put(STATE "progress",
             "parity progress 7\ntry 2026-12-30 chase chase-g1-7 solved rating 425\n"
             "try 2026-12-30 maze maze-g1-7 solved rating 650\n");
    static const char *const headings[] = {"Chase, grade 4", "Maze, grade 6", "Race, grade 1",
                                           "Two Kings, grade 6"};
    Driver *driver = start_menu();
    follow(driver, "Play a match");
    ASSERT_SHOWS(driver, "Yours (4,6,1)");
    for (int32_t i = 0; i < COUNT_OF(headings); i++) {
        follow(driver, "Games/Start");
        ASSERT_SHOWS(driver, headings[i]);
        act(driver, ACTION_LEAVE);
    }
    follow(driver, "Games/Grade/Grade/Against/Start");
    ck_assert(match_in(driver)->terms.for_two && match_in(driver)->terms.dealing == NULL);
    ASSERT_SHOWS(driver, "grade 2");
    stop(driver);
}
END_TEST

/* From the file as it stood before the window was closed, as after a kill. */
static Driver *reopened(Driver *driver, bool by_command) {
    Phrase before = screen_text(driver);
    Phrase record = file_get(only_record("unfinished").text);
    const Path path = only_record("unfinished");
    stop(driver);
    file_put(path.text, record);
    driver = by_command ? start_match("mix", false, 3, 5) : start_menu();
    if (by_command) {
        keys(driver, ":\033"); /* for the notice to go */
    } else {
        choose(driver, "Continue");
    }
    ck_assert_str_eq(screen_text(driver), before);
    return driver;
}

START_TEST(a_match_goes_on_from_any_step) {
    file_put(SETTINGS, "motion off\n");
    Driver *driver = start_match("mix", false, 3, 5);
    for (int32_t game = 0; game < 4; game++) {
        driver = reopened(driver, game % 2 == 0);
        answer(driver, game % 2 == 0 ? oracle_result(driver->game) : wrong_answer(driver, 1));
        driver = reopened(driver, game % 2 == 1);
        solve(driver);
        const bool is_open_board = driver->game->geometry.rows == 0; /* whose view has wandered */
        driver = is_open_board ? driver : reopened(driver, true);
        act(driver, ACTION_CONFIRM);
    }
    ASSERT_SHOWS(driver, "you 2, computer 2");
    ck_assert_int_eq(match_in(driver)->judged_right, 2);
    Driver *other = start_match("mix", false, 3, 5);
    ASSERT_SHOWS(other, "you 0, computer 0");
    stop(other);
    stop(driver);
}
END_TEST

START_TEST(only_a_match_of_the_same_sort_is_taken_up) {
    Driver *driver = start_match("maze", false, 3, 5);
    answer(driver, RESULT_FIRST_WINS);
    stop(driver);
    Driver *others[] = {start_match("race", false, 3, 5), start_match("maze", true, 3, 5),
                        start_match("maze", false, 4, 5), start_match("maze", false, 3, 6)};
    for (int32_t i = COUNT_OF(others) - 1; i >= 0; i--) {
        ck_assert(match_in(others[i])->step != MATCH_PLAYING);
    }
    driver = start_match("maze", false, 0, 5);
    ck_assert(notices(driver, "Your unfinished match goes on.") &&
              match_in(driver)->terms.grades[1] == 3);
    stop(driver);
    for (int32_t i = 0; i < COUNT_OF(others); i++) {
        stop(others[i]);
    }
}
END_TEST

START_TEST(the_sample_of_a_match_goes_on) {
    file_put(STATE "unfinished/a.parity", file_get(SOURCE_DIR "/tests/samples/match-5.parity"));
    Driver *driver = start_menu();
    choose(driver, "Continue");
    ASSERT_SHOWS(driver, "you 2, computer 1");
    ASSERT_SHOWS(driver, "game 4, Race, grade 4");
    ck_assert(says(driver, "Hold the draw.") && driver->game->ply == 2);
    keys(driver, "/y\r");
    act(driver, ACTION_CONFIRM);
    ASSERT_HAS(file_get(STATE "unfinished/a.parity"),
               "\nmatch of race computer 481 2 3 4\nmatch score 2 2 ");
    stop(driver);
}
END_TEST

START_TEST(lines_that_cannot_be_a_match_are_named) {
    static const char *const faults[][2] = {
        {"match choosing", ":4: the match is not named"},
        {"match of coloring computer 1 1 1 1", ":4: unknown game 'coloring'"},
        {"match of mix computer 1 1 1 11", ":4: '11' is out of range"},
        {"match of mix both 1 1 1 1\nmatch score 3 0 0", ":5: '3' is out of range"},
        {"match of mix both 1 1 1 1\nmatch score 1 0 2", ":5: '2' is out of range"},
        {"match of mix both 1 1 1 1\nmatch playing white win", ":5: unknown word 'win'"},
        {"match of mix computer 1 1 1 1\nmatch changing", "do not fit this game"},
        {"match of mix computer 1 1 1 1\nmatch opposing", "do not fit this game"},
        {"match of mix both 1 1 1 1\nmatch resigned white", "do not fit this game"},
        {"match of mix both 1 1 1 1\nwhite up", "do not fit this game"}};
    for (int32_t i = 0; i <= COUNT_OF(faults); i++) {
        const bool is_listed = i < COUNT_OF(faults);
        Phrase error = "";
        Game game;
        file_put("a", is_listed
                          ? phrase("parity record 5\ngame kings\nstart 0 0 4 0\n%s\n", faults[i][0])
                          : STORED("3", "match of mix computer 1 1 1 1\n"));
        ck_assert(!record_load("a", all_games, RECORD_WHOLE, &game, NULL, &error));
        ASSERT_HAS(error, is_listed ? faults[i][1] : "do not fit this game");
    }
}
END_TEST

START_TEST(a_match_stays_unfinished_while_the_library_cannot_be_written) {
    file_put(STATE "library", "in the way");
    Driver *driver = start_match("chase", false, 1, 1);
    play_games(driver, "www");
    ck_assert_int_eq(records_on(driver, SHELF_UNFINISHED), 1);
    ASSERT_HAS(store_losses(&driver->app.profile.store), "a game was not saved");
    stop(driver);
    ck_assert_int_eq(remove(STATE "library"), 0);
    driver = start_menu();
    choose(driver, "Continue");
    ASSERT_SHOWS(driver, "You win the match!");
    ck_assert(records_on(driver, SHELF_UNFINISHED) == 0 && records_on(driver, SHELF_LIBRARY) == 1);
    stop(driver);
}
END_TEST

START_TEST(no_picture_in_the_menu_tells_who_wins_a_deal) {
    Driver *driver = start_deal("kings", false, 1, 0, RESULT_SECOND_WINS);
    keys(driver, "\033\033");
    for (int32_t page = 0; page < 2; page++) {
        const Scene *picture = &driver->view->menu.picture;
        ck_assert(picture->game->geometry.rows == 0 && oracle_leader(picture->game) == SIDE_SECOND);
        ck_assert_int_ne(scene_tile(picture, (Square){1, 0}).ground, STYLE_OPPOSITION);
        follow(driver, page == 0 ? "Progress/Library" : "");
    }
    stop(driver);
}
END_TEST

START_TEST(the_library_keeps_the_name_of_a_match_and_how_each_game_ended) {
    Driver *driver = start_deal("kings", false, 1, 0, RESULT_SECOND_WINS);
    keys(driver, "\033\033");
    follow(driver, "Progress/Library/20/Name it");
    type_line(driver, "Friday");
    follow(driver, "20/Resume");
    play_games(driver, "w");
    act(driver, ACTION_CONFIRM);
    answer(driver, RESULT_FIRST_WINS);
    play_best(driver, 1);
    ASSERT_HAS(file_get(only_record("library").text), "title Friday (1)\n");
    ASSERT_HAS(file_get(only_record("library").text), "\nnote The game was stopped here");
    ck_assert_int_eq(remove(only_record("library").text), 0);
    keys(driver, "/y\r\r");
    ASSERT_HAS(file_get(only_record("library").text), "title Friday (2)\n");
    ASSERT_HAS(file_get(only_record("library").text), "\nnote The game was resigned here.\n");
    stop(driver);
}
END_TEST

START_TEST(each_answer_can_be_clicked_or_typed) {
    static const char *const labels[] = {"White ", "Black ", "Draw"};
    Driver *driver = start_match("race", false, 2, 1);
    for (int32_t i = COUNT_OF(labels) - 1; i >= 0; i--) {
        click(driver, find_text(driver, labels[i]).x, find_text(driver, labels[i]).y);
        ASSERT_SHOWS(driver, phrase("‹%.4s", labels[i]));
    }
    type_line(driver, "Draw");
    ck_assert(match_in(driver)->answer == RESULT_DRAW && driver->app.notice.length == 0);
    stop(driver);
}
END_TEST

TEST_GROUP(match, each_answer_can_be_clicked_or_typed, no_picture_in_the_menu_tells_who_wins_a_deal,
           the_library_keeps_the_name_of_a_match_and_how_each_game_ended,
           the_right_answer_and_the_best_play_score_soon, no_play_makes_up_for_a_wrong_answer,
           a_slip_after_the_right_answer_is_named,
           a_computer_that_is_held_keeps_trying_something_new,
           an_answer_takes_a_pick_and_enter_and_the_what_if_board_costs_nothing,
           resigning_asks_and_says_whether_there_was_hope,
           the_first_to_three_wins_and_a_seed_repeats_the_deals,
           at_the_top_grade_no_harder_match_is_promised,
           the_deals_follow_the_grades_of_training_unless_the_page_sets_one,
           a_match_goes_on_from_any_step, only_a_match_of_the_same_sort_is_taken_up,
           the_sample_of_a_match_goes_on, lines_that_cannot_be_a_match_are_named,
           a_match_stays_unfinished_while_the_library_cannot_be_written)
