/* A whole game: its moves, its history, its aids and its ending. */
#include "app/driver.h"

#include "app/control.h"
#include "games/coloring/coloring.h"
#include "games/kings/kings.h"
#include "games/list.h"
#include "model/words.h"

/* Alice wins by 2 2 1 1. With 2 2 1 2 she lets the win go on the last turn. */
#define SMALL "game coloring\nsize 2\nplayer alice human\nplayer bob greedy"
#define AS_BOB "game coloring\nsize 3\nplayer alice stubborn\nplayer bob human"
#define BOTH "game coloring\nsize 3\nplayer alice human\nplayer bob human"
#define CHASE "game chase\nrow ##..\nrow 2.32\nplayer alice human\nplayer bob perfect\nlast 2 3\n"
#define AS_WHITE "game kings\nstart 0 0 9 1\nplayer white human\nplayer black perfect"

static void play_keys(Driver *driver, const char *pressed) {
    keys(driver, pressed);
    await_rest(driver);
}

static void assert_refused(Driver *driver, Action action, const char *notice) {
    const int32_t ply = driver->game->ply;
    act(driver, action);
    ck_assert(notices(driver, notice));
    ck_assert_int_eq(driver->game->ply, ply);
}

START_TEST(the_computer_answers_after_its_pause_or_at_the_next_key) {
    Driver *driver = start_record(SMALL);
    const double pause = coloring_type.sides[SIDE_SECOND].pace.pause;
    pass_seconds(driver, 10);
    key(driver, '2');
    ck_assert(!driver->view->play.scene.awaits_move && display_is_worth_showing(&driver->display));
    ck_assert(driver->view->play.pad.buttons[1].barred &&
              !driver->view->play.pad.buttons[0].barred);
    pass_seconds(driver, 0.9 * pause);
    ck_assert_int_eq(driver->game->ply, 1);
    pass_seconds(driver, 0.2 * pause);
    ck_assert(driver->game->ply == 2 && driver->view->play.scene.awaits_move);
    ck_assert(display_seconds_to_wait(&driver->display, driver->now) < 0);
    keys(driver, "21");
    ck_assert_int_eq(driver->game->ply, 5);
    click(driver, 0, 0);
    ck_assert_int_eq(driver->game->ply, 6);
    stop(driver);
}
END_TEST

START_TEST(undo_and_redo_land_on_the_players_turns) {
    Driver *driver = start_record(SMALL);
    assert_refused(driver, ACTION_UNDO, "no earlier move");
    assert_refused(driver, ACTION_CONFIRM, "Choose a color");
    assert_refused(driver, ACTION_SAVE, "no move to keep");
    play_keys(driver, "221");
    assert_refused(driver, ACTION_REDO, "no later move");
    assert_refused(driver, ACTION_RETRY, "not over");
    assert_refused(driver, ACTION_TAKE_OVER, "playing already");
    assert_refused(driver, ACTION_SAVE, "kept in the library");
    static const struct {
        Action action;
        int32_t ply;
    } steps[] = {{ACTION_UNDO, 4},  {ACTION_UNDO, 2}, {ACTION_REDO, 4},
                 {ACTION_FIRST, 0}, {ACTION_LAST, 6}, {ACTION_UNDO, 4}};
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        act(driver, steps[i].action);
        ck_assert(driver->game->ply == steps[i].ply && driver->game->count == 6);
        ck_assert(driver->app.notice.length == 0 && driver->play->round->attempt.undos == 0);
    }
    type_line(driver, "go 1");
    ck_assert_int_eq(driver->game->ply, 2);
    static const char *const faulty[] = {"go 4", "go 2 2", "go", "look 1 1 1"};
    for (int32_t i = 0; i < COUNT_OF(faulty); i++) {
        type_line(driver, faulty[i]);
        ck_assert(driver->game->ply == 2 && !driver->view->play.looking &&
                  notices(driver, "did not work"));
    }
    play_keys(driver, "3");
    ck_assert_int_eq(driver->game->count, 4);
    stop(driver);

    driver = start_record(AS_BOB);
    play_best(driver, 2);
    act(driver, ACTION_UNDO);
    ck_assert_int_eq(driver->game->ply, 3);
    act(driver, ACTION_FIRST);
    ck_assert_int_eq(driver->game->ply, 1);
    stop(driver);
}
END_TEST

