/* The row of Bobs: what the screen foretells and claims, against the rules; and what is kept. */
#include "app/driver.h"

#include "base/random.h"
#include "games/coloring/coloring.h"
#include "model/words.h"
#include "support/habit_oracle.h"

#define SET_UP "Play 3-Coloring/Set up"

static Tile tile_at(const Driver *driver, int32_t row, int32_t column) {
    return scene_tile(&driver->view->play.scene, (Square){column + 1, row + 1});
}

static void ban(Driver *driver, Color color) {
    act(driver, (Action)(ACTION_OWN + color - 1));
}

static void ban_each(Driver *driver, const char *colors) {
    for (; *colors != '\0'; colors++) {
        ban(driver, (Color)(*colors - '0'));
    }
}

/* The one digit that stands on no token. */
static GridMove read_preview(const Driver *driver, const Grid *grid) {
    GridMove found = {0};
    for (int32_t i = 0; i < grid->size * grid->size; i++) {
        const int32_t row = i / grid->size;
        const int32_t column = i % grid->size;
        const Tile tile = tile_at(driver, row, column);
        if (grid->at[row][column] == EMPTY && tile.shape != SHAPE_NONE) {
            REQUIRE(found.color == EMPTY &&
                    tile.ground == STYLE_EMPTY + (uint32_t)(row + column) % 2);
            found = (GridMove){row, column, (Color)(tile.shape - SHAPE_1 + 1)};
        }
    }
    return found;
}

static void check_hint(Driver *driver, Habit habit, const Grid *grid) {
    const int32_t turns = oracle_fewest_turns(habit, grid);
    key(driver, 'i');
    REQUIRE(says(driver, turns > 0 ? phrase("In %d turn", turns) : "No bans can break"));
    if (turns == 0) { /* the key is offered to show a move, and Enter would make it */
        key(driver, 'i');
        REQUIRE(says(driver, phrase("Ban %d. No bans", driver->view->play.scene.hint.move.number)));
        return;
    }
    const Square spot = driver->view->play.scene.hint.spots[0];
    const int32_t from = driver->game->ply;
    REQUIRE(scene_tile(&driver->view->play.scene, spot).frame == FRAME_HINT);
    for (key(driver, 'i'); !game_over(driver->game); keys(driver, "ii")) {
        REQUIRE(says(driver, phrase("Ban %d.", driver->view->play.scene.hint.move.number)));
        act(driver, ACTION_CONFIRM);
    }
    REQUIRE(driver->game->ply == from + SIDES * turns && says(driver, "You win!"));
    REQUIRE(squares_equal(move_place(driver->game->moves[driver->game->ply - 1]), spot));
}

static void play_by_preview(Driver *driver, Habit habit, Color color) {
    const Grid grid = grid_of(board_of(driver->game));
    const GridMove expected = oracle_habit_move(habit, &grid, color);
    const bool fits = grid_fits(&grid, expected.row, expected.column, expected.color);
    REQUIRE(read_preview(driver, &grid).color == EMPTY);
    for (Color i = 0; i < color; i++) {
        key(driver, PRESS_RIGHT);
    }
    const GridMove shown = read_preview(driver, &grid);
    REQUIRE(shown.row == expected.row && shown.column == expected.column &&
            shown.color == expected.color);
    REQUIRE(
        says(driver, phrase(fits ? "Ban %d? He plays this %d." : "Ban %d? His %d is a conflict!",
                            color, shown.color)));
    act(driver, ACTION_CONFIRM);
    REQUIRE(grid_of(board_of(driver->game)).at[shown.row][shown.column] == shown.color);
    REQUIRE(says(driver, "You win!") == !fits);
}

