/* Replays and games between computers: playback, jumps and taking over. */
#include "app/driver.h"

#include "games/coloring/coloring.h"
#include "games/list.h"
#include "model/words.h"

#define WATCHED "game kings\nstart 0 0 6 0\nplayer white perfect\nplayer black perfect"
#define LONG_GAME "game coloring\nsize 30\nplayer alice random\nplayer bob checkerboard"

static Driver *watch(const char *lines) {
    Driver *driver = start_record(lines);
    act(driver, ACTION_PLAY_PAUSE);
    ck_assert(driver->view->play.running && driver->view->play.spectating);
    return driver;
}

START_TEST(each_speed_plays_as_many_moves_a_second_as_it_says) {
    Driver *driver = watch(LONG_GAME);
    keys(driver, "<<");
    for (int32_t notch = 0; notch < 6; notch++) {
        const int32_t speed = driver->view->play.plies_a_second;
        const int32_t before = driver->game->ply;
        ck_assert_int_eq(speed, ((const int32_t[]){1, 2, 4, 8, 30, 240})[notch]);
        ck_assert((find_text(driver, phrase(" %d/s", speed)).width > 0) == (speed != 2));
        pass_seconds(driver, 1.001);
        const int32_t made = driver->game->ply - before;
        /* The fastest speeds give way to a busy machine, but still make a move a frame. */
        ck_assert(made <= speed && made >= lesser(speed, 30));
        key(driver, '>');
    }
    keys(driver, ">> ");
    const int32_t paused_at = driver->game->ply;
    pass_seconds(driver, 100);
    ck_assert(driver->game->ply == paused_at && !driver->view->play.running);
    ck_assert_int_eq(driver->view->play.plies_a_second, 6000);
    stop(driver);
}
END_TEST

START_TEST(nothing_moves_behind_a_page_a_prompt_or_a_tiny_window) {
    Driver *driver = watch(WATCHED);
    for (const char *opener = "?:m"; *opener != '\0'; opener++) {
        key(driver, *opener);
        pass_seconds(driver, 100);
        key(driver, PRESS_ESCAPE);
        pass_seconds(driver, 0.4);
        ck_assert_int_eq(driver->game->ply, 0);
    }
    for (int32_t side = 0; side < 2; side++) {
        resize(driver, 40 - side, 11 + side);
        keys(driver, ".");
        pass_seconds(driver, 100);
        ck_assert_int_eq(driver->game->ply, 0);
    }
    key(driver, 'q');
    ck_assert(driver->app.quitting);
    stop(driver);
}
END_TEST

START_TEST(a_note_is_left_up_long_enough_to_read) {
    file_put("game", "parity record 1\ngame kings\nstart 0 0 6 0\nnote Go.\nwhite up\n"
                     "note Forty-eight characters of comment, to be read.\nblack up\nnote And a "
                     "second.\nwhite up\n");
    Driver *driver = start_replay("game");
    pass_seconds(driver, 0.7);
    ck_assert(driver->game->ply == 1 && says(driver, "Forty-eight"));
    pass_seconds(driver, 1.2);
    ck_assert_int_eq(driver->game->ply, 1);
    pass_seconds(driver, 0.8);
    ck_assert(driver->game->ply == 2 && says(driver, "And a second."));
    pass_seconds(driver, 10);
    ck_assert(driver->game->ply == 3 && !driver->view->play.running && !path_exists("state"));
    ASSERT_LACKS(driver, "And a second.");
    act(driver, ACTION_PLAY_PAUSE);
    ck_assert(driver->game->ply == 0 && driver->view->play.running);
    stop(driver);
}
END_TEST

