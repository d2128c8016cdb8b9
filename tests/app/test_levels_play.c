/* Trying a level: its stars, its wrong moves, and what comes next. */
#include "app/driver.h"

#include "app/play/game_screen.h"
#include "base/clock.h"
#include "games/list.h"
#include "levels/sources/daily.h"
#include "levels/sources/frozen.h"
#include "levels/sources/replay.h"
#include "levels/stars.h"
#include "model/words.h"
#include "ui/frame.h"

#include <stdlib.h>

enum { ALL_STARS = STAR_WON | STAR_UNAIDED | STAR_FASTEST };

static StarSet stars(const Driver *driver) {
    return level_stars(&driver->app.profile, &driver->play->round->level);
}

static void make_a_wrong_move(Driver *driver) {
    blunder(driver);
    act(driver, ACTION_CONFIRM);
}

static void take_a_hint(Driver *driver) {
    act(driver, ACTION_HINT);
}

static void start_over(Driver *driver) {
    play_best(driver, 1);
    act(driver, ACTION_RETRY);
}

START_TEST(skipped_and_begun_levels_do_not_look_unplayed) {
    Driver *driver = start_level("conflicts");
    solve(driver);
    act(driver, ACTION_SKIP);
    act(driver, ACTION_SKIP);
    ck_assert_str_eq(driver->play->round->level.name, "checkerboard");
    act(driver, ACTION_HINT);
    stop(driver);
    ck_assert_ptr_null(strstr(file_get(STATE "progress"), "skipped conflicts"));

    driver = start_menu();
    choose(driver, "Campaign");
    ck_assert(is_selected(
        driver, phrase("Next: %s", listing_title(&driver->app.profile.campaign.levels.items[2]))));
    select_entry(driver, "3-Coloring: First conflicts");
    ck_assert_str_eq(selected_item(driver)->value, "★◐◐○");
    act(driver, ACTION_CONFIRM);
    const WordedEntry *items = driver->view->menu.items;
    ck_assert_str_eq(items[1].value, "skipped");
    ck_assert_str_eq(items[2].value, "begun");
    ck_assert_str_eq(items[3].value, stars_row(0));
    choose_nth(driver, 1);
    solve(driver);
    act(driver, ACTION_CONFIRM);
    solve(driver);
    act(driver, ACTION_LEAVE);
    ck_assert_str_eq(items[1].value, stars_row(ALL_STARS));
    stop(driver);
}
END_TEST

START_TEST(skipping_a_puzzle_leads_to_the_next_number_and_saves_nothing) {
    Driver *driver = start_level("trap-3-5");
    act(driver, ACTION_SKIP);
    ck_assert_str_eq(driver->play->round->level.name, "trap-3-6");
    ck_assert(driver->play->round->attempt.stage == 0 && !path_exists("state"));
    stop(driver);
}
END_TEST

static void assert_promise(const Driver *driver, bool made) {
    ck_assert((strstr(driver->view->story.subtitle, "can win") != NULL) == made);
}

START_TEST(the_title_promises_a_win_only_while_there_is_one_to_find) {
    static const char *const names[] = {"regions",  "repair-1-1", "opposition",
                                        "sidestep", "not-twice",  "face-to-face"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        Driver *driver = start_level(names[i]);
        assert_promise(driver, true);
        blunder(driver);
        assert_promise(driver, false);
        act(driver, ACTION_CONFIRM);
        assert_promise(driver, driver->game->ply == driver->play->round->attempt.start_ply);
        solve(driver);
        assert_promise(driver, false);
        stop(driver);
    }
    setenv("PARITY_DATA_DIR", "data", 1);
    file_put("data/lessons/1-lost.parity", "parity record 1\ngame kings\nstart 0 0 6 0\n"
                                           "player white human\nplayer black perfect\n");
    Driver *driver = start_level("lost");
    assert_promise(driver, false);
    stop(driver);
}
END_TEST

START_TEST(the_first_good_move_of_the_analysis_wins_in_the_fewest) {
    Driver *driver = start_level("lasker-reichhelm");
    act(driver, ACTION_ANALYSIS);
    while (driver->view->play.scene.awaits_move) {
        const char *list = strrchr(scene_say(&driver->view->play.scene, TOPIC_VALUE), ':');
        type_line(driver, phrase("%.2s", list + strlen(": ")));
        ck_assert(driver->app.notice.length == 0);
    }
    const int32_t plies = driver->game->ply;
    act(driver, ACTION_RETRY);
    solve(driver);
    ck_assert_int_eq(driver->game->ply, plies);
    stop(driver);
}
END_TEST

