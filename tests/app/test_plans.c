/* Trying a plan: playing on after a wrong move, the what-if board, and the pencil. */
#include "app/driver.h"

#include "app/play/playback.h"
#include "base/random.h"
#include "model/words.h"

#include <stdlib.h>

static const char *const unguided[] = {"mousetrap",  "doughnut",        "chapel",    "ruins",
                                       "gatekeeper", "trap-2-7",        "break-1-1", "hold-1-1",
                                       "maze-g4-7",  "lasker-reichhelm"};

static void assert_nothing_is_flagged(const Driver *driver) {
    const Scene *scene = &driver->view->play.scene;
    ck_assert(scene->awaits_move && !scene->points_out_move && !scene->has_blame);
    ck_assert(paragraph(driver, STYLE_BAD) == NULL);
    ck_assert(!offers(driver, ACTION_TWIN) && !offers(driver, ACTION_FORWARD));
}

START_TEST(a_wrong_move_is_played_on_until_the_plan_fails_and_then_shown) {
    for (int32_t i = 0; i < COUNT_OF(unguided); i++) {
        Driver *driver = start_level(unguided[i]);
        const Round *round = driver->play->round;
        go_wrong(driver);
        const int32_t lost_at = round->attempt.hidden_mistake_ply;
        while (round_state(round) == ROUND_OPEN) {
            assert_nothing_is_flagged(driver);
            play_move(driver->play, game_best_move(driver->game));
            redraw(driver);
            for (int32_t waits = 0; waits < 10 && round_state(round) == ROUND_OPEN; waits++) {
                pass_seconds(driver, 0.1);
            }
        }
        pass_seconds(driver, 1);
        resize(driver, 80, 24);
        ck_assert_msg(says(driver, "plan has failed"), "%s:\n%s", unguided[i], screen_text(driver));
        ck_assert(driver->view->story.paragraph_count >= 2 && !driver->view->play.scene.has_blame);
        if (i % 2 == 0) {
            pass_seconds(driver, 2);
        } else {
            key(driver, PRESS_ENTER);
        }
        ck_assert(lost_at > 0 && driver->game->ply == lost_at &&
                  driver->view->play.scene.has_blame);
        ck_assert(says(driver, phrase("This move %s: %s.",
                                      game_has_draws(driver->game) ? "let the win go" : "lost",
                                      words_move(driver->game, lost_at - 1))));
        const char *why = game_say(driver->game, TOPIC_MISTAKE);
        ck_assert(says(driver, why) && play_delay(driver->play) < 0);
        act(driver, ACTION_CONFIRM);
        ck_assert(driver->game->count == lost_at - 1 && driver->view->play.scene.awaits_move);
        ck_assert(says(driver, why));
        if (i % 2 == 0) {
            play_best(driver, 1);
        } else {
            act(driver, ACTION_RETRY);
        }
        ck_assert(!says(driver, why));
        stop(driver);
    }
}
END_TEST

static Driver *start_maze(const char *lines) {
    setenv("PARITY_DATA_DIR", "data", 1);
    file_put("data/lessons/1-own.parity", phrase("parity record 1\ngame maze\n%s", lines));
    return start_level("own");
}

/* Returns how many of the steps were made before the failure was shown. */
static int32_t steps_until_shown(Driver *driver, const char *steps) {
    int32_t made = 0;
    for (; steps[made] != '\0' && driver->play->round->attempt.shown_mistake_ply == 0; made++) {
        key(driver, steps[made]);
        await_rest(driver);
        ck_assert_int_eq(driver->app.notice.length, 0);
    }
    ck_assert(driver->play->round->attempt.shown_mistake_ply == 1 && driver->game->end_ply == 0);
    stop(driver);
    return made;
}

/* Only a step to the right gets through the gate before Black. */
START_TEST(a_plan_in_a_maze_fails_within_a_few_moves) {
    static const char gate[] =
        "row .......#.B.\nrow .......#...\nrow ......W....\nrow .......#...\n"
        "row .......#.*.\nplayer white human\nplayer black perfect\n";
    ck_assert_int_eq(steps_until_shown(start_maze(gate), "hhhhhh"), 5);
    sandbox_enter();
    const int32_t in_circles = steps_until_shown(start_maze(gate), "hhlhlhlhl");
    ck_assert(in_circles >= 3 && in_circles <= 5);
}
END_TEST

START_TEST(undo_and_redo_treat_a_wrong_move_as_any_other) {
    Driver *driver = start_level("mousetrap");
    go_wrong(driver);
    const int32_t ply = driver->game->ply;
    act(driver, ACTION_UNDO);
    assert_nothing_is_flagged(driver);
    act(driver, ACTION_REDO);
    ck_assert_int_eq(driver->game->ply, ply);
    assert_nothing_is_flagged(driver);
    act(driver, ACTION_RETRY);
    ck_assert_int_eq(driver->game->count, 0);
    solve(driver);
    ck_assert(round_state(driver->play->round) == ROUND_SOLVED);
    stop(driver);
}
END_TEST