START_TEST(a_spectator_steps_by_single_moves_and_jumps_by_turns) {
    static const struct {
        const char *keys;
        int32_t ply;
    } steps[] = {{".", 1}, {"l", 2}, {"\r", 3},   {"h", 2},
                 {",", 1}, {"k", 1}, {":3\r", 6}, {":go 2\r", 4}};
    Driver *driver = watch(WATCHED);
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        keys(driver, steps[i].keys);
        ck_assert(driver->game->ply == steps[i].ply && !driver->view->play.running);
        ck_assert(driver->app.notice.length == 0);
        ASSERT_HAS(driver->view->story.status, phrase("move %d ", steps[i].ply / SIDES + 1));
        ck_assert_str_eq(paragraph(driver, result_style(game_best_result(driver->game))),
                         game_say(driver->game, TOPIC_VERDICT));
    }
    keys(driver, " i");
    ck_assert(!driver->view->play.running && driver->view->play.scene.hint_step == HINT_NUDGE);
    keys(driver, "i");
    ck_assert(!says(driver, game_say(driver->game, TOPIC_VALUE)));
    act(driver, ACTION_LAST);
    ck_assert(game_over(driver->game) && driver->app.notice.length == 0);
    ck_assert(strstr(paragraph(driver, result_style(driver->game->result)), "wins") != NULL);
    type_line(driver, phrase("go %d", driver->game->ply / 2 + 1));
    ck_assert(notices(driver, "no further"));
    stop(driver);
}
END_TEST

START_TEST(a_click_on_the_timeline_goes_where_its_dot_then_stands) {
    Driver *driver = start_replay("checkerboard-endgame");
    resize(driver, 69, 24);
    keys(driver, ".");
    const Rect line = find_click_area(driver, AREA_TIMELINE, 0);
    int32_t last = 0;
    for (int32_t x = line.x; x < line.x + line.width; x++) {
        click(driver, x, line.y);
        const int32_t ply = driver->game->ply;
        ck_assert(ply == last || (ply == last + 1 && x > line.x));
        ck_assert_int_le(magnitude(find_text(driver, "●").x - x),
                         line.width / driver->game->count / 2 + 1);
        last = ply;
    }
    ck_assert(last == driver->game->count && find_text(driver, "●").x == line.x + line.width - 1);
    stop(driver);
}
END_TEST

START_TEST(kings_play_on_for_a_hundred_moves_at_a_time) {
    Driver *driver = start_replay("odd-gap");
    act(driver, ACTION_LAST);
    const int32_t ending = driver->game->ply;
    act(driver, ACTION_FORWARD);
    resize(driver, 40, 12);
    await_rest(driver);
    ck_assert(driver->game->ply == ending + 200 && notices(driver, "Paused"));
    keys(driver, ",,");
    act(driver, ACTION_LAST);
    ck_assert(driver->game->ply == ending + 200 && !path_exists("state"));
    ck_assert(offers(driver, ACTION_SAVE));
    act(driver, ACTION_SAVE);
    ck_assert(!offers(driver, ACTION_SAVE) && only_record("unfinished").text[0] != '\0');
    stop(driver);
}
END_TEST

START_TEST(taking_over_makes_a_plain_game_of_ones_own) {
    static const char rung[] = "parity record 2\ngame coloring\ntitle Mine\nsize 2\nplayer alice "
                               "human\nplayer bob greedy\nrung 5\nhinted\nban 2 put 1 1 1 ban 2 "
                               "put 3 1 2 ban 1 put 2 2 1 ban 1 put 2 2 2\n";
    file_put("game", rung);
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        Driver *driver = start_replay("game");
        const Setup *setup = &driver->game->setup;
        keys(driver, ":4\rt");
        ck_assert(notices(driver, "over here") && driver->view->play.spectating);
        keys(driver, ",,");
        act(driver, side == SIDE_FIRST ? ACTION_TAKE_OVER : ACTION_TAKE_OTHER);
        ck_assert(setup_role(setup) == role_of(side) && driver->play->round->attempt.rung == 0 &&
                  !driver->play->round->attempt.hinted);
        ck_assert_str_eq(driver->view->story.title, coloring_type.title);
        ck_assert_str_eq(words_player(&coloring_type, side_other(side),
                                      setup->computer_players[side_other(side)]),
                         side == SIDE_FIRST ? "Greedy Bob" : "Perfect Alice");
        ck_assert(driver->game->count == 6 + (int32_t)side &&
                  only_record("unfinished").text[0] == '\0');
        solve(driver);
        ck_assert(driver->game->result == RESULT_FIRST_WINS && !path_exists(STATE "progress"));
        stop(driver);
    }
    ck_assert_str_eq(file_get("game"), rung);
}
END_TEST