START_TEST(a_click_on_a_listed_move_goes_to_just_after_it) {
    Driver *driver = start_record(BOTH);
    play_best(driver, 7);
    ck_assert_int_eq(find_click_area(driver, AREA_PLY, 1).width, 0);
    resize(driver, 80, 36);
    for (int32_t ply = 7; ply >= 1; ply--) {
        const Rect listed = find_click_area(driver, AREA_PLY, ply);
        const char *words = words_move(driver->game, ply - 1);
        ck_assert_int_eq(driver->display.canvas.dots[listed.y * 80 + listed.x + 1].code, words[0]);
        click(driver, listed.x + 1, listed.y);
        ck_assert_int_eq(driver->game->ply, ply);
        ck_assert(ply == 7 ? find_text(driver, "▸").width == 0
                           : find_text(driver, phrase("▸%s", words)).x == listed.x);
    }
    stop(driver);
}
END_TEST

START_TEST(a_won_game_is_filed_and_offers_a_rematch) {
    Driver *driver = start_record(SMALL);
    ck_assert(says(driver, coloring_type.goal) &&
              says(driver, coloring_type.sides[SIDE_SECOND]
                               .player_words[driver->game->setup.computer_players[1]]
                               .habit));
    act(driver, ACTION_ANALYSIS);
    ck_assert(says(driver, game_say(driver->game, TOPIC_VALUE)) &&
              !driver->play->round->attempt.hinted);
    play_keys(driver, "2");
    ck_assert(!says(driver, coloring_type.goal) && says(driver, words_last_move(driver->game)));
    play_keys(driver, "211");
    ck_assert(paragraph(driver, STYLE_WON) != NULL && paragraph(driver, STYLE_LOST) == NULL);
    ck_assert(says(driver, "With 1 banned, no color fitted, so Bob put a 2 beside a 2."));
    ck_assert(says(driver, words_last_move(driver->game)) && !driver->view->play.scene.has_blame);
    ck_assert(paragraph(driver, STYLE_HINT) == NULL && paragraph(driver, STYLE_STAR) == NULL);
    ck_assert(only_record("library").text[0] != '\0' && only_record("unfinished").text[0] == '\0');
    assert_refused(driver, ACTION_HINT, "no move to find");
    act(driver, ACTION_REDO);
    ck_assert(driver->app.notice.length == 0);
    stop(driver);
}
END_TEST

START_TEST(a_rematch_has_the_same_start_and_a_new_seed) {
    static const Action asks[] = {ACTION_CONFIRM, ACTION_RETRY};
    Driver *driver = start_record(SMALL);
    act(driver, ACTION_ANALYSIS);
    for (int32_t i = 0; i < COUNT_OF(asks); i++) {
        const uint64_t seed = driver->game->setup.seed;
        play_keys(driver, "2211");
        act(driver, asks[i]);
        ck_assert(driver->game->count == 0 && driver->game->last_turn == 4);
        ck_assert(driver->game->setup.seed != seed && driver->view->play.scene.analysis);
    }
    stop(driver);
}
END_TEST

START_TEST(a_loss_names_its_move_and_the_review_retries_it) {
    Driver *driver = start_record(SMALL);
    play_keys(driver, "2212");
    ck_assert(paragraph(driver, STYLE_LOST) != NULL && paragraph(driver, STYLE_WON) == NULL);
    ck_assert(says(driver, "move 4, \"ban 2\"") && driver->view->play.scene.has_blame);
    ck_assert(says(driver, scene_say(&driver->view->play.scene, TOPIC_LOSS)));
    ck_assert(squares_equal(driver->view->play.scene.blame, (Square){2, 2}));
    act(driver, ACTION_REVIEW);
    ck_assert(driver->view->play.review->count == 2 && says(driver, "Turning point"));
    ck_assert(says(driver, "1 of 2") && driver->view->play.scene.points_out_move);
    ck_assert(says(driver, scene_say(&driver->view->play.scene, TOPIC_MISTAKE)));
    const int32_t slip = driver->game->ply;
    assert_refused(driver, ACTION_PREVIOUS_TURNING_POINT, "no earlier turning");
    act(driver, ACTION_NEXT_TURNING_POINT);
    ck_assert(driver->game->ply == 7 && says(driver, "2 of 2"));
    assert_refused(driver, ACTION_NEXT_TURNING_POINT, "no later turning");
    act(driver, ACTION_PREVIOUS_TURNING_POINT);
    ck_assert_int_eq(driver->game->ply, slip);
    act(driver, ACTION_FIRST);
    ck_assert(says(driver, "2 turning points") && !driver->view->play.scene.points_out_move);
    assert_refused(driver, ACTION_RETRY, "Go to a turning point");
    assert_refused(driver, ACTION_OWN, "are watching");
    act(driver, ACTION_LAST);
    ck_assert(!driver->view->play.scene.has_blame);
    act(driver, ACTION_UNDO);
    act(driver, ACTION_LEAVE);
    ck_assert(driver->view->play.review == NULL && game_over(driver->game));
    act(driver, ACTION_PREVIOUS_TURNING_POINT);
    act(driver, ACTION_RETRY);
    ck_assert(driver->game->count == 6 && driver->view->play.scene.awaits_move);
    play_keys(driver, "2");
    ck_assert(!says(driver, scene_say(&driver->view->play.scene, TOPIC_LOSS)));
    stop(driver);
}
END_TEST

