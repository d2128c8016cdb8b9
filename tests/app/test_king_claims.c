/* What the screen says and marks of the two kings, against the search that knows only the rules. */
#include "app/driver.h"

#include "base/random.h"
#include "games/kings/kings.h"
#include "games/kings/position.h"
#include "model/words.h"
#include "support/oracle.h"

#define PLACING "Watch or play/Place the kings"

static const Square *pieces_of(const Driver *driver) {
    return driver->view->play.in_view.pieces;
}

static Square lead_of(const Driver *driver) {
    const Square *at = pieces_of(driver);
    return (Square){at[BLACK].x - at[WHITE].x, at[BLACK].y - at[WHITE].y};
}

static void check_gap(const Driver *driver) {
    const Square lead = lead_of(driver);
    const bool on_row = lead.y == 0;
    REQUIRE(driver->view->play.in_view.gap == (on_row ? magnitude(lead.x) : 0));
    const bool slides = motion_seconds_to_wait(&driver->display.board.motion, driver->now) >= 0;
    if (on_row && magnitude(lead.x) > 2 && magnitude(lead.x) < 10 && !slides) {
        const int gap = (int)magnitude(lead.x);
        REQUIRE(find_text(driver, phrase("gap: %d steps", gap)).width > 0 ||
                find_text(driver, phrase("gap %d ", gap)).width > 0);
    }
}

/* Best play from here bears out each of the game's own captions, and so do the notes' words. */
static void check_words(const Driver *driver) {
    const Square lead = lead_of(driver);
    const bool blacks_move = game_to_move(driver->game) == SIDE_SECOND;
    const bool even = lead.y == 0 && lead.x > 0 && lead.x % 2 == 0;
    Game game = game_copy(driver->game);
    const bool holds = oracle_leader(&game) == SIDE_SECOND;
    game.plays_on = game.end_ply > 0;
    for (int32_t ply = 0; ply < 8; ply++) {
        const bool is_whites = game_to_move(&game) == SIDE_FIRST;
        const int64_t column = kings_of(&game)->at[WHITE].x;
        game_play(&game, game_best_move(&game));
        const Kings *kings = kings_of(&game);
        const bool faces = kings_dy(kings) == 0 && kings_dx(kings) > 0;
        if (says(driver, "onto his row at an even gap") || says(driver, "White's row at an even")) {
            REQUIRE(holds && (is_whites || (faces && kings_dx(kings) % 2 == 0)));
        }
        if (says(driver, "at least a row short")) {
            REQUIRE(!holds && !faces && (!is_whites || kings->at[WHITE].x == column + 1));
        }
        REQUIRE(!says(driver, "never overtake") || kings_dx(kings) <= 1);
        REQUIRE(!says(driver, "makes the gap even") ||
                (!holds && (!is_whites || !faces || kings_dx(kings) % 2 == 0)));
    }
    game_free(&game);
    if (says(driver, " will win")) {
        ASSERT_SHOWS(driver, phrase("move %d   %s to move", driver->game->ply / SIDES + 1,
                                    blacks_move ? "Black" : "White"));
    }
    REQUIRE(!says(driver, "gap is even") || even);
    REQUIRE(!says(driver, "odd gap") || !even);
    REQUIRE(!says(driver, "Face to face") || (even && lead.x == 2));
    REQUIRE(!says(driver, "Black who has to move") || blacks_move);
    REQUIRE(!says(driver, "one row short") || (magnitude(lead.y) == 1 && !blacks_move));
    REQUIRE(!says(driver, "back in the cone") || magnitude(lead.y) < lead.x);
    REQUIRE(!says(driver, "White will win") || !holds);
    REQUIRE(!says(driver, "Black will win") || holds);
    check_gap(driver);
}

static void check_replay_step(const Driver *driver) {
    const Game *game = driver->game;
    for (int32_t i = 0; i < game->note_count; i++) {
        const Note *note = &game->notes[i];
        REQUIRE(says(driver, note->text.bytes) == (note->ply == game->ply));
    }
    if (game->setup.type == &kings_type) {
        REQUIRE(memcmp(pieces_of(driver), kings_of(game)->at, sizeof kings_of(game)->at) == 0);
        check_words(driver);
    }
}