START_TEST(a_wrong_move_that_was_left_on_the_board_is_taken_back) {
    Driver *driver = start_level("mousetrap");
    go_wrong(driver);
    const int32_t lost_at = driver->play->round->attempt.hidden_mistake_ply;
    stop(driver);
    driver = start_level("mousetrap");
    ck_assert(driver->game->count == lost_at - 1 && notices(driver, "taken back"));
    stop(driver);
}
END_TEST

START_TEST(only_the_chapters_that_teach_rules_are_guided) {
    static const char *const teaching[] = {"first-conflicts", "last-color", "the-open-board",
                                           "run"};
    Campaign *campaign = &source_profile()->campaign;
    for (int32_t i = 0; i < campaign_levels(campaign)->count && i < campaign->path_length; i++) {
        const char *name = campaign->levels.items[i].name;
        bool teaches = false;
        for (int32_t k = 0; k < COUNT_OF(teaching); k++) {
            teaches |= strcmp(campaign_chapter_of(campaign, name), teaching[k]) == 0;
        }
        for (int32_t stage = 0, last = 0; stage <= last; stage++) {
            Round round = open_round(name, stage);
            ck_assert_msg(round.attempt.guided == teaches, "%s", name);
            last = round.attempt.further_stages;
            round_free(&round);
        }
    }
}
END_TEST

/* Any legal move, so most of them are bad. */
static void move_at_random(Driver *driver, Random *random) {
    Move move;
    while (!nth_move(driver->game, random_below(random, 200), &move) ||
           game_check(driver->game, move) != NULL) {
    }
    make_move(driver, move);
}

START_TEST(the_what_if_board_takes_both_sides_and_costs_nothing) {
    Random random = {1};
    for (int32_t i = 0; i < COUNT_OF(unguided); i++) {
        sandbox_enter();
        Driver *driver = start_level(unguided[i]);
        await_rest(driver);
        const int32_t ply = driver->game->ply;
        const char *board = game_say(driver->game, TOPIC_FILE);
        act(driver, ACTION_WHAT_IF);
        for (int32_t made = 0; made < 30 && !game_over(driver->game); made++) {
            ck_assert_int_eq(driver->game->ply, ply + made);
            ck_assert(paragraph(driver, STYLE_WHAT_IF) != NULL &&
                      paragraph(driver, STYLE_BAD) == NULL);
            move_at_random(driver, &random);
        }
        ck_assert(!game_over(driver->game) || driver->game->end_state == GAME_IS_FINISHED);
        ck_assert(offers(driver, ACTION_UNDO) &&
                  offers(driver, ACTION_CONFIRM) == game_over(driver->game));
        for (const char *refused = "iavdx"; *refused != '\0'; refused++) {
            key(driver, *refused);
            ck_assert(notices(driver, "what-if board"));
        }
        act(driver, ACTION_RETRY);
        ck_assert_int_eq(driver->game->count, ply);
        act(driver, i % 2 == 0 ? ACTION_LEAVE : ACTION_WHAT_IF);
        ck_assert_str_eq(game_say(driver->game, TOPIC_FILE), board);
        ck_assert(paragraph(driver, STYLE_WHAT_IF) == NULL && driver->view->play.scene.awaits_move);
        ck_assert(!path_exists(STATE "progress"));
        for (solve(driver); play_way_on(driver->play).step == NEXT_STAGE; solve(driver)) {
            act(driver, ACTION_CONFIRM);
        }
        ck_assert_int_eq(driver->play->round->earned, ALL_THREE_STARS);
        stop(driver);
    }
}
END_TEST

static void assert_what_if_is_refused(Driver *driver, const char *why) {
    keys(driver, "e");
    ck_assert(driver->play->round == driver->play->real_round && notices(driver, why));
}

START_TEST(the_what_if_board_keeps_the_side_of_a_chess_board_and_is_not_for_a_rush) {
    Driver *driver = start_record("game maze\nfen 8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 b\n"
                                  "player white perfect\nplayer black human");
    keys(driver, "e");
    ck_assert(driver->play->round != driver->play->real_round &&
              scene_is_turned(&driver->view->play.scene));
    keys(driver, "pl1");
    ck_assert_str_eq(pencil_digits(driver->view->play.scene.pencil, (Square){1, 7}), "1");
    stop(driver);
    driver = start_rush(1);
    assert_what_if_is_refused(driver, "only moves");
    stop(driver);
    driver = start_replay("odd-gap");
    assert_what_if_is_refused(driver, "no move of yours");
    stop(driver);
}
END_TEST

