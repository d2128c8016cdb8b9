#include "pty/steps.h"

/* Won by 1, with every reply of Bob's forced. */
#define COUNT_BACK "##..\n2.32\nnamed 2\nlast 2 3\n"

START_TEST(the_board_shows_what_alice_reasons_from) {
    file_put("board", COUNT_BACK);
    Pty *pty = START("chase", "board");
    EXPECT(pty, "Ban 1 or 3.");
    EXPECT(pty, " 1 2 ");
    EXPECT(pty, "last ban");
    PRESS(pty, "2", "allowed: Alice banned 2");
    PRESS(pty, RIGHT, "Ban 1? His answers");
    PRESS(pty, RIGHT, "Ban 3? His answers");
    PRESS(pty, "i", "Bob hopes to");
    TELLS(pty, LEFT "\r", "Bob put 2 at row 1, column 3.");
    PRESS(pty, "a", "wins in 2");
    quit(pty);

    pty = START(NULL);
    choose(pty, "Continue");
    PRESS(pty, "31", "You win!");
    EXPECT(pty, "no color fitted");
    quit(pty);
    ASSERT_HAS(run("", ARGS(PARITY, "replay", "--print", only_record("library").text)).out,
               "Alice wins.");
}
END_TEST

START_TEST(a_lost_game_leads_back_to_the_wrong_color) {
    file_put("board", COUNT_BACK);
    const char *said =
        run("3\n1\n2\nreview\nplay\nprevious\nretry\n1\n3\n1\n", ARGS(PARITY, "chase", "board"))
            .out;
    ASSERT_HAS(said, "Open to Bob: 1,3 takes 1 2; 2,2 takes 1.");
    ASSERT_HAS(said, "Your move 1, \"ban 3\", let the win go.");
    ASSERT_HAS(said, "Alice should ban 1, not 3.\nBob wants to put 1 at ");
    ASSERT_HAS(said, "You win!");
}
END_TEST

START_TEST(bob_plays_beside_his_last_token) {
    file_put("board", "....\nnamed 3\n");
    Pty *pty = START("chase", "board", "--as", "both");
    TELLS(pty, "1l2", "Bob put 2 at row 1, column 2.");
    PRESS(pty, "2lll", "too far");
    PRESS(pty, "1", "not beside Bob");
    click_on(pty, "1   3", 0);
    TELLS(pty, "1", "Bob put 1 at row 1, column 1.");
    PRESS(pty, "1", "Bob, put 2 or 3 on any");
    quit(pty);
}
END_TEST

START_TEST(a_generated_board_is_won_by_hints_and_followed_by_another) {
    for (int32_t bob = 0; bob < 2; bob++) {
        Text keys = {0};
        for (int32_t turn = 0; turn < 8; turn++) {
            text_add(&keys, "hint\nhint\nok\n");
        }
        const char *said =
            run(keys.bytes, ARGS(PARITY, "chase", "--seed=1", "--as", bob ? "bob" : "alice")).out;
        ASSERT_HAS(said, "You win!");
        ASSERT_HAS(strstr(said, "ok (new board)"), "\nChase: ");
        ck_assert_ptr_null(strstr(said, "You lose"));
        text_free(&keys);
    }
    ASSERT_HAS(run("", ARGS(PARITY, "chase", "--as", "none")).out, "Alice wins.");
}
END_TEST

START_TEST(a_wrong_color_in_a_puzzle_is_played_out_and_retried) {
    const char *board = run("", ARGS(PARITY, "puzzle", "--print", "chase-2-5")).out;
    const char *value = run(board, ARGS(PARITY, "analyze", "--game", "chase")).out;
    const int32_t right = strstr(value, "colors: ")[8] - '0';
    const int32_t wrong = 6 - right - (strstr(board, "named ")[6] - '0');
    Text typed = {0};
    for (int32_t turn = 0; turn < 12; turn++) {
        text_add(&typed, "%d\n", turn % 2 == 0 ? wrong : right);
    }
    text_add(&typed, "ok\n%d\n", right);
    const char *said = run(text_to_phrase(&typed), ARGS(PARITY, "puzzle", "chase-2-5")).out;
    ASSERT_HAS(said, "Bob filled the board");
    said = strstr(said, "Bob filled the board");
    ASSERT_HAS(said, phrase("This move lost: ban %d.\nBob ", wrong));
    ASSERT_HAS(said, "Turn 2 of");
}
END_TEST

TEST_GROUP(chase_play, the_board_shows_what_alice_reasons_from,
           a_lost_game_leads_back_to_the_wrong_color, bob_plays_beside_his_last_token,
           a_generated_board_is_won_by_hints_and_followed_by_another,
           a_wrong_color_in_a_puzzle_is_played_out_and_retried)
