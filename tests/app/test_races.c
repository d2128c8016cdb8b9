/* Races as levels, in training, as free games and in the editor. */
#include "app/editor_driver.h"

#include "games/common/king_steps.h"
#include "games/maze/maze.h"
#include "games/maze/position.h"
#include "model/code.h"
#include "store/rating.h"

#define ELBOW_ROOM "*...../....../....o./....W./....../..B..."
#define TWO_HARES "*...oW../......../......../......../.....B.."

static const Round *round_of(const Driver *driver) {
    return driver->play->round;
}

static StarSet stars_of(Driver *driver) {
    return level_stars(&driver->app.profile, &round_of(driver)->level);
}

START_TEST(every_race_of_the_chapter_is_solved_for_three_stars) {
    Campaign *campaign = &source_profile()->campaign;
    int32_t solved = 0;
    for (int32_t i = 0; i < campaign_levels(campaign)->count; i++) {
        const char *name = campaign->levels.items[i].name;
        if (strcmp(campaign_chapter_of(campaign, name), "races") == 0) {
            Driver *driver = start_level(name);
            const Result best = oracle_result(driver->game);
            ck_assert(best != loss_for(round_solver(round_of(driver))));
            ASSERT_SHOWS(driver, best == RESULT_DRAW ? "play for a draw" : "and can win");
            solve(driver);
            ck_assert_msg(stars_of(driver) == ALL_THREE_STARS, "%s", name);
            ck_assert(oracle_result(driver->game) == best);
            ck_assert(best == RESULT_DRAW || maze_end(driver->game) == MAZE_FLAG);
            solved++;
            stop(driver);
        }
    }
    ck_assert(solved == 10 && campaign->path_length == 91);
}
END_TEST

START_TEST(the_move_that_is_shown_is_the_first_of_two_wrong_ones) {
    Driver *driver = start_level("two-pawns");
    type_line(driver, "e2");
    const int32_t first = round_of(driver)->attempt.hidden_mistake_ply;
    ck_assert_int_eq(oracle_result(driver->game), RESULT_DRAW);
    blunder(driver);
    ck_assert_int_eq(round_of(driver)->attempt.shown_mistake_ply, first);
    ck_assert(says(driver, "This move let the win go") && says(driver, "Black answers with"));
    act(driver, ACTION_CONFIRM);
    ck_assert_int_eq(oracle_result(driver->game), RESULT_FIRST_WINS);
    stop(driver);
}
END_TEST

START_TEST(a_draw_that_is_thrown_away_fails_the_level_and_its_twin_is_a_draw) {
    static const char *const names[] = {"two-hares", "step-back"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        Driver *driver = start_level(names[i]);
        ck_assert(says(driver, "Hold the draw."));
        blunder(driver);
        ck_assert(says(driver, "This move lost") && says(driver, " answers with "));
        act(driver, ACTION_TWIN);
        ck_assert(oracle_result(driver->game) == RESULT_DRAW &&
                  says(driver, "Hold it for 6 moves"));
        ck_assert_int_eq(game_to_move(driver->game), i);
        solve(driver);
        ck_assert(says(driver, "The level has all its stars."));
        stop(driver);
    }
}
END_TEST

START_TEST(a_draw_that_is_lost_with_the_last_move_fails_at_once) {
    Driver *driver = start_level("two-hares");
    ASSERT_HAS(game_check(driver->game, (Move){.x = -1}), "may not stand on the other's flag");
    ASSERT_SHOWS(driver, "move 1 of 6");
    play_best(driver, 5);
    go_wrong(driver);
    ck_assert(says(driver, "This move lost") && driver->game->end_ply == 0);
    stop(driver);
}
END_TEST

/* In a maze, six good moves would solve it. */
START_TEST(a_level_for_black_is_played_to_his_flag) {
    BoardDrawing drawing =
        drawing_drawn("W......./......../#......#/B......./......../*......o/first black");
    drawing.player = SIDE_SECOND;
    file_put("code", code_of(&drawing));
    Driver *driver = start_editor(NULL, "code");
    ck_assert(says(driver, "Black wins in 8 moves.") && says(driver, "Grade 6"));
    ck_assert(says(driver, "Shouldering"));
    edit(driver, "\r");
    play_best(driver, 7);
    ck_assert(round_state(round_of(driver)) == ROUND_OPEN && says(driver, "a black flag first"));
    play_best(driver, 1);
    ck_assert(says(driver, "Solved!") && says(driver, "Black has reached a flag."));
    stop(driver);
}
END_TEST

