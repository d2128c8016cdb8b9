/* Training: grades, practice, the positions that come back, and the page that shows them all. */
#include "app/driver.h"

#include "app/play/game_screen.h"
#include "base/clock.h"
#include "games/chase/chase.h"
#include "games/list.h"
#include "games/maze/maze.h"
#include "levels/graded_name.h"
#include "model/words.h"
#include "store/rating.h"

static GradedPuzzle on_table(const Driver *driver) {
    GradedPuzzle puzzle;
    ck_assert(graded_parse(driver->app.profile.store.games, driver->play->round->level.name,
                           &puzzle, NULL));
    return puzzle;
}

static int32_t rating(const Driver *driver, const GameType *type) {
    return rating_now(&driver->app.profile.progress, type->grading);
}

static void fail_then_solve(Driver *driver) {
    blunder(driver);
    act(driver, ACTION_CONFIRM);
    solve(driver);
}

static void solve_with_a_nudge(Driver *driver) {
    act(driver, ACTION_HINT);
    solve(driver);
}

static void solve_with_the_analysis(Driver *driver) {
    act(driver, ACTION_ANALYSIS);
    solve(driver);
}

START_TEST(only_a_first_try_moves_the_grade) {
    static const struct {
        void (*play)(Driver *driver);
        int32_t grade, rating;
        const char *said;
    } tries[] = {{solve, 1, 150, "grade 1 ●●○○ Two dots"},
                 {solve, 1, 200, "grade 2 ○○○○ Up a grade"},
                 {solve_with_a_nudge, 2, 200, "it stays"},
                 {solve, 2, 250, "grade 2 ●●○○"},
                 {fail_then_solve, 2, 175, "grade 1 ●●●○ Only a first try"},
                 {solve, 1, 200, "Up a grade"},
                 {solve_with_the_analysis, 2, 125, "Only a first try"},
                 {fail_then_solve, 1, 100, "first try counts"}};
    for (int32_t game = 0; game < 2; game++) {
        const GameType *type = game == 0 ? &chase_type : &maze_type;
        Driver *driver = start_training(type->title);
        for (int32_t i = 0; i < COUNT_OF(tries); i++) {
            ck_assert(on_table(driver).grading == type->grading &&
                      on_table(driver).grade == tries[i].grade);
            tries[i].play(driver);
            ck_assert_msg(says(driver, tries[i].said), "%s", screen_text(driver));
            act(driver, ACTION_RETRY);
            solve(driver);
            ck_assert(rating(driver, type) == tries[i].rating && !offers(driver, ACTION_TWIN));
            act(driver, ACTION_CONFIRM);
            act(driver, ACTION_SKIP);
        }
        stop(driver);
    }
}
END_TEST

START_TEST(the_heading_does_not_give_a_wrong_move_away) {
    file_put(STATE "progress", "parity progress 6\ntry 2026-01-01 chase old solved rating 400\n");
    Driver *driver = start_training("Chase");
    go_wrong(driver);
    ck_assert(rating(driver, &chase_type) == 325 && paragraph(driver, STYLE_STAR) == NULL);
    ck_assert_str_eq(driver->view->story.title, "Training, grade 4");
    solve(driver);
    ck_assert(says(driver, "grade 3 ●○○○ Down a grade") && !says(driver, "Its ideas"));
    act(driver, ACTION_CONFIRM);
    solve(driver);
    ck_assert(says(driver, "Its ideas: "));
    act(driver, ACTION_CONFIRM);
    solve(driver);
    ck_assert_str_eq(paragraph(driver, STYLE_STAR), "Chase grade 3 ●●○○");
    stop(driver);
}
END_TEST

START_TEST(the_rating_stops_at_the_top) {
    file_put(STATE "progress", "parity progress 6\ntry 2026-01-01 maze old solved rating 1090\n");
    Driver *driver = start_training("Maze");
    ck_assert_int_eq(on_table(driver).grade, GRADES);
    solve(driver);
    ck_assert(rating(driver, &maze_type) == RATING_MOST && says(driver, "grade 10 ●●●●"));
    ck_assert_int_eq(rating(driver, &chase_type), RATING_LEAST);
    stop(driver);
}
END_TEST

