/* The explanation as a screen: when it opens, what it costs, and what can be done on it. */
#include "app/driver.h"

#include "base/work.h"
#include "games/maze/maze.h"
#include "levels/graded_name.h"
#include "levels/ideas.h"
#include "levels/sources/training.h"
#include "model/words.h"

static const char *const puzzles[] = {"chase-g7-5", "maze-g6-5", "race-g6-2", "two-hares"};

static const PlayView *shown(const Driver *driver) {
    return &driver->view->play;
}

static bool is_explaining(const Driver *driver) {
    return driver->view->shape == VIEW_GAME && shown(driver)->step_count > 0;
}

static void walk_through(Driver *driver) {
    const int32_t count = shown(driver)->step_count;
    ck_assert(count >= LEAST_STEPS && count <= MOST_STEPS);
    for (int32_t i = 0; i < count; i++) {
        ck_assert_int_eq(shown(driver)->step, i);
        ASSERT_SHOWS(driver, phrase("%d of %d", i + 1, count));
        ASSERT_LACKS(driver, " m more");
        key(driver, PRESS_ENTER);
    }
    ck_assert(!is_explaining(driver));
}

START_TEST(it_opens_once_a_level_is_won_and_not_before) {
    for (int32_t i = 0; i < COUNT_OF(puzzles); i++) {
        Driver *driver = start_level(puzzles[i]);
        keys(driver, "w");
        ck_assert(!is_explaining(driver) && notices(driver, "solved it or failed"));
        solve(driver);
        ck_assert(offers(driver, ACTION_WHY) && driver->play->round->earned == ALL_THREE_STARS);
        const int32_t ply = driver->game->ply;
        keys(driver, i % 2 == 0 ? "w" : "v");
        ck_assert(!says(driver, "went wrong") && !offers(driver, ACTION_RETRY));
        walk_through(driver);
        ck_assert(driver->game->ply == ply && says(driver, "Solved!"));
        stop(driver);
    }
}
END_TEST

START_TEST(it_begins_with_the_players_wrong_move_even_after_a_retry) {
    for (int32_t i = 0; i < 2 * COUNT_OF(puzzles); i++) {
        Driver *driver = start_level(puzzles[i / 2]);
        blunder(driver);
        const int32_t mistake = driver->game->ply;
        const Move wrong = driver->game->moves[mistake - 1];
        if (i % 2 == 1) {
            act(driver, ACTION_CONFIRM);
            solve(driver);
        }
        keys(driver, "w");
        ck_assert(says(driver, "Here you went wrong."));
        ck_assert_int_eq(shown(driver)->scene.game->ply, mistake - 1);
        key(driver, PRESS_RIGHT);
        const Move again = shown(driver)->scene.game->moves[mistake - 1];
        ck_assert(again.x == wrong.x && again.y == wrong.y && again.number == wrong.number);
        ASSERT_SHOWS(driver, "▸ Your try");
        key(driver, PRESS_LEFT);
        walk_through(driver);
        stop(driver);
    }
}
END_TEST

START_TEST(it_gives_the_answer_away_but_not_that_of_a_later_board) {
    Driver *driver = start_level("maze-g6-5");
    blunder(driver);
    keys(driver, "w");
    stop(driver);
    ASSERT_HAS(file_get(STATE "progress"), "shown maze-g6-5");

    Strings paths = {0};
    int32_t tried = 0;
    list_levels(&paths);
    for (int32_t i = 0; i < paths.count && tried == 0; i++) {
        driver = start_level(store_name(paths.items[i]));
        if (play_is_explained(driver->play) && driver->play->round->attempt.further_stages > 0) {
            for (solve(driver); play_way_on(driver->play).step == NEXT_STAGE; solve(driver)) {
                keys(driver, "w");
                walk_through(driver);
                act(driver, ACTION_CONFIRM);
            }
            ck_assert_int_eq(driver->play->round->earned, ALL_THREE_STARS);
            tried++;
        }
        stop(driver);
    }
    ck_assert_int_eq(tried, 1);
    strings_free(&paths);
}
END_TEST