/* What each ending says was wrong, as a fact about the last token. */
static void check_moral(const Driver *driver, Habit habit) {
    const Move last = driver->game->moves[driver->game->ply - 1];
    Grid grid = grid_of(board_of(driver->game));
    int32_t fitting = 0;
    grid.at[last.y - 1][last.x - 1] = EMPTY;
    for (Color color = 1; color <= COLORS; color++) {
        fitting += grid_fits(&grid, last.y - 1, last.x - 1, color);
    }
    REQUIRE(says(driver, coloring_type.opponents->row[habit].moral));
    REQUIRE(says(driver, "He played 3") == (habit >= HABIT_ROW_BY_ROW));
    REQUIRE(!says(driver, "He played 3") || last.number == 3);
    REQUIRE(!says(driver, "between two colors") || fitting == 1);
    REQUIRE(!says(driver, "mixed 1 and 3") || grid_fits(&grid, last.y - 1, last.x - 1, 2));
}

START_TEST(every_preview_hint_and_ending_of_a_habit_comes_true) {
    const int32_t games = sample_size(600);
    int32_t wins[HABITS] = {0};
    for (int32_t seed = 0; seed < games; seed++) {
        const Habit habit = (Habit)(seed % HABITS);
        Random random = {(uint64_t)seed};
        Driver *driver = start_level(phrase("bob-%d", habit + 1));
        const int32_t hinted_at = random_below(&random, 20);
        for (int32_t turn = 0; !game_over(driver->game); turn++) {
            const Grid grid = grid_of(board_of(driver->game));
            REQUIRE(says(driver,
                         coloring_type.sides[SIDE_SECOND].player_words[BOB_KINDS + habit].habit));
            if (turn == hinted_at) {
                check_hint(driver, habit, &grid);
            }
            if (!game_over(driver->game)) {
                play_by_preview(driver, habit, (Color)random_between(&random, 1, COLORS));
            }
        }
        if (says(driver, "You win!")) {
            check_moral(driver, habit);
            wins[habit]++;
        } else {
            ASSERT_SHOWS(driver, "Enter try again");
            const int32_t ply = driver->play->round->losing_ply;
            REQUIRE(says(driver, phrase("Your move %d, ", (ply + 1) / 2)));
            for (int32_t after = 0; after < 2; after++) {
                game_seek(driver->game, ply - 1 + SIDES * after);
                const Grid grid = grid_of(board_of(driver->game));
                REQUIRE((oracle_fewest_turns(habit, &grid) == 0) == after);
            }
        }
        stop(driver);
    }
    for (int32_t habit = 0; habit < HABITS; habit++) {
        ck_assert_int_gt(wins[habit], 0);
    }
    ck_assert_int_eq(wins[HABIT_COUNTING], games / HABITS);
}
END_TEST

/* Each small digit is safe by the rules, and the sentence names the shade that is really full. */
static void check_secret(const Driver *driver, const Grid *grid) {
    int32_t empty[2] = {0};
    for (int32_t i = 0; i < grid->size * grid->size; i++) {
        empty[(i / grid->size + i % grid->size) % 2] +=
            grid->at[i / grid->size][i % grid->size] == EMPTY;
    }
    const bool is_full = empty[0] == 0 || empty[1] == 0;
    for (int32_t i = 0; i < grid->size * grid->size; i++) {
        const int32_t row = i / grid->size;
        const int32_t column = i % grid->size;
        const Color own = (Color)((row + column) % 2 + 1);
        if (grid->at[row][column] == EMPTY) {
            REQUIRE(tile_at(driver, row, column).pencil ==
                    (color_bit(own) | (is_full ? color_bit(3) : 0)));
            REQUIRE(oracle_safe(grid, row, column, own) &&
                    (!is_full || oracle_safe(grid, row, column, 3)));
        }
    }
    REQUIRE(says(driver, "Dark cells get 1 and light cells get 2") == !is_full);
    REQUIRE(says(driver, "the dark cells are full. A light cell touches only 1s") ==
            (empty[0] == 0));
    REQUIRE(says(driver, "the light cells are full. A dark cell touches only 2s") ==
            (empty[1] == 0));
    REQUIRE(!says(driver, "varying"));
}