START_TEST(the_games_take_turns_and_no_puzzle_is_served_twice) {
    Strings served = {0};
    for (int32_t run = 0; run < 2; run++) { /* both with the same seed */
        Driver *driver = start_training("All");
        for (int32_t i = 0; i < 4; i++) {
            ck_assert(on_table(driver).grading == grading_at(all_games, i % 3));
            ck_assert(!strings_have(&served, driver->play->round->level.name));
            strings_add(&served, driver->play->round->level.name);
            solve_with_a_nudge(driver);
            act(driver, ACTION_CONFIRM);
        }
        stop(driver);
    }
    strings_free(&served);
}
END_TEST

START_TEST(a_half_done_puzzle_is_taken_up_again) {
    Driver *driver = start_training("Maze");
    act(driver, ACTION_SKIP);
    play_best(driver, 1);
    const char *name = driver->play->round->level.name;
    stop(driver);
    driver = start_training("Chase");
    ck_assert(on_table(driver).grading == chase_type.grading);
    stop(driver);
    driver = start_training("All");
    ck_assert(strcmp(driver->play->round->level.name, name) == 0 && driver->game->ply == 2);
    solve(driver);
    ck_assert_int_eq(rating(driver, &maze_type), 150);
    stop(driver);
}
END_TEST

static const char *third_puzzle(bool prepared) {
    sandbox_enter();
    file_put(STATE "progress", "parity progress 6\ntry 2026-01-01 maze old failed rating 375\n");
    Driver *driver = start_training("Maze");
    for (int32_t i = 0; i < 2; i++) {
        int32_t moments = 0;
        while (prepared && control_prepare(&driver->app)) {
            moments++;
        }
        ck_assert(!prepared || moments > 0);
        (i == 0 ? solve : fail_then_solve)(driver);
        act(driver, ACTION_CONFIRM);
    }
    const char *name = driver->play->round->level.name;
    stop(driver);
    return name;
}

START_TEST(preparing_ahead_changes_no_puzzle) {
    ck_assert_str_eq(third_puzzle(true), third_puzzle(false));
}
END_TEST

START_TEST(a_puzzle_by_name_is_followed_by_another_of_its_grade) {
    Driver *driver = start_level("maze-g3-5");
    for (int32_t i = 0; i < 2; i++) {
        const GradedPuzzle before = on_table(driver);
        ck_assert(control_prepare(&driver->app));
        if (i == 0) {
            solve(driver);
        }
        act(driver, i == 0 ? ACTION_CONFIRM : ACTION_SKIP);
        const GradedPuzzle after = on_table(driver);
        ck_assert(after.grading == maze_type.grading && after.grade == 3 &&
                  after.number != before.number);
    }
    ck_assert_int_eq(rating(driver, &maze_type), RATING_LEAST);
    stop(driver);
}
END_TEST

START_TEST(practice_serves_fresh_puzzles_on_each_idea_and_moves_no_grade) {
    Driver *driver = start_menu();
    follow(driver, "Training/Practice");
    ck_assert_int_eq(driver->menu->count, 6 + 8 + 5);
    ck_assert(!driver->view->menu.pictured);
    for (int32_t i = 0; i < 6 + 8 + 5; i++) {
        select_nth(driver, i);
        const char *label = lasting(selected_item(driver)->label);
        act(driver, ACTION_CONFIRM);
        const char *first = driver->play->round->level.name;
        act(driver, ACTION_SKIP);
        const GradedPuzzle puzzle = on_table(driver);
        const Grading *grading = puzzle.grading;
        const IdeaName *idea = &grading->ideas[grade_idea_for(
            grading->grades, grading->idea_count, puzzle.grade, (uint64_t)puzzle.number)];
        ck_assert_str_eq(label, phrase("Practice %s (%s)", idea->title, grading->title));
        ASSERT_HAS(driver->view->story.title, idea->title);
        ck_assert(says(driver, idea->gist));
        ck_assert(grading->is_flawless(puzzle.grade, (uint64_t)puzzle.number));
        ck_assert_str_ne(driver->play->round->level.name, first);
        act(driver, ACTION_LEAVE);
    }
    act(driver, ACTION_CONFIRM);
    solve(driver);
    ck_assert_int_eq(rating(driver, &maze_type), RATING_LEAST);
    stop(driver);
}
END_TEST