/* As the app's hints give the moves, but without its frames, since there are so many levels. */
static void assert_hints_are_fastest(const char *name) {
    Round round = open_round(name, 0);
    const Game *game = &round.game;
    const GameType *type = game->setup.type;
    round.attempt.further_stages = 0;
    while (round_state(&round) == ROUND_OPEN) {
        round_play(&round, game_human_to_move(game) && type->hint != NULL
                               ? type->hint(game).move
                               : game_computer_move(game));
    }
    ck_assert_msg(round.earned & STAR_FASTEST, "%s", name);
    round_free(&round);
}

START_TEST(following_the_hints_earns_the_third_star) {
    Strings paths = {0};
    static const char *const frozen[] = {"trap", "repair", "break", "hold", "chase", "maze"};
    list_levels(&paths);
    for (int32_t i = 0; i < paths.count; i++) {
        assert_hints_are_fastest(store_name(paths.items[i]));
    }
    for (int32_t i = 0; i < COUNT_OF(frozen); i++) {
        for (int32_t number = 0; number < 30; number++) {
            assert_hints_are_fastest(
                phrase("%s-%d-%d", frozen[i], number % FROZEN_SIZES + 1, number));
        }
    }
    strings_free(&paths);
}
END_TEST

START_TEST(the_daily_puzzle_starts_a_streak_unless_it_is_hinted) {
    for (int32_t streak = 0; streak <= 1; streak++) {
        sandbox_enter();
        Driver *driver = start_menu();
        choose(driver, "Training");
        choose(driver, "Daily");
        const int32_t day = clock_today();
        ck_assert_int_eq(driver->app.profile.daily_begun, day);
        ASSERT_HAS(driver->view->story.title, "Daily");
        if (streak == 0) {
            take_a_hint(driver);
        }
        solve(driver);
        ck_assert_int_eq(progress_streak(&driver->app.profile.progress, day), streak);
        ck_assert(says(driver, "not lengthen") == (streak == 0));
        ck_assert(says(driver, "gives one star") == (streak == 0));
        const char *result = daily_share(&driver->app.profile.progress, day);
        ck_assert(says(driver, result));
        ASSERT_HAS(result, phrase("%d of 3 stars, streak %d", 1 + 2 * streak, streak));
        act(driver, ACTION_CONFIRM);
        ASSERT_HAS(driver->play->round->level.name,
                   phrase("-g%d-", daily_puzzle(all_games, day).grade));
        ASSERT_HAS(driver->view->story.title, "Puzzle ");
        act(driver, ACTION_LEAVE);
        select_entry(driver, "Daily");
        ck_assert_str_eq(selected_item(driver)->detail, result);
        ASSERT_HAS(selected_item(driver)->value,
                   streak == 0 ? "hints, streak 0" : "done, streak 1");
        stop(driver);
    }
}
END_TEST

/* Rungs are long, so they are skipped here. */
START_TEST(enter_leads_through_the_whole_campaign) {
    Strings paths = {0};
    int32_t earned = 0;
    store_list(source_store(), SHELF_LESSONS, &paths);
    Driver *driver = start_menu();
    choose(driver, "Campaign");
    act(driver, ACTION_CONFIRM);
    for (int32_t i = 0; i < paths.count; i++) {
        ck_assert_str_eq(driver->play->round->level.name, store_name(paths.items[i]));
        if (driver->play->round->attempt.rung > 0) {
            ck_assert_str_eq(driver->view->story.title, "The ladder");
            act(driver, ACTION_SKIP);
            continue;
        }
        for (int32_t left = driver->play->round->attempt.further_stages; left >= 0; left--) {
            ck_assert_str_eq(driver->view->story.title, driver->game->title.bytes);
            ck_assert_msg(find_click_area(driver, AREA_ACTION, ACTION_MORE).width == 0,
                          "too long:\n%s", screen_text(driver));
            resize(driver, LEAST_WIDTH, LEAST_HEIGHT); /* quicker to draw */
            solve(driver);
            ck_assert((paragraph(driver, STYLE_WON) != NULL) == (left == 0));
            ck_assert_int_eq(stars(driver), left == 0 ? ALL_STARS : 0);
            resize(driver, 80, 24);
            act(driver, ACTION_CONFIRM);
        }
        earned += STARS;
    }
    ck_assert(is_on_page(driver, "Campaign") && notices(driver, "last level"));
    ck_assert(driver->view->menu.gauges[0].amount == earned &&
              driver->view->menu.gauges[0].most == STARS * paths.count);
    act(driver, ACTION_CONFIRM);
    ck_assert_int_eq(driver->play->round->attempt.rung, 3);
    stop(driver);
    strings_free(&paths);
}
END_TEST