START_TEST(each_shipped_caption_stands_only_with_its_own_board) {
    Strings paths = {0};
    store_list(source_store(), SHELF_SHIPPED, &paths);
    for (int32_t i = 0; i < paths.count; i++) {
        Driver *driver = start_replay(store_name(paths.items[i]));
        for (; driver->view->play.running; pass_seconds(driver, 0.25)) {
            check_replay_step(driver);
        }
        pass_seconds(driver, 30);
        ck_assert(game_over(driver->game) || driver->game->end_ply == 0);
        for (; driver->game->ply > 0; key(driver, PRESS_LEFT)) {
            check_replay_step(driver);
        }
        for (; driver->game->ply < driver->game->count; key(driver, PRESS_RIGHT)) {
            check_replay_step(driver);
        }
        stop(driver);
    }
    strings_free(&paths);
}
END_TEST

START_TEST(a_replay_keeps_its_moves_and_goes_on_into_a_real_chase) {
    static const char *const names[] = {"odd-gap", "diagonal-run", "cone-refuted", "billion",
                                        "opposition-lost"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        Game stored;
        ck_assert(record_load(store_find(source_store(), SHELF_SHIPPED, names[i]).text,
                              source_store()->games, RECORD_WHOLE, &stored, NULL, NULL));
        Driver *driver = start_replay(names[i]);
        const Game *game = driver->game;
        ck_assert(game->count >= stored.count + 6);
        for (int32_t ply = 0; ply < stored.count; ply++) {
            ck_assert(squares_equal(move_place(game->moves[ply]), move_place(stored.moves[ply])));
        }
        for (type_line(driver, "go 0"); !game_over(game); key(driver, PRESS_RIGHT)) {
            if (game->ply > stored.count && game_to_move(game) == SIDE_FIRST) {
                ck_assert(game->moves[game->ply - 1].x == 1 && game->moves[game->ply].x == 1);
                ck_assert(lead_of(driver).x == 2 && magnitude(lead_of(driver).y) == 1);
            }
        }
        ASSERT_SHOWS(driver, phrase("move %d ", (game->count + 1) / 2));
        int32_t run = 0;
        for (int32_t ply = 0; ply < game->count; ply += SIDES) {
            run = game->moves[ply].x == 1 ? run + 1 : 0;
        }
        ck_assert(run >= 6 && says(driver, "White wins.") &&
                  says(driver, phrase("last %d steps each gained", run)));
        game_free(&stored);
        stop(driver);
    }
}
END_TEST

static Move random_step(const Game *game, Random *random) {
    Move move;
    do {
        move = (Move){.x = (int16_t)random_between(random, -1, 1),
                      .y = (int16_t)random_between(random, -1, 1)};
    } while (game_check(game, move) != NULL);
    return move;
}

/* For White, going straight on would not have done; and Black has followed to another row. */
static bool step_matters(const Game *game, Move move) {
    const Kings *kings = kings_of(game);
    const Kings straight = kings_after(kings, (Step){1, 0});
    if (kings->to_move == BLACK) {
        return move.y != 0;
    }
    return move.x == 1 && (kings_dx(kings) <= 0 || squares_touch(straight.at[0], straight.at[1]) ||
                           oracle_king_winner(&straight) == BLACK);
}

START_TEST(a_player_is_told_of_a_lost_win_and_may_finish_only_after_the_step_that_matters) {
    int32_t told[SIDES] = {0};
    int32_t finished[SIDES] = {0};
    for (int32_t seed = 0; seed < 120; seed++) {
        Random random = {(uint64_t)seed};
        const Side side = (Side)(seed % SIDES);
        Driver *driver = start_record(
            phrase("game kings\nstart 0 0 %d 0\nseed %d\nplayer white %s\nplayer black %s",
                   5 + seed % 4, seed, side == SIDE_FIRST ? "human" : "perfect",
                   side == SIDE_FIRST ? "perfect" : "human"));
        const Game *game = driver->game;
        bool mattered = false;
        for (await_rest(driver); !game_over(game) && game->ply < 16;) {
            const Move move =
                random_below(&random, 6) > 0 ? game_best_move(game) : random_step(game, &random);
            mattered |= step_matters(game, move);
            make_move(driver, move);
            const bool lost = oracle_leader(game) != side && !game_over(game);
            REQUIRE(says(driver, side == SIDE_FIRST ? "Black can block you now."
                                                    : "You cannot stop White now.") == lost);
            REQUIRE(says(driver, "Undo back") == lost);
            REQUIRE(!says(driver, "You have found the way.") || (mattered && !lost));
            told[side] += lost;
            if (says(driver, "You have found the way.")) {
                check_words(driver);
                act(driver, ACTION_CONFIRM);
                await_rest(driver);
                REQUIRE(says(driver, "You win!"));
                finished[side]++;
            }
        }
        stop(driver);
    }
    ck_assert(told[0] > 10 && told[1] > 10 && finished[0] > 10 && finished[1] > 10);
}
END_TEST