START_TEST(a_slow_win_is_warned_that_it_costs_the_third_star) {
    Driver *driver = start_level("maze-g1-10");
    type_line(driver, "5,4");
    solve(driver);
    ck_assert(says(driver, "Once you have seen why, only a twin") && offers(driver, ACTION_RETRY));
    keys(driver, "ww");
    ck_assert(says(driver, "Now a twin can win it.") && offers(driver, ACTION_TWIN));
    stop(driver);
}
END_TEST

START_TEST(a_step_is_reached_by_key_or_click_and_can_be_tried_with_its_verdict) {
    Driver *driver = start_level("maze-g6-5");
    solve(driver);
    keys(driver, "w");
    key(driver, PRESS_LEFT);
    ck_assert(notices(driver, "first step"));
    const Square third = place_of(driver, "Black must give way");
    click(driver, (int32_t)third.x, (int32_t)third.y);
    ck_assert(says(driver, "Now Black must move.") && says(driver, "each of his 3 steps"));
    ck_assert_str_eq(game_say(shown(driver)->scene.game, TOPIC_POSITION),
                     "White at (5,2), Black at (5,4)");
    const Tile answer = scene_tile(&shown(driver)->scene, (Square){4, 3});
    ck_assert(answer.ground == STYLE_GOOD_STEP && answer.label_place == LABELS_IN_MIDDLE);
    ck_assert_str_eq(answer.labels[SIDE_FIRST],
                     scene_tile(&shown(driver)->scene, (Square){6, 4}).labels[SIDE_SECOND]);
    keys(driver, "e");
    ck_assert(says(driver, "White will win"));
    type_line(driver, "pencil 1,1 2");
    type_line(driver, "6,4");
    type_line(driver, "5,1");
    ck_assert(says(driver, "Black will win") && says(driver, "lets the win go"));
    key(driver, PRESS_ESCAPE);
    ck_assert(says(driver, "Now Black must move."));
    key(driver, PRESS_END);
    key(driver, PRESS_RIGHT);
    ck_assert(notices(driver, "last step"));
    stop(driver);
}
END_TEST

START_TEST(it_takes_the_place_of_the_review_and_leads_back_to_the_wrong_move) {
    Driver *driver = start_record("game chase\nrow ##..\nrow 2.32\nnamed 2\nlast 2 3\n"
                                  "player alice human\nplayer bob perfect");
    type_line(driver, "3");
    solve(driver);
    ck_assert(offers(driver, ACTION_WHY) && !offers(driver, ACTION_REVIEW));
    keys(driver, "v");
    ck_assert(says(driver, "Alice should ban 1, not 3."));
    keys(driver, "r");
    ck_assert(driver->game->ply == 0 && play_awaits_move(driver->play));
    stop(driver);
}
END_TEST

START_TEST(a_mistake_by_repetition_is_told_as_one) {
    Driver *driver =
        start_record("game maze\nrow W..*#.B\nplayer white human\nplayer black perfect");
    for (int32_t i = 0; !game_over(driver->game); i++) {
        type_line(driver, i % 2 == 0 ? "right" : "left");
    }
    keys(driver, "w");
    ck_assert(says(driver, "Here you went wrong.") && says(driver, "the third time"));
    walk_through(driver);
    stop(driver);
}
END_TEST

START_TEST(every_campaign_board_has_one_that_fits_the_screen) {
    Strings paths = {0};
    int32_t explained = 0;
    list_levels(&paths);
    for (int32_t i = 0; i < paths.count; i++) {
        Driver *driver = start_level(store_name(paths.items[i]));
        if (play_is_explained(driver->play)) {
            solve(driver);
            keys(driver, "w");
            walk_through(driver);
            explained++;
        }
        stop(driver);
    }
    ck_assert_int_gt(explained, 80);
    strings_free(&paths);
}
END_TEST

START_TEST(the_editor_and_its_tryout_explain_the_level_that_is_drawn) {
    file_put("map", "#.W.\n....\n*B..\n");
    Driver *driver = start_editor(NULL, "map");
    keys(driver, "w");
    ck_assert(says(driver, "White should step to (2,3)"));
    walk_through(driver);
    key(driver, PRESS_ENTER);
    solve(driver);
    keys(driver, "w");
    walk_through(driver);
    stop(driver);
}
END_TEST