START_TEST(the_ideas_of_both_games_are_listed_by_their_share_of_first_tries) {
    static const char *const failed[] = {"twin-tiles", "face-to-face", "side-pocket"};
    for (int32_t i = 0; i < 2 * COUNT_OF(failed); i++) { /* the second time is no first try */
        Driver *driver = start_level(failed[i / 2]);
        blunder(driver);
        stop(driver);
    }
    Driver *driver = start_level("two-prongs");
    solve(driver);
    act(driver, ACTION_LEAVE);
    follow(driver, "Training/Practice");
    static const char *const shares[][2] = {{"Practice Shut the door (Chase)", "0 of 1"},
                                            {"Practice Opposition (Maze)", "0 of 1"},
                                            {"Practice Last color (Chase)", "1 of 3,  33%"},
                                            {"Practice Fork (Chase)", "1 of 3,  33%"},
                                            {"Practice Triangulation (Maze)", "not met yet"}};
    for (int32_t i = 0, above = -1; i < COUNT_OF(shares); i++) {
        select_entry(driver, shares[i][0]);
        ASSERT_HAS(selected_item(driver)->value, shares[i][1]);
        ck_assert_int_gt(driver->view->menu.selected, above);
        above = driver->view->menu.selected;
    }
    stop(driver);
}
END_TEST

START_TEST(the_wrong_moves_that_a_release_counted_are_failed_first_tries) {
    file_put(STATE "progress", "parity progress 2\nmissed trap-1-1\nmissed chase-1-1 Fork\n");
    Driver *driver = start_menu();
    follow(driver, "Training/Practice");
    ck_assert_str_eq(selected_item(driver)->label, "Practice Fork (Chase)");
    ASSERT_HAS(selected_item(driver)->value, "0 of 1");
    stop(driver);
    driver = start_level("chase-1-1");
    solve(driver);
    ck_assert(driver->play->round->earned == 0 && driver->app.profile.progress.tries.count == 0);
    stop(driver);
}
END_TEST

/* Moves every date in the progress file into the past. */
static void let_days_pass(int32_t days) {
    Text text = {0};
    for (const char *line = file_get(STATE "progress"); *line != '\0';
         line = strchr(line, '\n') + 1) {
        const int length = (int)strcspn(line, "\n");
        int32_t day = 0;
        if (strncmp(line, "try ", 4) == 0 && day_parse(phrase("%.10s", line + 4), &day)) {
            text_add(&text, "try %s%.*s\n", day_name(day - days), length - 14, line + 14);
        } else {
            text_add(&text, "%.*s\n", length, line);
        }
    }
    file_put(STATE "progress", text_to_phrase(&text));
}

static Driver *look_at_what_is_due(int32_t days_later, const char *value) {
    let_days_pass(days_later);
    Driver *driver = start_menu();
    choose(driver, "Training");
    select_entry(driver, "Due today");
    ck_assert_str_eq(selected_item(driver)->value, value);
    act(driver, ACTION_CONFIRM);
    return driver;
}

static int32_t plies_to_win(const Game *game) {
    Game line = game_copy(game);
    while (!game_over(&line)) {
        game_play(&line, game_best_move(&line));
    }
    const int32_t plies = line.result == RESULT_FIRST_WINS ? line.ply - game->ply : -1;
    game_free(&line);
    return plies;
}