START_TEST(the_checkerboard_bob_tells_his_secret_as_it_happens) {
    for (int32_t seed = 0; seed < 60; seed++) {
        Random random = {(uint64_t)seed};
        Driver *driver = seed % 2 == 0
                             ? start_level("bob-7")
                             : start_record(phrase("game coloring\nplayer alice human\nplayer bob "
                                                   "checkerboard\nsize %d",
                                                   2 + seed / 2 % 4));
        bool dark_first = false;
        while (!game_over(driver->game)) {
            const Grid grid = grid_of(board_of(driver->game));
            check_secret(driver, &grid);
            dark_first |= says(driver, "dark cells are full");
            ban(driver, (Color)(seed < 12 ? seed / 4 + 1 : random_between(&random, 1, COLORS)));
        }
        REQUIRE(
            says(driver, dark_first ? "With the dark cells full" : "With the light cells full"));
        REQUIRE(!says(driver, "cannot lose"));
        stop(driver);
    }
}
END_TEST

START_TEST(the_secret_follows_an_undo_and_the_tokens_of_a_start) {
    Driver *driver = start_level("bob-7");
    ban_each(driver, "222222222");
    for (; driver->game->ply > 0; act(driver, ACTION_UNDO)) {
        const Grid grid = grid_of(board_of(driver->game));
        check_secret(driver, &grid);
    }
    stop(driver);
    driver = start_record(
        "game coloring\nplayer alice human\nplayer bob checkerboard\nsize 2\nrow 1.\nrow .1");
    const Grid grid = grid_of(board_of(driver->game));
    check_secret(driver, &grid);
    stop(driver);
}
END_TEST

/* By the sentence alone: the first empty cell whose color is free, or else a 3. */
static void play_the_checkerboard(Driver *driver) {
    for (await_rest(driver); !game_over(driver->game);) {
        const Grid grid = grid_of(board_of(driver->game));
        Move move = {0};
        for (int32_t i = 15; i >= 0; i--) {
            const Color own = (Color)((i / 4 + i % 4) % 2 + 1);
            const bool is_free = own != coloring_ban(driver->game);
            if (grid.at[i / 4][i % 4] == EMPTY && (is_free || move.number % 3 == 0)) {
                move = (Move){(int16_t)(i % 4 + 1), (int16_t)(i / 4 + 1), is_free ? own : 3};
            }
        }
        make_move(driver, move);
    }
}

START_TEST(each_win_leads_on_and_surviving_on_the_last_bobs_side_completes_the_row) {
    static const int32_t best[HABITS] = {2, 7, 9, 7, 7, 13};
    Driver *driver = start_menu();
    keys(driver, "\r\r");
    ASSERT_SHOWS(driver, "equal colors side by");
    for (int32_t i = 0; i < HABITS; i++) {
        ASSERT_SHOWS(driver, phrase("Play Alice   Bob %d of 7", i + 1));
        ASSERT_SHOWS(driver, phrase("turn 1   fastest: %d turns", best[i]));
        solve(driver);
        ck_assert(driver->game->ply == SIDES * best[i] && says(driver, "★★★"));
        ASSERT_SHOWS(driver, "Enter next Bob");
        if (i == 1) {
            stop(driver);
            driver = start_menu();
            ASSERT_SHOWS(driver, "2 of 7 done");
            choose(driver, "Play 3-Coloring");
            ck_assert(is_selected(driver, "Dark-first Bob"));
        }
        act(driver, ACTION_CONFIRM);
    }
    solve(driver);
    ASSERT_SHOWS(driver, "Enter take his side");
    ck_assert_ptr_null(strstr(file_get(STATE "progress"), "bob-7"));
    act(driver, ACTION_CONFIRM);
    ASSERT_SHOWS(driver, "Take his side   Bob 7 of 7");
    go_wrong(driver);
    solve(driver);
    ck_assert(says(driver, "You lose"));
    act(driver, ACTION_CONFIRM);
    ck_assert(setup_role(&driver->game->setup) == ROLE_SECOND && driver->game->ply <= 1);
    play_the_checkerboard(driver);
    ck_assert(says(driver, "You win!") && says(driver, "★★★"));
    act(driver, ACTION_CONFIRM);
    ck_assert(is_on_page(driver, "Play Alice") && notices(driver, "last Bob") &&
              is_selected(driver, "Set up"));
    ASSERT_HAS(file_get(STATE "progress"), "fastest beaten bob-7\n");
    key(driver, PRESS_ESCAPE);
    ASSERT_SHOWS(driver, "7 of 7 done");
    stop(driver);
}
END_TEST