START_TEST(races_have_a_grade_of_their_own) {
    Driver *driver = start_training("Race");
    const Progress *progress = &driver->app.profile.progress;
    ASSERT_HAS(round_of(driver)->level.name, "race-g1-");
    solve(driver);
    ck_assert(says(driver, "Race grade 1") && says(driver, "Its ideas: "));
    ck_assert_int_gt(rating_now(progress, maze_type.variant->grading), RATING_LEAST);
    ck_assert_int_eq(rating_now(progress, maze_type.grading), RATING_LEAST);
    ASSERT_HAS(file_get(STATE "progress"), "parity progress 7\n");
    stop(driver);
}
END_TEST

#define CORRIDORS(white)                                                                           \
    "game maze\nrow " white "\nrow ######\nrow .B.#o.\nplayer white human\nplayer black perfect"

START_TEST(a_drawn_game_is_told_blamed_and_kept) {
    Driver *driver = start_record(CORRIDORS(".W..*."));
    keys(driver, "h");
    for (int32_t i = 0; !game_over(driver->game); i++) {
        type_line(driver, maze_kings(driver->game)->at[WHITE].x == 1 ? "right" : "left");
        ck_assert_int_lt(i, 50);
    }
    ck_assert(says(driver, "It is a draw.") && says(driver, "the third time"));
    ck_assert(says(driver, "let the win go") && driver->view->play.scene.has_blame);
    ASSERT_HAS(file_get(only_record("library").text), "parity record 5\n");
    stop(driver);

    driver = start_record(CORRIDORS(".W.#*."));
    while (!game_over(driver->game)) {
        play_best(driver, 1);
    }
    ck_assert(says(driver, "It is a draw.") && !says(driver, "let the"));
    ck_assert(!driver->view->play.scene.has_blame);
    stop(driver);
}
END_TEST

START_TEST(a_lost_draw_is_not_called_a_lost_win) {
    Driver *driver =
        start_record("game maze\nrow *...oW..\nrow ........\nrow ........\nrow ........\n"
                     "row .....B..\nplayer white human\nplayer black perfect");
    act(driver, ACTION_ANALYSIS);
    ASSERT_SHOWS(driver, "a step that draws");
    ck_assert(says(driver, "With best play it is a draw. Good moves: (5,4)."));
    ck_assert(tile_at(driver, (Square){5, 4}).ground == STYLE_GOOD_STEP);
    ck_assert(tile_at(driver, (Square){6, 4}).ground != STYLE_GOOD_STEP);
    ck_assert(tile_at(driver, (Square){1, 5}).shape == SHAPE_WHITE_FLAG);
    ck_assert(tile_at(driver, (Square){5, 5}).shape == SHAPE_BLACK_FLAG);
    go_wrong(driver);
    solve(driver);
    ck_assert(says(driver, "You lose: Black wins.") && says(driver, "Your move 1,"));
    ck_assert(says(driver, "let the draw go"));
    stop(driver);
}
END_TEST

START_TEST(a_flag_of_blacks_turns_a_maze_into_a_race_and_back) {
    Driver *driver = start_drawn("*...../....../....../....W./....../..B...");
    ASSERT_SHOWS(driver, "Editor   Maze");
    paint_at(driver, (Square){5, 4}, '8');
    ASSERT_ROWS(driver, ELBOW_ROOM);
    ASSERT_SHOWS(driver, "Editor   Race");
    ck_assert(says(driver, "White wins in 4 moves.") && says(driver, "Grade 2"));
    ck_assert(says(driver, "Ideas: Count the race, Shouldering."));
    ck_assert(tile_at(driver, (Square){1, 6}).shape == SHAPE_WHITE_FLAG);
    paint_at(driver, (Square){5, 4}, '2');
    ck_assert(tile_at(driver, (Square){1, 6}).shape == SHAPE_FLAG);
    stop(driver);
}
END_TEST