START_TEST(the_what_if_board_opens_once_a_level_is_solved) {
    Driver *driver = start_level("hold-1-1");
    await_rest(driver);
    keys(driver, "e");
    ASSERT_SHOWS(driver, "nothing counts here");
    keys(driver, "e");
    solve(driver);
    ck_assert(!game_over(driver->game));
    keys(driver, "e");
    ASSERT_SHOWS(driver, "nothing counts here");
    stop(driver);

    driver = start_level("chase-g7-5");
    solve(driver);
    const int32_t plies = driver->game->ply;
    keys(driver, "e");
    ck_assert(driver->game->ply == 0 && driver->game->count == plies &&
              play_awaits_move(driver->play));
    stop(driver);
}
END_TEST

START_TEST(a_refusal_is_forgotten_at_a_click_on_a_move) {
    Driver *driver = start_replay("odd-gap");
    keys(driver, "e");
    const Rect timeline = find_click_area(driver, AREA_TIMELINE, 0);
    ASSERT_SHOWS(driver, "no move of yours");
    click(driver, timeline.x + timeline.width / 2, timeline.y);
    ASSERT_LACKS(driver, "no move of yours");
    stop(driver);
}
END_TEST

static const char *label_at(const Driver *driver, int64_t x, int64_t y) {
    const Tile tile = scene_tile(&driver->view->play.scene, (Square){x, y});
    return phrase("%s", tile.labels[SIDE_FIRST]);
}

START_TEST(pencil_marks_are_written_rubbed_out_and_saved_with_the_attempt) {
    static const char room[] =
        "row ...B\nrow .#.*\nrow W..*\nplayer white human\nplayer black perfect\n";
    Driver *driver = start_maze(room);
    keys(driver, "ph5k31l");
    ck_assert(driver->game->ply == 0 &&
              squares_equal(driver->view->play.scene.cursor, (Square){2, 2}));
    keys(driver, "4");
    ck_assert(notices(driver, "No king"));
    keys(driver, "h789");
    ck_assert(notices(driver, "at most 3 digits"));
    keys(driver, "7j5\033");
    ASSERT_HAS(file_get(STATE "levels/own.parity"), "\npencil 1 2 1\npencil 1 2 3\n");
    ck_assert_ptr_null(strstr(file_get(STATE "levels/own.parity"), "pencil 1 2 3\npencil"));
    ck_assert(driver->play != NULL && !driver->view->play.scene.has_cursor);
    keys(driver, "e");
    type_line(driver, "pencil 3,3 6");
    stop(driver);
    driver = start_maze(room);
    ck_assert_str_eq(label_at(driver, 1, 2), "13");
    ck_assert_str_eq(label_at(driver, 3, 3), "6");
    ck_assert(says(driver, "13 at (1,2)") && driver->play->round->attempt.pencil.count == 2);
    solve(driver);
    ck_assert_int_eq(driver->play->round->earned, ALL_THREE_STARS);
    stop(driver);
}
END_TEST

/* This file stands for what players have stored. It must never be edited to make this pass. */
START_TEST(an_attempt_of_version_4_has_its_pencil_marks) {
    file_put(STATE "levels/maze-1-1.parity",
             file_get(SOURCE_DIR "/tests/samples/attempt-4.parity"));
    Driver *driver = start_level("maze-1-1");
    ck_assert_str_eq(label_at(driver, 2, 3), "17");
    ck_assert_str_eq(file_get(STATE "levels/maze-1-1.parity"),
                     file_get(SOURCE_DIR "/tests/samples/attempt-4.parity"));
    stop(driver);
    driver = start_level("mousetrap");
    keys(driver, "p");
    ck_assert(notices(driver, "for a maze"));
    stop(driver);
}
END_TEST

TEST_GROUP(plans, a_wrong_move_is_played_on_until_the_plan_fails_and_then_shown,
           a_plan_in_a_maze_fails_within_a_few_moves, undo_and_redo_treat_a_wrong_move_as_any_other,
           a_wrong_move_that_was_left_on_the_board_is_taken_back,
           only_the_chapters_that_teach_rules_are_guided,
           the_what_if_board_takes_both_sides_and_costs_nothing,
           the_what_if_board_keeps_the_side_of_a_chess_board_and_is_not_for_a_rush,
           the_what_if_board_opens_once_a_level_is_solved,
           a_refusal_is_forgotten_at_a_click_on_a_move,
           pencil_marks_are_written_rubbed_out_and_saved_with_the_attempt,
           an_attempt_of_version_4_has_its_pencil_marks)