START_TEST(two_steps_straight_ahead_decide_nothing_and_a_level_tells_of_no_wrong_step) {
    Driver *driver =
        start_record("game kings\nstart 0 0 7 0\nplayer white human\nplayer black perfect");
    for (int32_t i = 0; i < 3; i++) {
        act(driver, ACTION_RIGHT);
        ck_assert(!says(driver, "found the way") && !offers(driver, ACTION_CONFIRM));
    }
    play_best(driver, 1);
    ck_assert(says(driver, "You have found the way.") && says(driver, "slants away"));
    stop(driver);
    driver = start_level("break-2-1");
    go_wrong(driver);
    ck_assert(!says(driver, "block you") && !says(driver, "Undo"));
    stop(driver);
    ASSERT_HAS(run("", ARGS(PARITY, "kings", "--as=white")).out, "\nYour move, White.\n");
    ASSERT_HAS(run("up\n", ARGS(PARITY, "kings", "--as=black", "--seed=0")).out,
               "You cannot stop White now.");
}
END_TEST

static void check_placing(const Driver *driver) {
    const Square *at = pieces_of(driver);
    const bool holds = oracle_king_winner(&(Kings){{at[WHITE], at[BLACK]}, WHITE}) == BLACK;
    REQUIRE(!squares_touch(at[WHITE], at[BLACK]));
    ASSERT_SHOWS(driver, holds ? "Black will win" : "White will win");
    ASSERT_SHOWS(driver, holds ? "t play Black" : "t play White");
    for (int32_t i = 0; i < 15 * 5; i++) {
        const Square square = {at[WHITE].x + i % 15 - 4, at[WHITE].y + i / 15 - 2};
        const bool is_marked = scene_tile(&driver->view->play.scene, square).ground == STYLE_HOLD;
        REQUIRE(is_marked == (!squares_touch(square, at[WHITE]) &&
                              oracle_king_winner(&(Kings){{at[WHITE], square}, WHITE}) == BLACK));
    }
    check_gap(driver);
}

START_TEST(placed_kings_show_the_true_verdict_and_that_game_bears_it_out) {
    static const Key presses[] = {PRESS_LEFT, PRESS_LEFT, PRESS_RIGHT,
                                  PRESS_UP,   PRESS_DOWN, PRESS_TAB};
    int32_t holds = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        Driver *driver = start_menu();
        follow(driver, PLACING);
        for (int32_t i = random_below(&random, 10); i >= 0; i--) {
            key(driver, presses[random_below(&random, seed % 2 == 0 ? 3 : COUNT_OF(presses))]);
            check_placing(driver);
        }
        const Square placed[] = {pieces_of(driver)[0], pieces_of(driver)[1]};
        const bool black_wins = says(driver, "Black will win");
        key(driver, seed % 4 < 2 ? PRESS_ENTER : 't');
        ck_assert(memcmp(pieces_of(driver), placed, sizeof placed) == 0);
        ck_assert(setup_role(&driver->game->setup) == (seed % 4 < 2 ? ROLE_NONE
                                                       : black_wins ? ROLE_SECOND
                                                                    : ROLE_FIRST));
        for (; seed % 4 < 2 && !game_over(driver->game); pass_seconds(driver, 0.5)) {
            check_words(driver);
        }
        solve(driver);
        ck_assert((driver->game->result == RESULT_SECOND_WINS) == black_wins);
        ck_assert(!says(driver, "cone"));
        key(driver, PRESS_ENTER);
        ASSERT_SHOWS(driver, "Place the kings");
        ck_assert(memcmp(pieces_of(driver), placed, sizeof placed) == 0);
        holds += black_wins;
        stop(driver);
    }
    ck_assert_int_gt(holds, 5);
}
END_TEST