START_TEST(the_stars_are_for_a_win_for_no_help_and_for_the_fewest_turns) {
    static const struct {
        const char *keys, *said, *kept;
    } games[] = {
        {"31111", "★★☆ The third star is for a win in 2 turns.", "\nbeaten bob-1\n"},
        {"i11", "★☆★ A hint", "\nhinted fastest beaten bob-1\n"},
        {"12,1", "★☆★ Taking a move back", "\nhinted fastest beaten bob-1\n"},
        {"33r11", "★★★", "\nfastest beaten bob-1\n"},
    };
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        sandbox_enter();
        Driver *driver = start_level("BOB-1");
        for (const char *at = games[i].keys; *at != '\0' && !game_over(driver->game); at++) {
            key(driver, *at);
            await_rest(driver);
        }
        ck_assert_msg(says(driver, games[i].said), "%s", screen_text(driver));
        ASSERT_HAS(file_get(STATE "progress"), games[i].kept);
        stop(driver);
    }
}
END_TEST

START_TEST(the_progress_page_counts_the_stars_of_the_bobs) {
    file_put(STATE "progress", "parity progress 6\nfastest rung 3\nfastest beaten bob-1\n"
                               "beaten bob-3\nbeaten sly-5\n");
    Driver *driver = start_menu();
    choose(driver, "Progress");
    ASSERT_SHOWS(driver, "★ 8 of 279");
    stop(driver);
}
END_TEST

START_TEST(a_half_done_bob_goes_on_by_his_name_and_by_continue) {
    Driver *driver = start_level("bob-4");
    ban_each(driver, "12");
    key(driver, 'i');
    stop(driver);
    ASSERT_HAS(file_get(only_record("unfinished").text), "parity record 5\n");
    driver = start_level("bob-3");
    ck_assert_int_eq(driver->game->ply, 0);
    stop(driver);
    driver = start_level("bob-4");
    ck_assert(driver->game->ply == 4 && driver->play->round->attempt.hinted);
    stop(driver);

    file_put(only_record("unfinished").text, file_get(SOURCE_DIR "/tests/samples/habit-5.parity"));
    driver = start_menu();
    choose(driver, "Continue");
    ASSERT_SHOWS(driver, "Bob 4 of 7");
    solve(driver);
    ASSERT_HAS(file_get(STATE "progress"), "beaten bob-4\n");
    stop(driver);

    driver = start_level("bob-7");
    solve(driver);
    act(driver, ACTION_CONFIRM);
    play_best(driver, 3);
    stop(driver);
    driver = start_level("bob-7");
    ck_assert(setup_role(&driver->game->setup) == ROLE_SECOND && driver->game->ply == 7);
    solve(driver);
    ASSERT_HAS(file_get(STATE "progress"), "beaten bob-7\n");
    stop(driver);
}
END_TEST

START_TEST(whoever_was_beaten_in_an_earlier_release_stays_so) {
    file_put(STATE "progress", "parity progress 5\nrung 6\nbeaten reckless-5\nbeaten wary-5\n");
    Driver *driver = start_level("bob-1");
    solve(driver);
    stop(driver);
    driver = start_menu();
    ASSERT_SHOWS(driver, "1 of 7 done");
    choose(driver, "Play 3-Coloring");
    select_entry(driver, "Set up");
    ASSERT_SHOWS(driver, "2 beaten");
    ASSERT_HAS(selected_item(driver)->detail, "Beaten: reckless-5, wary-5.");
    ASSERT_HAS(file_get(STATE "progress"), "rung 6\n");
    ASSERT_HAS(file_get(STATE "progress"), "beaten reckless-5\nbeaten wary-5\n");
    stop(driver);
}
END_TEST

