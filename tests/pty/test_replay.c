#include "pty/steps.h"

START_TEST(the_kings_are_watched_to_the_end_and_beyond) {
    Pty *pty = START("kings", "--white", "0,0", "--black", "2,1");
    EXPECT(pty, "White will win");
    PRESS(pty, ">>>>", "White wins.");
    TELLS(pty, LEFT LEFT, "(5,-5)");
    PRESS(pty, HOME, "move 1 ");
    TELLS(pty, ".", "(1,-1)");
    PRESS(pty, END, "Enter another game");
    pty_send(pty, "<<<f");
    ck_assert(pty_glimpse(pty, "move 8 "));
    PRESS(pty, " ", "Space play");
    quit(pty);
}
END_TEST

START_TEST(far_kings_get_rulers_and_pointers) {
    Pty *pty = START("kings", "--white", "-1000000000000000000,1000000000", "--black",
                     "1000000000000000000,1000000000");
    PRESS(pty, HOME, "Black 1000000000000000000,1000000000 →");
    EXPECT(pty, "x = -1,000,000,000,000,000,000 + ruler");
    EXPECT(pty, "y = 1,000,000,000 + ruler");
    /* The game may have moved the view before Home came. After a pan, it is surely off center. */
    PRESS(pty, SHIFT_DOWN "cc", "← White -1000000000000000000,1000000000");
    PRESS(pty, "z", "squares to a character");
    EXPECT(pty, "♔");
    EXPECT(pty, "♚");
    PRESS(pty, END, "Black wins.");
    quit(pty);
}
END_TEST

START_TEST(combining_marks_stay_on_their_letters) {
    file_put("game",
             "parity record 1\ngame kings\ntitle Cafe\u0301 n\u0303\u200du é.\nstart 0 0 6 0\n");
    Pty *pty = START("replay", "game");
    EXPECT(pty, "Cafe nu é."); /* the first character of each cell */
    ASSERT_HAS(pty->output.bytes, "Cafe\u0301 n\u0303u");
    quit(pty);
    pty = START("replay", "game", "--ascii");
    EXPECT(pty, "Cafe nu e.");
    ck_assert_ptr_null(strstr(pty->output.bytes, "\u0301"));
    quit(pty);
}
END_TEST

START_TEST(a_shipped_game_is_reviewed_and_retried) {
    Pty *pty = START("replay", "opposition-lost");
    PRESS(pty, HOME, "Black starts with a won game.");
    pty_click(pty, 78, 20); /* the right end of the timeline */
    EXPECT(pty, "White wins.");
    PRESS(pty, "v", "Turning point 1 of 1.");
    EXPECT(pty, "Black gave up the opposition");
    PRESS(pty, "]", "no later turning");
    PRESS(pty, "r", "You (Black)");
    PRESS(pty, "ya", "Black is winning");
    quit(pty);
}
END_TEST

START_TEST(either_side_can_be_taken_over) {
    Pty *pty = START("replay", "checkerboard-endgame");
    PRESS(pty, ":10\r", "The light cells are used up.");
    PRESS(pty, "t", "You (Alice) vs Checkerboard Bob");
    TELLS(pty, "2", "Bob put 1 at row 3, column 3.");
    quit(pty);
    pty = START("replay", "checkerboard-endgame");
    PRESS(pty, ":10\r\t", "Perfect Alice vs You (Bob)");
    EXPECT(pty, "banned");
    quit(pty);
}
END_TEST

START_TEST(the_end_of_a_game_offers_its_review) {
    Pty *pty = START("color", "-n", "2", "--bob", "greedy");
    PRESS(pty, "2212", "You lose");
    EXPECT(pty, "v review");
    PRESS(pty, "v", "Bob slipped.");
    PRESS(pty, "]", "Alice let a win go");
    PRESS(pty, ESC, "You lose");
    PRESS(pty, "v]r1", "You win!");
    quit(pty);
}
END_TEST

START_TEST(contest_files_are_replayed) {
    file_put("cases", "2\n0 -1 2 1\n-2 3 2 3\n");
    Pty *pty = START("replay", "cases");
    click_on(pty, "Case 2: (-2,3) (2,3)", 0);
    PRESS(pty, END, "Black gets onto White");
    PRESS(pty, ESC, "Choose a case");
    quit(pty);
    pty = start_at(80, 24, ARGS("sh", "-c", "echo 2 1 2 1 3 | \"$0\" replay -", PARITY));
    PRESS(pty, END, "Bob wins.");
    quit(pty);
}
END_TEST

START_TEST(the_default_kings_lead_on_to_an_escape) {
    Pty *pty = START("kings");
    PRESS(pty, END, "Black wins.");
    PRESS(pty, "\r", "White will win");
    quit(pty);
}
END_TEST

TEST_GROUP(replay, the_kings_are_watched_to_the_end_and_beyond, far_kings_get_rulers_and_pointers,
           combining_marks_stay_on_their_letters, a_shipped_game_is_reviewed_and_retried,
           either_side_can_be_taken_over, the_end_of_a_game_offers_its_review,
           contest_files_are_replayed, the_default_kings_lead_on_to_an_escape)