START_TEST(a_hint_points_then_answers_then_plays) {
    Driver *driver = start_record(AS_BOB);
    const Scene *scene = &driver->view->play.scene;
    play_best(driver, 1);
    act(driver, ACTION_HINT);
    ck_assert(scene->hint_step == HINT_NUDGE && says(driver, scene_say(scene, TOPIC_NUDGE)));
    ck_assert(!says(driver, scene_say(scene, TOPIC_ANSWER)) && !offers(driver, ACTION_CONFIRM));
    act(driver, ACTION_HINT);
    const Move hinted = scene->hint.move;
    ck_assert(says(driver, scene_say(scene, TOPIC_ANSWER)) && offers(driver, ACTION_CONFIRM));
    ck_assert(squares_equal(scene->cursor, move_place(hinted)) && !offers(driver, ACTION_HINT));
    act(driver, ACTION_CONFIRM);
    ck_assert(squares_equal(move_place(driver->game->moves[3]), move_place(hinted)));
    ck_assert(scene->hint_step == HINT_NONE && !driver->play->round->attempt.hinted);
    stop(driver);
}
END_TEST

START_TEST(the_view_goes_to_a_slip_or_a_hint_on_a_large_grid_and_back_once_it_is_over) {
    Driver *driver = start_record("game coloring\nsize 60\nplayer alice human\nplayer bob greedy\n"
                                  "ban 3 put 1 50 50 ban 3 put 2 50 52");
    const Viewport *view = &driver->display.board.viewport;
    ck_assert(view->zoom > 0 && viewport_shows(view, (Square){51, 50}));
    act(driver, ACTION_COACH);
    ck_assert(viewport_shows_all(view) && view->zoom < 0);
    act(driver, ACTION_HINT);
    ck_assert(view->zoom > 0 && viewport_shows(view, (Square){50, 50}) &&
              viewport_shows(view, (Square){52, 50}));
    play_keys(driver, "1");
    ck_assert(viewport_shows_all(view));
    stop(driver);
}
END_TEST

static bool can_play_at(const Game *game, Square square) {
    Move move;
    for (int32_t i = 0; nth_move(game, i, &move); i++) {
        if (squares_equal(move_place(move), square) && game_check(game, move) == NULL) {
            return true;
        }
    }
    return false;
}

START_TEST(in_chase_every_turn_starts_with_the_cursor_where_bob_can_play) {
    Driver *driver = start_record("game chase\nrow ...\nrow ...\nrow ...\n"
                                  "player alice perfect\nplayer bob human");
    const Scene *scene = &driver->view->play.scene;
    await_rest(driver);
    while (!game_over(driver->game)) {
        ck_assert(scene->has_cursor && can_play_at(driver->game, scene->cursor));
        play_best(driver, 1);
    }
    ck_assert_int_gt(driver->game->count, 4);
    stop(driver);
}
END_TEST

START_TEST(the_cursor_moves_by_key_click_and_name_and_stays_on_the_grid) {
    static const struct {
        const char *keys;
        Square to;
    } walks[] = {{"hk", {1, 1}},  {"l", {2, 1}}, {"j", {2, 2}},   {"y", {1, 1}},
                 {"nnn", {3, 3}}, {"u", {3, 2}}, {"bbb", {1, 3}}, {":1,2\r", {2, 1}}};
    Driver *driver = start_record(BOTH);
    const Scene *scene = &driver->view->play.scene;
    ck_assert(!scene->has_cursor);
    key(driver, '1');
    for (int32_t i = 0; i < COUNT_OF(walks); i++) {
        keys(driver, walks[i].keys);
        ck_assert(scene->has_cursor && squares_equal(scene->cursor, walks[i].to));
        ck_assert(squares_equal(scene->focus, walks[i].to));
    }
    ck_assert(driver->view->play.looking);
    control_click(&driver->app, (Click){CLICK_SQUARE, .square = {3, 2}});
    ck_assert(!driver->play->aids.looking);
    assert_refused(driver, ACTION_OWN, "Not allowed");
    keys(driver, "21");
    ck_assert(squares_equal(move_place(driver->game->moves[1]), (Square){3, 2}));
    type_line(driver, "3 3 1");
    ck_assert(squares_equal(scene->focus, (Square){1, 3}));
    key(driver, '1');
    ck_assert(squares_equal(scene->cursor, (Square){1, 3}));
    stop(driver);
}
END_TEST

