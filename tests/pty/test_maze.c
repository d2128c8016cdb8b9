#include "pty/steps.h"

#include <stdlib.h>

#define STUDY "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7"

START_TEST(white_finds_the_way_by_key_mouse_and_hint) {
    file_put("map", "#.W.\n....\n*B..\n");
    Pty *pty = START("maze", "map", "--no-color");
    EXPECT(pty, "▒▒▒▒▒▒▒");
    PRESS(pty, UP, "allowed: that step leaves");
    PRESS(pty, "b", "allowed: that square is next");
    PRESS(pty, "i", "With Black on (2,1)");
    PRESS(pty, "a", "Good moves: (2,3).");
    click_on(pty, "+", 0);
    EXPECT(pty, "White is winning, in 2 moves.");
    quit(pty);

    pty = START(NULL);
    choose(pty, "Continue");
    PRESS(pty, "bj", "You win!");
    EXPECT(pty, "White has reached a flag");
    quit(pty);
}
END_TEST

START_TEST(the_third_repetition_ends_it_for_black) {
    file_put("map", ".....*\nW.B..*\n.....*\n");
    const char *moves = "up\nup\ndown\ndown\nup\nup\ndown\ndown\n";
    const char *said = run(moves, ARGS(PARITY, "maze", "map", "--as", "both")).out;
    ASSERT_HAS(said, "Black wins.\nThe same position stands for the third time");
    ck_assert_ptr_null(
        strstr(run(moves + 3, ARGS(PARITY, "maze", "map", "--as", "both")).out, "Black wins."));
    ASSERT_HAS(run("", ARGS(PARITY, "maze", "map", "--as", "none")).out,
               "Black takes the square that corresponds to White's. Black is holding.");
}
END_TEST

START_TEST(a_study_is_played_and_shown_as_chess) {
    Pty *pty = START("maze", "--fen", STUDY);
    EXPECT(pty, "Be first to take a pawn.");
    EXPECT(pty, "a   b   c");
    pty_resize(pty, 120, 40);
    PRESS(pty, ":b2\r", "1. Kb2");
    PRESS(pty, ",:Kb1\r", "1. Kb1");
    PRESS(pty, "a", "a pawn first, in 13");
    quit(pty);
    ASSERT_HAS(file_get(only_record("unfinished").text), "at 0\nwhite b1\n");

    const char *watched = run("", ARGS(PARITY, "maze", "--fen", STUDY, "--as", "none")).out;
    ASSERT_HAS(watched, "White stepped right to b1.\nBlack would hold if he could stand still");
    ASSERT_HAS(watched, "White has won the pawn on ");
}
END_TEST

START_TEST(a_wrong_step_in_a_puzzle_is_refuted) {
    file_put("data/lessons/1-gate.parity",
             "parity record 1\ngame maze\nrow #.W.\nrow ....\nrow "
             "*B..\nplayer white human\nplayer black perfect\nguided\n");
    setenv("PARITY_DATA_DIR", "data", 1);
    const char *said =
        run("right\nok\nleft\ndown-left\ndown\n", ARGS(PARITY, "puzzle", "gate")).out;
    ASSERT_HAS(said, "Black answers with (");
    ASSERT_HAS(said, "Solved, after a wrong move.");
}
END_TEST

TEST_GROUP(maze_play, white_finds_the_way_by_key_mouse_and_hint,
           the_third_repetition_ends_it_for_black, a_study_is_played_and_shown_as_chess,
           a_wrong_step_in_a_puzzle_is_refuted)
