/* Lines typed at the prompt. */
#include "app/driver.h"

#define STUDY "game maze\nfen 8/k7/3p4/p2P1p2/P2P1P2/8/8/K7"

START_TEST(a_chess_move_is_read_as_chess_players_write_it) {
    static const char *const lines[] = {"b1",     "Kb1",  "KB1",   "a1b1",  "Ka1-b1", "1.Kb1",
                                        "1. Kb1", "Kb1!", "Kb1!?", "Kxb1+", "a1 b1",  "(b1)"};
    static const char *const refused[] = {"a2b1", "b1b", "Kb9",     "Ki1",
                                          "Kc1",  "1.",  "Kb1 Kb7", "Qb1"};
    Driver *driver = start_record(STUDY);
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        type_line(driver, lines[i]);
        ck_assert_msg(driver->game->ply == 1, "%s", lines[i]);
        ck_assert(driver->game->moves[0].x == 1 && driver->game->moves[0].y == 0);
        act(driver, ACTION_UNDO);
    }
    for (int32_t i = 0; i < COUNT_OF(refused); i++) {
        type_line(driver, refused[i]);
        ck_assert_msg(driver->game->ply == 0 && driver->app.notice.length > 0, "%s", refused[i]);
    }
    type_line(driver, "b1");
    type_line(driver, "1...Kb7");
    ck_assert_int_eq(driver->game->ply, 2);
    stop(driver);
    driver = start_replay("study-1901");
    type_line(driver, "g7");
    ck_assert(driver->game->ply == 0 && driver->view->play.looking && !driver->view->play.running);
    ck_assert(squares_equal(driver->view->play.scene.focus, (Square){7, 7}));
    stop(driver);
}
END_TEST

TEST_GROUP(typing, a_chess_move_is_read_as_chess_players_write_it)