START_TEST(a_hard_trap_takes_three_boards) {
    Driver *driver = start_level("trap-3-9");
    for (int32_t board = 1; board <= 3; board++) {
        ASSERT_HAS(driver->view->story.status, phrase("%d of 3", board));
        solve(driver);
        ck_assert((paragraph(driver, STYLE_WON) != NULL) == (board == 3));
        ck_assert((paragraph(driver, STYLE_STAR) != NULL) == (board == 3));
        ck_assert_int_eq(stars(driver), board == 3 ? ALL_STARS : 0);
        ASSERT_HAS(driver->view->story.offers[0].label, board == 3 ? "puzzle" : "board");
        act(driver, ACTION_CONFIRM);
    }
    ck_assert_str_eq(driver->play->round->level.name, "trap-3-1");
    stop(driver);
}
END_TEST

START_TEST(a_slower_win_earns_no_third_star) {
    setenv("PARITY_DATA_DIR", "data", 1);
    file_put("data/lessons/1-walk.parity", "parity record 1\ngame maze\nrow W.*#B.\nrow ...#..\n"
                                           "player white human\nplayer black perfect\n");
    Driver *driver = start_level("walk");
    keys(driver, "jul");
    ck_assert_int_eq(stars(driver), STAR_WON | STAR_UNAIDED);
    ASSERT_HAS(paragraph(driver, STYLE_STAR), "fewest");
    keys(driver, "rnu");
    ck_assert_int_eq(stars(driver), ALL_STARS);
    stop(driver);
}
END_TEST

START_TEST(a_wrong_move_is_refuted_then_taken_back) {
    Driver *driver = start_level("opposition");
    const int32_t start = driver->game->ply;
    ck_assert(says(driver, game_note(driver->game, 0)) &&
              !driver->view->play.scene.points_out_move);
    key(driver, 'l');
    const char *why = game_say(driver->game, TOPIC_MISTAKE);
    pass_seconds(driver, 0.5);
    ck_assert(driver->game->ply == start + 1 && driver->view->play.scene.points_out_move);
    pass_seconds(driver, 0.5);
    ck_assert_int_eq(driver->game->ply, start + 3);
    act(driver, ACTION_REDO);
    ck_assert_int_eq(driver->game->ply,
                     start + 1 + driver->game->setup.type->sides[1].pace.refutation_plies);
    ck_assert(says(driver, why) && paragraph(driver, STYLE_BAD) != NULL);
    ck_assert(!says(driver, game_note(driver->game, 0)) && !driver->view->play.scene.awaits_move);
    act(driver, ACTION_CONFIRM);
    ck_assert(driver->game->count == start && driver->view->play.scene.awaits_move);
    act(driver, ACTION_UNDO);
    ck_assert(notices(driver, "no earlier move") && driver->play->round->attempt.undos == 0);
    act(driver, ACTION_REVIEW);
    ck_assert(notices(driver, "nothing to review"));
    act(driver, ACTION_SAVE);
    ck_assert(notices(driver, "kept by itself"));
    solve(driver);
    ck_assert(says(driver, driver->play->round->attempt.moral.bytes));
    keys(driver, "a");
    ck_assert(!driver->play->round->attempt.hinted);
    act(driver, ACTION_CONFIRM);
    ck_assert(!driver->view->play.scene.analysis);
    stop(driver);
}
END_TEST

START_TEST(a_wrong_move_in_a_solved_level_is_taken_back_too) {
    Driver *driver = start_level("distant-opposition");
    const int32_t start = driver->game->ply;
    solve(driver);
    act(driver, ACTION_FIRST);
    ck_assert(offers(driver, ACTION_RETRY) && !offers(driver, ACTION_SKIP));
    make_a_wrong_move(driver);
    ck_assert(driver->game->count == start && driver->view->play.scene.awaits_move);
    stop(driver);
}
END_TEST

START_TEST(a_rung_resumes_with_its_undo) {
    Driver *driver = start_level("rung-7");
    const uint64_t seed = driver->game->setup.seed;
    ck_assert(!path_exists("state"));
    play_best(driver, 2);
    act(driver, ACTION_UNDO);
    stop(driver);
    driver = start_level("rung-6");
    ck_assert_int_eq(driver->game->count, 0);
    stop(driver);
    driver = start_level("rung-7");
    ck_assert(driver->game->ply == 2 && driver->game->count == 4 &&
              driver->game->setup.seed == seed);
    solve(driver);
    ck_assert_int_eq(stars(driver), STAR_WON | STAR_FASTEST);
    act(driver, ACTION_CONFIRM);
    ck_assert_int_eq(driver->play->round->attempt.rung, 8);
    stop(driver);
}
END_TEST