static bool refuse(void *context, int32_t percent) {
    (void)percent;
    return --*(int32_t *)context > 0;
}

/* Each later stop, until the work is let through; what was stopped must spoil nothing. */
START_TEST(it_can_be_stopped_on_a_large_map) {
    Text lines = {0};
    for (int32_t row = 1; row <= 40; row++) {
        text_add(&lines, "row o.%c..................................%c.*\n", row == 20 ? 'W' : '.',
                 row == 20 ? 'B' : '.');
    }
    Game game = start_game(&maze_type, lines.bytes, 0);
    Explanation explanation = {0};
    int32_t stops = 0;
    game_best_result(&game);
    for (int32_t patience = 1; explanation.count == 0; patience *= 2) {
        int32_t left = patience;
        work_oversee(refuse, &left);
        stops += !explanation_make(&explanation, &game, 0, &(PlayLine){0});
        work_oversee(NULL, NULL);
    }
    Game fresh = game_restarted(&game);
    Explanation whole = {0};
    explanation_make(&whole, &fresh, 0, &(PlayLine){0});
    ck_assert(stops > 1 && explanation.count == whole.count);
    for (int32_t i = 0; i < whole.count; i++) {
        ck_assert_str_eq(text_string(&explanation.steps[i].claim),
                         text_string(&whole.steps[i].claim));
    }
    explanation_free(&explanation);
    explanation_free(&whole);
    game_free(&fresh);
    game_free(&game);
    text_free(&lines);
}
END_TEST

START_TEST(a_hint_says_the_same_sort_of_thing_after_a_wrong_move) {
    static const char *const telling[] = {"lost", "draw", "slip", "Undo", "win"};
    for (int32_t i = 0; i < COUNT_OF(puzzles); i++) {
        Driver *driver = start_level(puzzles[i]);
        go_wrong(driver);
        keys(driver, "i");
        const Scene *scene = &shown(driver)->scene;
        ck_assert(scene->hint_step == HINT_NUDGE && scene->hint.spot_count > 0);
        for (int32_t k = 0; k < COUNT_OF(telling); k++) {
            ck_assert_ptr_null(strstr(scene_say(scene, TOPIC_NUDGE), telling[k]));
        }
        stop(driver);
    }
}
END_TEST

START_TEST(practice_deals_only_puzzles_of_which_its_idea_is_true) {
    static const char *const names[] = {"run", "keep-it-in-hand", "shut-the-door"};
    Driver *driver = start_menu();
    Profile *profile = &driver->app.profile;
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        const Grading *grading = grading_at(profile->store.games, i == 0 ? 1 : 0);
        Level level = training_start_practice(profile, grading, idea_by_name(grading, names[i]));
        for (int32_t n = 0; n < 15; n++) {
            Round round;
            ck_assert(round_open(&round, profile, &level, 0, NULL));
            ASSERT_HAS(idea_names_ahead(&round.game), names[i]);
            level.series->next(&round, &level);
            round_free(&round);
        }
    }
    stop(driver);
    Game hard = open_level("maze-g6-5");
    ck_assert_ptr_null(strstr(idea_names_ahead(&hard), "run"));
    game_free(&hard);
}
END_TEST

TEST_GROUP(why, a_slow_win_is_warned_that_it_costs_the_third_star,
           it_opens_once_a_level_is_won_and_not_before,
           it_begins_with_the_players_wrong_move_even_after_a_retry,
           it_gives_the_answer_away_but_not_that_of_a_later_board,
           a_step_is_reached_by_key_or_click_and_can_be_tried_with_its_verdict,
           it_takes_the_place_of_the_review_and_leads_back_to_the_wrong_move,
           a_mistake_by_repetition_is_told_as_one,
           every_campaign_board_has_one_that_fits_the_screen,
           the_editor_and_its_tryout_explain_the_level_that_is_drawn,
           it_can_be_stopped_on_a_large_map, a_hint_says_the_same_sort_of_thing_after_a_wrong_move,
           practice_deals_only_puzzles_of_which_its_idea_is_true)