START_TEST(in_chase_the_arrows_try_out_each_legal_color) {
    static const struct {
        Key key;
        int32_t color;
    } tries[] = {
        {PRESS_RIGHT, 1}, {PRESS_RIGHT, 3}, {PRESS_DOWN, 1}, {PRESS_LEFT, 3}, {PRESS_UP, 1}};
    Driver *driver = start_record(CHASE "named 2");
    const Scene *scene = &driver->view->play.scene;
    for (int32_t i = 0; i < COUNT_OF(tries); i++) {
        key(driver, tries[i].key);
        ck_assert(scene->considered.number == tries[i].color && driver->game->ply == 0);
    }
    type_line(driver, "try 2");
    ck_assert(notices(driver, "Not allowed") && scene->considered.number == 1);
    keys(driver, "ii");
    type_line(driver, "try 3");
    ck_assert(scene->hint_step == HINT_NUDGE && offers(driver, ACTION_CONFIRM));
    act(driver, ACTION_CONFIRM);
    ck_assert(driver->game->moves[0].number == 3 && !scene->considering);
    stop(driver);

    driver = start_record(CHASE);
    keys(driver, "h");
    ck_assert(driver->play->aids.considered.number == 3 &&
              driver->play->aids.hint_step == HINT_NONE);
    keys(driver, "h");
    ck_assert_int_eq(driver->play->aids.considered.number, 2);
    stop(driver);
    driver = start_record(SMALL);
    type_line(driver, "try 1");
    ck_assert(notices(driver, "Unknown command"));
    stop(driver);
    driver = start_record(CHASE "player bob human\nban 1");
    type_line(driver, "try 2");
    ck_assert(notices(driver, "only Alice") && !driver->play->aids.considering);
    stop(driver);
}
END_TEST

START_TEST(a_king_steps_each_way_and_the_view_follows_him) {
    Driver *driver = start_record("game kings\nstart 0 0 40 0\nplayer black perfect");
    for (Action action = ACTION_LEFT; action <= ACTION_DOWN_RIGHT; action++) {
        const Square to =
            square_after(kings_type.piece(driver->game, SIDE_FIRST), bindings[action].step);
        act(driver, action);
        ck_assert(squares_equal(kings_type.piece(driver->game, SIDE_FIRST), to));
        ck_assert(squares_equal(driver->view->play.scene.focus, to));
    }
    type_line(driver, "(1,-1)");
    ck_assert(squares_equal(kings_type.piece(driver->game, SIDE_FIRST), (Square){1, -1}));
    type_line(driver, "look 7 8");
    ck_assert(squares_equal(driver->view->play.scene.focus, (Square){7, 8}));
    act(driver, ACTION_ANALYSIS);
    ck_assert(!driver->view->play.looking);
    type_line(driver, "sideways");
    ck_assert(notices(driver, "Unknown command") && says(driver, "'sideways'"));
    type_line(driver, "1,000 2");
    ck_assert(notices(driver, "did not work"));
    type_line(driver, "  undo  ");
    ck_assert_int_eq(driver->game->ply, (intmax_t)SIDES * DIRECTIONS);
    stop(driver);
}
END_TEST

START_TEST(a_win_that_is_understood_is_played_out_on_request) {
    Driver *driver = start_record(AS_WHITE);
    assert_refused(driver, ACTION_FORWARD, "first find the way");
    act(driver, ACTION_DOWN_RIGHT);
    ck_assert(offers(driver, ACTION_CONFIRM) && paragraph(driver, STYLE_GOOD) != NULL);
    ck_assert(paragraph(driver, STYLE_STRONG) == NULL);
    key(driver, 'f');
    ck_assert(!driver->view->play.scene.awaits_move);
    pass_seconds(driver, 1);
    ck_assert(!game_over(driver->game));
    await_rest(driver);
    ck_assert(game_over(driver->game) && driver->game->result == RESULT_FIRST_WINS);
    assert_refused(driver, ACTION_FORWARD, "no move to make");
    act(driver, ACTION_CONFIRM);
    ck_assert(driver->game->plays_on && driver->view->play.scene.awaits_move);
    play_best(driver, 3);
    ck_assert(!offers(driver, ACTION_FORWARD));
    stop(driver);
}
END_TEST