static void click_square(Driver *driver, Square square) {
    const Rect rect = viewport_rect_of(&driver->display.board.viewport, square);
    click(driver, rect.x + 1, rect.y + 1);
}

START_TEST(the_kings_are_placed_by_the_mouse_and_by_typing_and_the_page_keeps_them) {
    Driver *driver = start_menu();
    follow(driver, PLACING);
    type_line(driver, "0 0 2 0");
    key(driver, PRESS_LEFT);
    ASSERT_SHOWS(driver, "(0,0) (-2,0)");
    click_square(driver, (Square){3, 1});
    click_square(driver, (Square){0, 0});
    click_square(driver, (Square){-1, 1});
    ASSERT_SHOWS(driver, "(-1,1) (3,1)");
    check_placing(driver);
    click_square(driver, (Square){2, 0});
    ck_assert(notices(driver, "the kings touch"));
    control_click(&driver->app, (Click){CLICK_DRAG, .square = {0, 0}});
    redraw(driver);
    control_click(&driver->app, (Click){CLICK_DRAG, .square = {3, 1}});
    redraw(driver);
    ASSERT_SHOWS(driver, "(0,0) (3,1)");
    type_line(driver, "1 2 3");
    ck_assert(notices(driver, "expected four"));
    type_line(driver, "(1,1)");
    key(driver, PRESS_ESCAPE);
    ASSERT_SHOWS(driver, "(1,1) (3,1)");
    choose(driver, "Start");
    ck_assert_str_eq(game_say(driver->game, TOPIC_BRIEF), "(1,1) (3,1)");
    stop(driver);
    const char *said = run("watch or play\nplace\n4,0\nother\nright\nok\n", ARGS(PARITY)).out;
    ASSERT_HAS(said, "Black will win\n");
    ASSERT_HAS(said, "You are moving White.");
    ASSERT_HAS(said, "White at (1,0), Black at (4,0).");
    ASSERT_HAS(said, "White wins.");
}
END_TEST

START_TEST(the_cone_rule_is_mentioned_only_for_a_start_that_was_given_or_when_asked) {
    Driver *driver = start_menu();
    follow(driver, "Watch or play/Start");
    key(driver, PRESS_END);
    ck_assert(says(driver, "White wins.") && !says(driver, "cone") && !offers(driver, ACTION_WHY));
    key(driver, 'a');
    ck_assert(says(driver, "cone rule") && offers(driver, ACTION_WHY));
    keys(driver, "aw");
    ASSERT_SHOWS(driver, "The cone rule refuted");
    key(driver, PRESS_ESCAPE);
    choose(driver, "Place the kings");
    type_line(driver, "0 0 3 0");
    key(driver, PRESS_ENTER);
    key(driver, PRESS_END);
    ck_assert(says(driver, "cone rule"));
    stop(driver);
    file_put("cases", "0 0 3 0\n0 0 4 0\n");
    ASSERT_HAS(run("1\nlast\n", ARGS(PARITY, "replay", "cases")).out, "cone rule");
    ASSERT_HAS(run("", ARGS(PARITY, "kings", "--white=0,0", "--black=3,0")).out, "cone rule");
    ck_assert_ptr_null(strstr(run("last\n", ARGS(PARITY, "replay", "odd-gap")).out, "cone"));
}
END_TEST

TEST_GROUP(king_claims, each_shipped_caption_stands_only_with_its_own_board,
           a_replay_keeps_its_moves_and_goes_on_into_a_real_chase,
           a_player_is_told_of_a_lost_win_and_may_finish_only_after_the_step_that_matters,
           two_steps_straight_ahead_decide_nothing_and_a_level_tells_of_no_wrong_step,
           placed_kings_show_the_true_verdict_and_that_game_bears_it_out,
           the_kings_are_placed_by_the_mouse_and_by_typing_and_the_page_keeps_them,
           the_cone_rule_is_mentioned_only_for_a_start_that_was_given_or_when_asked)