/* The greedy Bob slips again and again, so one slip can be let go. */
START_TEST(a_rung_gives_its_third_star_for_catching_the_first_slip) {
    for (int32_t missed = 0; missed <= 1; missed++) {
        Driver *driver = start_level("rung-4");
        if (missed > 0) {
            blunder(driver);
        }
        solve(driver);
        ck_assert_int_eq(driver->play->round->earned, missed == 0 ? ALL_STARS : FIRST_TWO_STARS);
        ck_assert(says(driver, "first slip") == (missed > 0));
        ck_assert(says(driver, missed == 0 ? "★★★" : "★★☆") && !offers(driver, ACTION_SKIP));
        stop(driver);
    }
}
END_TEST

START_TEST(a_damaged_replay_is_named_with_its_line) {
    setenv("PARITY_DATA_DIR", "data", 1);
    file_put("data/games/bad.parity", "parity record 1\ngame coloring\nsize 0\n");
    Driver *driver = start_menu();
    ck_assert(!game_open_level(&driver->app, replay_level("bad")));
    ASSERT_HAS(driver->app.fault.bytes, "bad.parity:3: ");
    stop(driver);
}
END_TEST

START_TEST(a_level_that_cannot_be_played_says_why_and_leaves_the_menu) {
    static const char *const files[][2] = {
        {"parity record 1\ngame coloring\nsize 2\n", "one human"},
        {"parity record 1\ngame coloring\nsize 0\n", "bad.parity:3: "}};
    setenv("PARITY_DATA_DIR", "data", 1);
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        file_put("data/lessons/1-bad.parity", files[i][0]);
        Driver *driver = start_menu();
        choose(driver, "Campaign");
        act(driver, ACTION_CONFIRM);
        ck_assert(driver->play == NULL && says(driver, files[i][1]));
        ck_assert(!game_open_named(&driver->app, "bad"));
        ck_assert(!game_resume(&driver->app, "none"));
        act(driver, ACTION_LEAVE);
        choose(driver, "Watch or play");
        ASSERT_LACKS(driver, "Replays");
        stop(driver);
    }
}
END_TEST

START_TEST(the_heading_counts_turns_but_sets_a_level_no_allowance) {
    static const char *const cases[][3] = {{"regions", "turn 1", "turn 2"},
                                           {"narrow-gate", "move 1", "move 2"},
                                           {"rung-5", "turn 1 of 9", "turn 2 of 9"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = start_level(cases[i][0]);
        const int32_t skipped = driver->game->plies_before_start / 2;
        ck_assert(skipped > 0 || strcmp(driver->view->story.status, cases[i][1]) == 0);
        play_best(driver, 1);
        ck_assert_str_eq(driver->view->story.status,
                         skipped > 0 ? phrase("turn %d", skipped + 2) : cases[i][2]);
        stop(driver);
    }
    Driver *driver = start_level("side-pocket");
    solve(driver);
    ASSERT_HAS(driver->view->story.status, phrase("turn %d   time", driver->game->ply / 2));
    stop(driver);
}
END_TEST

START_TEST(starting_over_leaves_no_moves_to_redo) {
    Driver *driver = start_level("side-pocket");
    const int32_t first_ply = driver->game->ply;
    start_over(driver);
    act(driver, ACTION_REDO);
    ck_assert_int_eq(driver->game->ply, first_ply);
    stop(driver);
}
END_TEST

START_TEST(a_solved_level_shows_its_moral_or_else_its_point) {
    static const char *const names[] = {"first-flag", "maze-1-1"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        Driver *driver = start_level(names[i]);
        solve(driver);
        const bool has_moral = driver->play->round->attempt.moral.length > 0;
        ck_assert(has_moral == (i == 0));
        ck_assert((says(driver, "by standing still")) == !has_moral);
        stop(driver);
    }
}
END_TEST

TEST_GROUP(levels_play, starting_over_leaves_no_moves_to_redo,
           skipped_and_begun_levels_do_not_look_unplayed,
           skipping_a_puzzle_leads_to_the_next_number_and_saves_nothing,
           the_title_promises_a_win_only_while_there_is_one_to_find,
           the_first_good_move_of_the_analysis_wins_in_the_fewest,
           following_the_hints_earns_the_third_star,
           the_daily_puzzle_starts_a_streak_unless_it_is_hinted,
           enter_leads_through_the_whole_campaign, a_hard_trap_takes_three_boards,
           a_slower_win_earns_no_third_star, a_wrong_move_is_refuted_then_taken_back,
           a_wrong_move_in_a_solved_level_is_taken_back_too, a_rung_resumes_with_its_undo,
           a_rung_gives_its_third_star_for_catching_the_first_slip,
           a_damaged_replay_is_named_with_its_line,
           a_level_that_cannot_be_played_says_why_and_leaves_the_menu,
           the_heading_counts_turns_but_sets_a_level_no_allowance,
           a_solved_level_shows_its_moral_or_else_its_point)
