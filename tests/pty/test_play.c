#include "pty/steps.h"

START_TEST(alice_wins_a_game_and_gets_a_rematch) {
    Pty *pty = START("color", "-n", "2", "--bob", "greedy", "--ascii");
    TELLS(pty, "2", "Bob put 1 at row 1, column 1.");
    EXPECT(pty, "*****");
    EXPECT(pty, "turn 2 of 4");
    PRESS(pty, "211", "You win!");
    EXPECT(pty, "!!!!!");
    EXPECT(pty, "no color fitted");
    PRESS(pty, "\r", "turn 1 of 4");
    quit(pty);
}
END_TEST

START_TEST(alice_loses_to_the_checkerboard_and_learns_why) {
    Pty *pty = START("color", "-n", "3", "--bob", "checkerboard");
    PRESS(pty, "123123123", "You lose: Bob wins.");
    EXPECT(pty, "Bob put 1 on dark");
    quit(pty);
}
END_TEST

START_TEST(undo_redo_hints_and_the_overlay) {
    Pty *pty = START("color", "-n", "3", "--bob", "greedy", "--ascii");
    PRESS(pty, "a", "Bob is winning");
    EXPECT(pty, "1  2  3");
    PRESS(pty, "221", "Alice is winning");
    EXPECT(pty, "? ? tokens that clash");
    PRESS(pty, ",,", "turn 2 of 9");
    PRESS(pty, "..ai", "the lit path");
    PRESS(pty, "i", "Ban 3. Then");
    PRESS(pty, "\r", "turn 5 of 9");
    PRESS(pty, HOME, "turn 1 of 9");
    PRESS(pty, ":go 2\r", "turn 3 of 9");
    quit(pty);
}
END_TEST

START_TEST(bob_moves_by_key_mouse_and_typing) {
    Pty *pty = START("color", "-n", "3", "--as", "both");
    PRESS(pty, "1", "banned");
    PRESS(pty, "1", "allowed: Alice banned 1");
    TELLS(pty, "2", "Bob put 2 at row 1, column 1.");
    PRESS(pty, "12", "allowed: row 1, column 1 is");
    PRESS(pty, "l", "conflict");
    TELLS(pty, ":2 3,3\r", "Bob put 2 at row 3, column 3.");
    click_on(pty, "ban 3", 0);
    EXPECT(pty, "Bob, put 1 or 2");
    pty_click(pty, 22, 5);
    TELLS(pty, "1", "Bob put 1 at row 1, column 2.");
    quit(pty);
}
END_TEST

START_TEST(a_king_moves_by_key_mouse_and_typing) {
    Pty *pty = START("kings", "--white", "0,0", "--black", "2,0", "--as", "white");
    PRESS(pty, RIGHT, "allowed: that square is next");
    TELLS(pty, "7", "Black stepped up-left to (1,1).");
    TELLS(pty, ":(-1, 2)\r", "Black stepped up to (1,2).");
    click_on(pty, "← ♔", 0);
    TELLS(pty, "", "Black stepped left to (0,2).");
    PRESS(pty, ":7 7\r", "a king steps");
    PRESS(pty, ",", "move 3");
    quit(pty);

    pty = START("kings", "--white", "0,0", "--black", "5,0", "--as", "black", "--ascii");
    PRESS(pty, "a", "White has the");
    quit(pty);
    pty = START("kings", "--white", "0,0", "--black", "5,0", "--as", "both");
    PRESS(pty, "a", "a winning step");
    quit(pty);
}
END_TEST

START_TEST(a_large_grid_scrolls) {
    Pty *pty = START("color", "-n", "1000", "--bob", "checkerboard");
    PRESS(pty, "2", "(1)");
    EXPECT(pty, "+ - zoom");
    PRESS(pty, ":500,500\r", "last move 1000,1000 ↘");
    PRESS(pty, "c" ESC "[1;2D", "z see all");
    PRESS(pty, "1", "(2)");
    PRESS(pty, "z", " 999 ");
    PRESS(pty, SHIFT_LEFT SHIFT_LEFT SHIFT_LEFT SHIFT_LEFT, "last move");
    press(pty, "c");
    EXPECT_GONE(pty, "last move");
    quit(pty);
}
END_TEST

START_TEST(the_menu_sets_up_both_games) {
    Pty *pty = START("--seed", "1");
    EXPECT(pty, "New here?");
    click_on(pty, "Play 3-Coloring", 0);
    EXPECT(pty, "Set up");
    click_on(pty, "Set up", 0);
    click_on(pty, "5×5 ›", 4);
    EXPECT(pty, "6×6");
    PRESS(pty, "\r1\r", "'1' is out of range");
    press(pty, "\r12\r");
    adjust(pty, "Computer's Bob", RIGHT, "Greedy");
    choose(pty, "Start");
    EXPECT(pty, "turn 1 of 144");
    EXPECT(pty, "Greedy Bob");
    PRESS(pty, "?", "ban a color, or place it");
    press(pty, ESC ESC ESC ESC);
    choose(pty, "Watch or play Two Kings");
    adjust(pty, "Position", RIGHT, "An odd gap");
    choose(pty, "Place the kings");
    PRESS(pty, ":0 0 1 0\r", "the kings touch");
    PRESS(pty, ":-5,2 3,2\r", "Black will win");
    PRESS(pty, LEFT, "White will win");
    PRESS(pty, "\r", "Each step of White");
    quit(pty);
}
END_TEST

TEST_GROUP(play, alice_wins_a_game_and_gets_a_rematch,
           alice_loses_to_the_checkerboard_and_learns_why, undo_redo_hints_and_the_overlay,
           bob_moves_by_key_mouse_and_typing, a_king_moves_by_key_mouse_and_typing,
           a_large_grid_scrolls, the_menu_sets_up_both_games)