START_TEST(a_failed_position_comes_back_in_disguise_after_a_day_and_after_a_week) {
    static const char *const names[] = {"mousetrap", "sidestep",      "chapel", "gatekeeper",
                                        "two-pawns", "hold-the-door", "escort"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        Strings boards = {0};
        sandbox_enter();
        Driver *driver = start_level(names[i]);
        play_best(driver, i % 2);
        blunder(driver);
        act(driver, ACTION_CONFIRM);
        const Side side = round_solver(driver->play->round);
        const int32_t plies = plies_to_win(driver->game);
        const int32_t ply = driver->game->ply;
        strings_add(&boards, game_say(driver->game, TOPIC_FILE));
        stop(driver);
        for (int32_t visit = 1; visit <= 2; visit++) {
            driver = look_at_what_is_due(visit == 1 ? 0 : 5, "nothing");
            ck_assert(notices(driver, "Nothing is due"));
            stop(driver);
            driver = look_at_what_is_due(1, "1 position");
            ck_assert(driver->game->ply == ply && oracle_leader(driver->game) == side);
            ck_assert(game_to_move(driver->game) == side && plies_to_win(driver->game) == plies);
            ck_assert(!strings_have(&boards, game_say(driver->game, TOPIC_FILE)));
            strings_add(&boards, game_say(driver->game, TOPIC_FILE));
            (visit == 1 ? fail_then_solve : solve)(driver);
            act(driver, ACTION_CONFIRM);
            ck_assert(notices(driver, "Nothing more is due"));
            stop(driver);
        }
        stop(look_at_what_is_due(100, "nothing"));
        strings_free(&boards);
    }
}
END_TEST

/* The mousetrap's rows are #3.2#, ..2.2, 3...1 and 2#.#3. */
START_TEST(a_chase_comes_back_mirrored_and_then_upside_down_in_other_colors) {
    static const char *const boards[] = {"#3.1#\n3.3..\n2...1\n1#.#3\n",
                                         "2#.#1\n3...2\n1.1..\n#1.2#\n"};
    Driver *driver = start_level("mousetrap");
    blunder(driver);
    for (int32_t i = 0; i < COUNT_OF(boards); i++) {
        ck_assert(game_open_named(&driver->app, phrase("again-%d-mousetrap", i + 1)));
        redraw(driver);
        game_seek(driver->game, 0);
        ASSERT_HAS(game_say(driver->game, TOPIC_FILE), boards[i]);
    }
    stop(driver);
}
END_TEST

START_TEST(training_serves_what_is_due_between_fresh_puzzles) {
    static const char *const failed[] = {"mousetrap", "chapel", "keyhole"};
    for (int32_t i = 0; i < COUNT_OF(failed); i++) {
        Driver *driver = start_level(failed[i]);
        keys(driver, "ii");
        stop(driver);
    }
    let_days_pass(1);
    Driver *driver = start_training("Chase");
    static const char *const served[] = {"again-1-mousetrap", "chase-g1-", "again-1-keyhole",
                                         "chase-g1-", "chase-g2-"};
    for (int32_t i = 0; i < COUNT_OF(served); i++) {
        ASSERT_HAS(driver->play->round->level.name, served[i]);
        if (i > 0) {
            solve(driver);
        }
        act(driver, i > 0 ? ACTION_CONFIRM : ACTION_SKIP);
    }
    ck_assert_int_eq(rating(driver, &chase_type), 250);
    stop(driver);
    file_put(STATE "missed/chapel.parity", "parity record 1\ngame coloring\nsize 2\n");
    driver = start_menu();
    ck_assert(!game_open_named(&driver->app, "again-1-chapel"));
    ASSERT_HAS(driver->app.fault.bytes, "chapel.parity: ");
    stop(driver);
}
END_TEST