START_TEST(line_mode_states_the_habit_and_answers_try) {
    const char *said =
        run("try 1\nok\nanalysis\nhint\nforward\n", ARGS(PARITY, "puzzle", "bob-3")).out;
    ASSERT_HAS(said, "\nBan a color, to break his habit.\n");
    ASSERT_HAS(said, "He fills the dark cells first, ");
    ASSERT_HAS(said, "A cell is dark if its row plus its column is even");
    ASSERT_HAS(said, "If you ban 1, Bob puts 3 at row 1, column 1.\n");
    ASSERT_HAS(said, "Bob put 3 at row 1, column 1.\n");
    ASSERT_HAS(said, "In 8 turns he can be led into a conflict on cell 1,2.\n");
    ASSERT_HAS(said, "every turn counts");
    ASSERT_HAS(said, " banned now, his habit can be broken in 8 turns.\n");
    ASSERT_HAS(run("1\ntry 1\n", ARGS(PARITY, "puzzle", "bob-1")).out,
               "If you ban 1, Bob puts 2 at row 1, column 2, which is a conflict.\n");
    ASSERT_HAS(run("", ARGS(PARITY, "replay", "--print", "checkerboard-endgame")).out,
               "\nBob wins. Bob filled the grid without a conflict. Bob put 1 on dark");
    ASSERT_HAS(run("", ARGS(PARITY, "color", "--bob=counting")).err, "counting");
    ck_assert_int_eq(run("", ARGS(PARITY, "puzzle", "bob-8")).status, 2);
}
END_TEST

START_TEST(the_setup_and_the_command_line_give_an_ordinary_game) {
    Driver *driver = start_menu();
    follow(driver, SET_UP);
    select_entry(driver, "Size");
    key(driver, PRESS_RIGHT);
    choose(driver, "Start");
    ck_assert_int_eq(driver->game->geometry.rows, 6);
    solve(driver);
    ASSERT_SHOWS(driver, "Enter rematch");
    stop(driver);
    const char *said = run("", ARGS(PARITY, "color")).out;
    ASSERT_HAS(said, "\n3-Coloring: You (Alice) vs Sly Bob.\n");
    ASSERT_HAS(said, "Turn 1 of 25.");
    ASSERT_HAS(run("2\n2\n1\n1\n", ARGS(PARITY, "color", "-n2", "--bob=greedy")).out,
               "ok (rematch)");
    ck_assert(!path_exists(STATE "progress"));
}
END_TEST

START_TEST(the_setup_offers_only_the_players_that_take_part) {
    static const char *const entries[] = {"Computer's Alice", "Computer's Bob"};
    static const bool offered[ROLES][2] = {
        {false, true}, {true, false}, {false, false}, {true, true}};
    Driver *driver = start_menu();
    follow(driver, SET_UP);
    select_entry(driver, "You play");
    for (int32_t role = 0; role < ROLES; role++) {
        for (int32_t i = 0; i < COUNT_OF(entries); i++) {
            ck_assert((find_text(driver, entries[i]).width > 0) == offered[role][i]);
        }
        key(driver, PRESS_RIGHT);
    }
    key(driver, PRESS_ESCAPE);
    key(driver, PRESS_ESCAPE);
    follow(driver, "Settings/Coach");
    ASSERT_SHOWS(driver, "‹ Off ›");
    key(driver, PRESS_ESCAPE);
    follow(driver, SET_UP "/Start");
    ck_assert(!driver->view->play.scene.coached);
    stop(driver);
}
END_TEST

TEST_GROUP(playing_alice, every_preview_hint_and_ending_of_a_habit_comes_true,
           the_checkerboard_bob_tells_his_secret_as_it_happens,
           the_secret_follows_an_undo_and_the_tokens_of_a_start,
           each_win_leads_on_and_surviving_on_the_last_bobs_side_completes_the_row,
           the_stars_are_for_a_win_for_no_help_and_for_the_fewest_turns,
           the_progress_page_counts_the_stars_of_the_bobs,
           a_half_done_bob_goes_on_by_his_name_and_by_continue,
           whoever_was_beaten_in_an_earlier_release_stays_so,
           line_mode_states_the_habit_and_answers_try,
           the_setup_and_the_command_line_give_an_ordinary_game,
           the_setup_offers_only_the_players_that_take_part)