START_TEST(a_king_who_is_losing_is_not_told_of_his_win) {
    Driver *driver = start_record("game kings\nstart 0 0 6 0\nplayer black perfect");
    play_best(driver, 3);
    ck_assert(!offers(driver, ACTION_CONFIRM) && paragraph(driver, STYLE_GOOD) == NULL);
    stop(driver);
}
END_TEST

START_TEST(a_quiet_opening_is_skipped_only_where_there_is_one) {
    static const struct {
        const char *bob;
        const char *notice;
    } cases[] = {{"sly", "within a few turns"}, {"perfect", "would not slip"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = start_record(phrase("game coloring\nsize 7\nplayer bob %s", cases[i].bob));
        ck_assert(offers(driver, ACTION_FORWARD));
        keys(driver, "of");
        ck_assert(notices(driver, cases[i].notice));
        ck_assert((driver->game->count > 0) == (i == 0) &&
                  driver->game->ply == driver->game->count);
        stop(driver);
    }
    Driver *driver = start_record(BOTH);
    ck_assert(!offers(driver, ACTION_FORWARD));
    stop(driver);
}
END_TEST

START_TEST(the_list_of_moves_marks_the_turning_points_in_a_review) {
    Driver *driver = start_record(SMALL);
    resize(driver, 100, 40);
    play_keys(driver, "2212");
    act(driver, ACTION_REVIEW);
    const TurningPoints *review = driver->view->play.review;
    for (int32_t ply = 1; ply <= driver->game->count; ply++) {
        const Rect listed = find_click_area(driver, AREA_PLY, ply);
        const CanvasCell *dots = &driver->display.canvas.dots[listed.y * 100 + listed.x];
        bool marked = false;
        for (int32_t x = 0; x < listed.width; x++) {
            marked |= dots[x].code == '?';
        }
        ck_assert(marked == (ply == review->plies[0] || ply == review->plies[1]));
    }
    stop(driver);
}
END_TEST

START_TEST(turns_are_counted_rightly_when_the_second_side_begins) {
    Driver *driver = start_record("game kings\nstart 0 0 9 0\nfirst black\n"
                                  "black 9 1 white 0 1 black 9 2 white 0 2 black 9 3");
    act(driver, ACTION_REVIEW);
    ck_assert_int_lt(find_click_area(driver, AREA_PLY, 1).y,
                     find_click_area(driver, AREA_PLY, 2).y);
    ck_assert_int_eq(find_click_area(driver, AREA_PLY, 2).y,
                     find_click_area(driver, AREA_PLY, 3).y);
    ck_assert_int_eq(find_click_area(driver, AREA_PLY, 1).x,
                     find_click_area(driver, AREA_PLY, 3).x);
    type_line(driver, "go 2");
    ck_assert_int_eq(driver->game->ply, 3);
    stop(driver);
}
END_TEST

START_TEST(the_move_that_lost_is_known_only_while_the_game_is_over) {
    Driver *driver = start_record("game coloring\nsize 3\nseed 1\nplayer bob sly");
    for (int32_t turn = 0; turn < 9; turn++) {
        type_line(driver, phrase("%d", turn % 3 + 1));
    }
    ck_assert(says(driver, "Your move 6, "));
    act(driver, ACTION_UNDO);
    ck_assert_int_eq(driver->play->round->losing_ply, 0);
    act(driver, ACTION_REDO);
    ck_assert(says(driver, "Your move 6, "));
    stop(driver);
}
END_TEST

TEST_GROUP(games_play, the_computer_answers_after_its_pause_or_at_the_next_key,
           undo_and_redo_land_on_the_players_turns, a_click_on_a_listed_move_goes_to_just_after_it,
           a_won_game_is_filed_and_offers_a_rematch, a_rematch_has_the_same_start_and_a_new_seed,
           a_loss_names_its_move_and_the_review_retries_it, a_hint_points_then_answers_then_plays,
           the_view_goes_to_a_slip_or_a_hint_on_a_large_grid_and_back_once_it_is_over,
           in_chase_every_turn_starts_with_the_cursor_where_bob_can_play,
           the_cursor_moves_by_key_click_and_name_and_stays_on_the_grid,
           in_chase_the_arrows_try_out_each_legal_color,
           a_king_steps_each_way_and_the_view_follows_him,
           a_win_that_is_understood_is_played_out_on_request,
           a_king_who_is_losing_is_not_told_of_his_win,
           a_quiet_opening_is_skipped_only_where_there_is_one,
           the_list_of_moves_marks_the_turning_points_in_a_review,
           turns_are_counted_rightly_when_the_second_side_begins,
           the_move_that_lost_is_known_only_while_the_game_is_over)