START_TEST(a_drawn_race_is_a_level_and_the_editor_offers_wins) {
    Driver *driver = start_drawn(TWO_HARES);
    ck_assert(says(driver, "It is a draw.") && says(driver, "to hold the draw"));
    ck_assert(!says(driver, "cannot win") && says(driver, "Grade "));
    edit(driver, "\r");
    ck_assert(says(driver, "Hold it for 6 moves."));
    play_best(driver, 5);
    ck_assert(round_state(round_of(driver)) == ROUND_OPEN);
    ASSERT_SHOWS(driver, "move 6 of 6");
    play_best(driver, 1);
    ck_assert(says(driver, "Solved!") && says(driver, "You have held the draw."));
    ASSERT_SHOWS(driver, "move 6 of 6");
    act(driver, ACTION_LEAVE);
    edit(driver, "i");
    ck_assert(says(driver, ": a win"));
    edit(driver, "\r");
    ck_assert(says(driver, "White wins in") && !says(driver, ": a draw"));
    stop(driver);
}
END_TEST

START_TEST(a_pawn_ending_is_judged_for_both_kings_while_it_is_blocked) {
    file_put("study", "8/8/4p3/4P3/4k3/2K5/8/8 b");
    Driver *driver = start_editor(NULL, "study");
    ck_assert(says(driver, "Black takes a pawn first, in 1 move.") && says(driver, "cannot win"));
    paint_at(driver, (Square){5, 6}, '3');
    ck_assert(says(driver, "This is no blocked ending"));
    edit(driver, "\r");
    ck_assert(notices(driver, "Finish the board first"));
    stop(driver);
}
END_TEST

static void assert_is_appraised_truly(const BoardDrawing *drawing) {
    const Setup setup = setup_default(&maze_type);
    Game game = game_new(&setup, drawing->editable->open(drawing).start);
    const Appraisal appraisal = appraisal_of(drawing, APPRAISE_ALL);
    const Result result = oracle_result(&game);
    REQUIRE(appraisal.measure.result == result);
    REQUIRE((appraisal.measure.grade > 0) == (result != loss_for(drawing->player)));
    REQUIRE(appraisal.ideas == 0 || result == win_for(drawing->player));
    for (int32_t ply = 0; ply < appraisal.line_plies && !game_over(&game); ply++) {
        const Move move = king_move_to(&game, move_place(appraisal.line[ply]));
        REQUIRE(game_check(&game, move) == NULL);
        game_play(&game, move);
        REQUIRE(oracle_result(&game) == result);
    }
    REQUIRE(result == RESULT_DRAW ||
            (game_over(&game) && (game.ply + 1) / 2 == appraisal.measure.moves));
    game_free(&game);
}

START_TEST(the_editor_is_right_about_any_race_and_its_hardest_start) {
    Random random = {7};
    for (int32_t i = 0; i < sample_size(300); i++) {
        BoardDrawing drawing = random_race(&random, 6, 5);
        assert_is_appraised_truly(&drawing);
        const ResultAndGrade before = appraisal_of(&drawing, APPRAISE_GRADE).measure;
        if (drawing.editable->place_hardest(&drawing)) {
            const ResultAndGrade after = appraisal_of(&drawing, APPRAISE_GRADE).measure;
            assert_is_appraised_truly(&drawing);
            REQUIRE(after.grade > 0 &&
                    !result_is_worse(after.result, before.result, drawing.player));
            REQUIRE(after.result != before.result || after.grade >= before.grade);
        } else {
            REQUIRE(before.result == loss_for(drawing.player));
        }
    }
}
END_TEST

TEST_GROUP(races, a_pawn_ending_is_judged_for_both_kings_while_it_is_blocked,
           a_draw_that_is_lost_with_the_last_move_fails_at_once,
           every_race_of_the_chapter_is_solved_for_three_stars,
           the_move_that_is_shown_is_the_first_of_two_wrong_ones,
           a_draw_that_is_thrown_away_fails_the_level_and_its_twin_is_a_draw,
           a_level_for_black_is_played_to_his_flag, races_have_a_grade_of_their_own,
           a_drawn_game_is_told_blamed_and_kept, a_lost_draw_is_not_called_a_lost_win,
           a_flag_of_blacks_turns_a_maze_into_a_race_and_back,
           a_drawn_race_is_a_level_and_the_editor_offers_wins,
           the_editor_is_right_about_any_race_and_its_hardest_start)