START_TEST(a_review_of_a_replay_ends_where_it_stands) {
    Driver *driver = start_replay("opposition-lost");
    act(driver, ACTION_REVIEW);
    const int32_t point = driver->game->ply;
    ck_assert(point > 0 && !driver->view->play.running);
    act(driver, ACTION_FIRST);
    ck_assert(says(driver, "1 turning point."));
    keys(driver, "]v");
    ck_assert(driver->game->ply == point && driver->view->play.review == NULL);
    stop(driver);
    driver = start_replay("odd-gap");
    keys(driver, "v]");
    ck_assert(driver->view->play.review->count == 0 && driver->app.notice.length == 0);
    ck_assert(!driver->view->play.running && says(driver, "no move changed"));
    stop(driver);
}
END_TEST

START_TEST(a_seat_that_is_left_over_gets_the_best_player) {
    Driver *driver = start_menu();
    follow(driver, "Play 3-Coloring/Set up");
    choose(driver, "You play");
    choose(driver, "You play");
    choose(driver, "Start");
    keys(driver, "12vt");
    ck_assert_str_eq(driver->view->story.subtitle, "You (Alice) vs Perfect Bob");
    stop(driver);

    driver = start_replay("odd-gap");
    keys(driver, "t");
    solve(driver);
    ck_assert(game_over(driver->game));
    stop(driver);
    driver = start_replay("odd-gap");
    act(driver, ACTION_LAST);
    keys(driver, "t");
    ck_assert(driver->view->play.scene.awaits_move && driver->game->plays_on);
    stop(driver);
}
END_TEST

START_TEST(a_review_of_ones_own_game_returns_to_where_it_began) {
    TurningPoints *points = NULL;
    Driver *driver =
        start_record("game coloring\nsize 3\nban 1 put 2 1 1 ban 1 put 3 1 3 ban 2\nat 4");
    keys(driver, "v,,,v");
    ck_assert(driver->game->ply == 4 && driver->view->play.scene.awaits_move);
    keys(driver, "v");
    memcpy(&points, &driver->view->play.review, sizeof(TurningPoints *));
    points->partial = true;
    keys(driver, "@");
    ck_assert(says(driver, "unmarked"));
    stop(driver);
}
END_TEST

static void watch_to_the_end(Driver *driver) {
    ck_assert(driver->view->play.running && driver->game->ply == 0);
    await_rest(driver);
    ck_assert(game_over(driver->game));
}

START_TEST(from_the_menu_an_escape_comes_first_and_enter_leads_to_another_start) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        Driver *driver = start_menu();
        Phrase before = "";
        int32_t holds = 0;
        driver->app.profile.seed = seed;
        choose(driver, "Watch or play");
        Phrase promised = phrase("%s", driver->view->menu.items[1].value);
        choose(driver, "Start");
        ck_assert_str_eq(game_say(driver->game, TOPIC_BRIEF), promised);
        for (int32_t game = 0; game < 5; game++) {
            ck_assert_str_ne(start_lines(&driver->game->start), before);
            before = start_lines(&driver->game->start);
            watch_to_the_end(driver);
            ck_assert(game > 0 || driver->game->result == RESULT_FIRST_WINS);
            holds += driver->game->result == RESULT_SECOND_WINS;
            ASSERT_SHOWS(driver, "Enter another game");
            act(driver, ACTION_CONFIRM);
        }
        ck_assert_int_eq(holds, 1);
        key(driver, PRESS_END);
        act(driver, ACTION_FORWARD);
        ck_assert(driver->game->plays_on && driver->view->play.running);
        stop(driver);
    }
    ASSERT_HAS(run("", ARGS(PARITY, "kings")).out, "White at (0,0), Black at (6,0).");
    /* In line mode too, the same game, called at move 10, can go on. */
    ASSERT_HAS(run("last\nforward\n", ARGS(PARITY, "kings", "--seed=1")).out, "Move 20.");
}
END_TEST