START_TEST(each_grade_has_its_curve) {
    Text text = {0};
    text_add(&text, "parity progress 6\ntry 2024-10-01 maze ruins failed opposition\n");
    for (int32_t i = 0; i < 200; i++) {
        text_add(&text, "try %s chase level-%d solved rating %d\n", day_name(20000 + i), i,
                 i < 100 ? 109 + 10 * i : 1099 - 5 * (i - 100));
    }
    file_put(STATE "progress", text_to_phrase(&text));
    Driver *driver = start_menu();
    ASSERT_SHOWS(driver, "grades 6, 1, 1");
    choose(driver, "Progress");
    const Curve *curves = driver->view->menu.curves;
    ck_assert(driver->view->menu.curve_count == 3 && curves[1].count == 0);
    ck_assert(curves[0].count == CURVE_POINTS && curves[0].points[CURVE_POINTS - 1] == 504);
    ck_assert_str_eq(curves[0].in_words, "grade 6, at best 10, after 200 puzzles since 2024-10-04");
    const Square label = place_of(driver, "Chase  grade 6");
    ck_assert_int_eq(place_of(driver, "200 puzzles since 2024-10-04").y, label.y + 1);
    ck_assert(place_of(driver, "▇█").y == label.y && place_of(driver, "████").y == label.y + 1);
    ASSERT_SHOWS(in_ascii(driver), "####");
    ASSERT_LACKS(driver, "Chase 6, Maze 1");
    resize(driver, 40, 12);
    ASSERT_SHOWS(driver, "Chase  grade 6");
    stop(driver);
}
END_TEST

START_TEST(progress_is_reset_after_a_question_and_the_old_files_are_kept) {
    Driver *other = start_level("chapel");
    solve(other);
    Driver *driver = start_training("Chase");
    blunder(driver);
    keys(driver, "\033\033");
    const char *before = file_get(STATE "progress");
    choose(driver, "Progress");
    choose(driver, "Reset");
    type_line(driver, "2");
    ck_assert_str_eq(file_get(STATE "progress"), before);
    choose(driver, "Reset");
    type_line(driver, "y");
    ck_assert(notices(driver, "progress.old-1") && driver->app.profile.progress.tries.count == 0);
    ASSERT_SHOWS(driver, "★ 0 of");
    ck_assert_str_eq(file_get(STATE "progress.old-1"), before);
    ck_assert(path_exists(STATE "levels.old-1") && path_exists(STATE "missed.old-1"));
    ck_assert(!path_exists(STATE "levels") && !path_exists(STATE "missed"));
    progress_add(&other->app.profile.progress, ACHIEVED_LESSON, "cone", FIRST_TWO_STARS);
    ck_assert_str_eq(file_get(STATE "progress"), "parity progress 6\nreset 1\nlesson cone\n");
    file_put(STATE "progress.old-2", "someone's");
    choose(driver, "Reset");
    type_line(driver, "y");
    ASSERT_HAS(file_get(STATE "progress.old-3"), "lesson cone");
    stop(driver);
    stop(other);
}
END_TEST

START_TEST(a_newer_progress_file_is_not_reset) {
    file_put(STATE "progress", "parity progress 99\n");
    Driver *driver = start_menu();
    choose(driver, "Progress");
    choose(driver, "Reset");
    type_line(driver, "y");
    ck_assert(notices(driver, "newer parity") && !path_exists(STATE "progress.old-1"));
    stop(driver);
}
END_TEST

TEST_GROUP(training, only_a_first_try_moves_the_grade, the_heading_does_not_give_a_wrong_move_away,
           the_rating_stops_at_the_top, the_games_take_turns_and_no_puzzle_is_served_twice,
           a_half_done_puzzle_is_taken_up_again, preparing_ahead_changes_no_puzzle,
           a_puzzle_by_name_is_followed_by_another_of_its_grade,
           practice_serves_fresh_puzzles_on_each_idea_and_moves_no_grade,
           the_ideas_of_both_games_are_listed_by_their_share_of_first_tries,
           the_wrong_moves_that_a_release_counted_are_failed_first_tries,
           a_failed_position_comes_back_in_disguise_after_a_day_and_after_a_week,
           a_chase_comes_back_mirrored_and_then_upside_down_in_other_colors,
           training_serves_what_is_due_between_fresh_puzzles, each_grade_has_its_curve,
           progress_is_reset_after_a_question_and_the_old_files_are_kept,
           a_newer_progress_file_is_not_reset)
