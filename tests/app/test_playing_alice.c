/* Playing Alice from the menu: the row of opponents, and what is remembered of it. */
#include "app/driver.h"

#include "base/random.h"
#include "games/coloring/coloring.h"

static Driver *begin_alice(uint64_t seed) {
    Driver *driver = start_menu();
    driver->app.profile.seed = seed;
    choose(driver, "Play 3-Coloring");
    choose(driver, "Start");
    return driver;
}

START_TEST(a_newcomer_beats_the_first_opponent_within_a_minute) {
    enum { GAMES = 60 };
    int32_t random_wins = 0;
    for (int32_t i = 0; i < 2 * GAMES; i++) {
        sandbox_enter();
        Driver *driver = begin_alice(1000 * (uint64_t)(i / 2));
        Random random = {(uint64_t)i};
        const double began = driver->now;
        for (int32_t turn = 0; !game_over(driver->game); turn++) {
            pass_seconds(driver, 2);
            act(driver, (Action)(ACTION_OWN +
                                 (i % 2 == 0 ? turn % COLORS : random_below(&random, COLORS))));
        }
        const bool won = board_of(driver->game)->conflicts > 0;
        ck_assert((won || i % 2 == 1) && driver->now - began < 60);
        random_wins += won && i % 2 == 1;
        stop(driver);
    }
    ck_assert_int_ge(random_wins, GAMES * 85 / 100);
}
END_TEST

START_TEST(each_win_leads_to_the_next_opponent_and_the_menu_remembers) {
    Driver *driver = begin_alice(1);
    for (int32_t i = 0; i < coloring_type.opponents->row_length; i++) {
        ASSERT_SHOWS(driver, phrase("opponent %d of 9", i + 1));
        ck_assert(driver->game->setup.computer_players[SIDE_SECOND] ==
                  coloring_type.opponents->row[i].player);
        solve(driver);
        ASSERT_SHOWS(driver, "Enter next opponent");
        if (i == 1) {
            stop(driver);
            driver = start_menu();
            ASSERT_SHOWS(driver, "2 of 9 beaten");
            choose(driver, "Play 3-Coloring");
            ASSERT_SHOWS(driver, "‹ Greedy ›");
        }
        act(driver, ACTION_CONFIRM);
    }
    ck_assert(is_on_page(driver, "3-Coloring") && notices(driver, "last opponent"));
    ASSERT_SHOWS(driver, "opponent 9 of 9");
    ck_assert_ptr_null(strstr(file_get(STATE "progress"), "rung"));
    stop(driver);
}
END_TEST

START_TEST(a_loss_leads_to_a_rematch_and_a_resumed_game_still_counts) {
    file_put(STATE "progress", "parity progress 5\nbeaten reckless-5\n");
    Driver *driver = begin_alice(1);
    while (!game_over(driver->game)) {
        act(driver, ACTION_OWN);
    }
    ASSERT_SHOWS(driver, "Enter rematch");
    act(driver, ACTION_CONFIRM);
    play_best(driver, 2);
    stop(driver);
    driver = start_menu();
    choose(driver, "Continue");
    ASSERT_SHOWS(driver, "opponent 2 of 9");
    solve(driver);
    ASSERT_HAS(file_get(STATE "progress"), "beaten wary-5\n");
    stop(driver);
}
END_TEST

START_TEST(other_settings_and_the_command_line_give_an_ordinary_game) {
    Driver *driver = start_menu();
    choose(driver, "Play 3-Coloring");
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
    choose(driver, "Play 3-Coloring");
    select_entry(driver, "You play");
    for (int32_t role = 0; role < ROLES; role++) {
        for (int32_t i = 0; i < COUNT_OF(entries); i++) {
            ck_assert((find_text(driver, entries[i]).width > 0) == offered[role][i]);
        }
        key(driver, PRESS_RIGHT);
    }
    key(driver, PRESS_ESCAPE);
    follow(driver, "Settings/Coach");
    ASSERT_SHOWS(driver, "‹ Off ›");
    key(driver, PRESS_ESCAPE);
    follow(driver, "Play 3-Coloring/Start");
    ck_assert(!driver->view->play.scene.coached);
    stop(driver);
}
END_TEST

TEST_GROUP(playing_alice, a_newcomer_beats_the_first_opponent_within_a_minute,
           each_win_leads_to_the_next_opponent_and_the_menu_remembers,
           a_loss_leads_to_a_rematch_and_a_resumed_game_still_counts,
           other_settings_and_the_command_line_give_an_ordinary_game,
           the_setup_offers_only_the_players_that_take_part)