START_TEST(each_replay_leads_to_the_next_unless_it_is_taken_over) {
    Strings paths = {0};
    store_list(source_store(), SHELF_SHIPPED, &paths);
    Driver *driver = start_menu();
    follow(driver, "Watch or play/The opposition held");
    for (int32_t i = 0; i < paths.count; i++) {
        ck_assert_str_eq(driver->play->round->level.name, store_name(paths.items[i]));
        watch_to_the_end(driver);
        ASSERT_SHOWS(driver, "Enter next replay");
        act(driver, ACTION_CONFIRM);
    }
    ck_assert(is_on_page(driver, "Two Kings") && notices(driver, "last replay"));
    strings_free(&paths);
    stop(driver);
    driver = start_replay("Odd-Gap");
    keys(driver, ":go 7\r\r");
    ASSERT_SHOWS(driver, "The diagonal run");
    keys(driver, "t");
    solve(driver);
    ASSERT_SHOWS(driver, "Enter play on");
    stop(driver);
    ASSERT_HAS(run("last\nok\n", ARGS(PARITY, "replay", "odd-gap")).out, "The diagonal run");
}
END_TEST

START_TEST(each_contest_case_leads_to_the_next) {
    file_put("cases", "0 0 4 0\n0 0 -3 0\n");
    Driver *driver = start_replay("cases");
    choose_nth(driver, 0);
    for (int32_t i = 1; i <= 2; i++) {
        ASSERT_SHOWS(driver, phrase("Case %d", i));
        watch_to_the_end(driver);
        act(driver, ACTION_CONFIRM);
    }
    ck_assert(notices(driver, "last case"));
    stop(driver);
}
END_TEST

START_TEST(an_ending_that_the_cone_rule_gets_wrong_says_so_and_offers_its_refutation) {
    for (int32_t i = 0; i < 7 * 5; i++) {
        const Square black = {i % 7 - 1, i / 7 - 2};
        if (squares_touch(black, (Square){0})) {
            continue;
        }
        Driver *driver = start_record(
            phrase("game kings\nstart 0 0 %d %d\nplayer white perfect\nplayer black perfect",
                   (int)black.x, (int)black.y));
        const bool wrong =
            magnitude(black.y) < black.x && oracle_leader(driver->game) == SIDE_FIRST;
        keys(driver, "w");
        ck_assert(!says(driver, "cone") && driver->games_begun == 1);
        driver->play->round->start_was_given = true;
        key(driver, PRESS_END);
        ck_assert((find_text(driver, "cone rule").width > 0) == wrong);
        ck_assert((find_text(driver, "w watch cone-refuted").width > 0) == wrong);
        keys(driver, "w");
        ck_assert((find_text(driver, "The cone rule refuted").width > 0) == wrong);
        key(driver, PRESS_END);
        ck_assert(!offers(driver, ACTION_WHY));
        stop(driver);
    }
}
END_TEST

/* Or the board would have to give way to it. */
START_TEST(all_that_a_shipped_king_game_says_fits_under_its_board) {
    Driver *driver = start_replay("opposition");
    for (int32_t games = 0; games < 9; games++) {
        for (;; keys(driver, ".")) {
            ck_assert_msg(driver->display.board.viewport.area.height == 19, "%s",
                          screen_text(driver));
            if (game_over(driver->game)) {
                break;
            }
        }
        act(driver, ACTION_CONFIRM);
    }
    stop(driver);
}
END_TEST

TEST_GROUP(watching, each_speed_plays_as_many_moves_a_second_as_it_says,
           nothing_moves_behind_a_page_a_prompt_or_a_tiny_window,
           a_note_is_left_up_long_enough_to_read,
           a_spectator_steps_by_single_moves_and_jumps_by_turns,
           a_click_on_the_timeline_goes_where_its_dot_then_stands,
           kings_play_on_for_a_hundred_moves_at_a_time, taking_over_makes_a_plain_game_of_ones_own,
           a_review_of_a_replay_ends_where_it_stands, a_seat_that_is_left_over_gets_the_best_player,
           a_review_of_ones_own_game_returns_to_where_it_began,
           from_the_menu_an_escape_comes_first_and_enter_leads_to_another_start,
           each_replay_leads_to_the_next_unless_it_is_taken_over,
           each_contest_case_leads_to_the_next,
           an_ending_that_the_cone_rule_gets_wrong_says_so_and_offers_its_refutation,
           all_that_a_shipped_king_game_says_fits_under_its_board)
