/* `parity match` as a command, in line mode. */
#include "support/testing.h"

#include "support/sandbox.h"

#define RESIGN_THRICE "white\nalice\nresign\nok\nwhite\nalice\nresign\nok\nwhite\nalice\nresign\n"

START_TEST(the_pasted_command_repeats_the_match_for_a_friend_of_another_grade) {
    file_put("state/parity/progress",
             "parity progress 7\ntry 2026-12-30 maze maze-g1-7 solved rating 350\n");
    const Run mine = run(RESIGN_THRICE, ARGS(PARITY, "match", "--seed", "7"));
    ASSERT_HAS(mine.out, "You lose the match.");
    ASSERT_HAS(mine.out, "\nparity match --grade 1,3,1 --seed 7\nMatch: lost 0-3, ");
    ASSERT_HAS(run("progress\n", ARGS(PARITY)).out, "/3 right.\n");
    sandbox_enter();
    ck_assert_str_eq(
        run(RESIGN_THRICE, ARGS(PARITY, "match", "--grade", "1,3,1", "--seed", "7")).out, mine.out);
}
END_TEST

START_TEST(each_step_says_what_to_type_and_the_help_keeps_the_secret) {
    const Run two =
        run("black 16 0\nok\nhelp\nblack\nup\n", ARGS(PARITY, "match", "KINGS", "--as", "both"));
    static const char *const lines[] = {"Player 1 may move a king.\n",
                                        "type white or black and a square.\n",
                                        "Your change: Black on 16,0.\n",
                                        "White at (0,0), Black at (16,0).\n",
                                        "Type white, black, what-if, back, look, help or quit.\n",
                                        "Player 2 is Black. Player 1 is White.\n",
                                        "White stepped up to (0,1).\nYour move, Black.\n"};
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        ASSERT_HAS(two.out, lines[i]);
    }
    ck_assert(two.status == 0 && strstr(two.out, "opposition") == NULL);
    ASSERT_HAS(run("", ARGS(PARITY, "match", "race")).out, "Type white, black, draw, what-if");
}
END_TEST

START_TEST(bad_usage_is_named) {
    static const char *const faults[][3] = {
        {"coloring", NULL, "unknown game 'coloring'"},
        {"--as", "white", "--as: unknown name 'white'; expected both"},
        {"--grade", "11", "--grade: '11' is out of range"},
        {"--grade", "", "--grade: "},
        {"--grade", "1,2", "--grade: "},
        {"--grade", "1,2,3,4", "--grade: "}};
    for (int32_t i = 0; i < COUNT_OF(faults); i++) {
        const Run failed = run("", ARGS(PARITY, "match", faults[i][0], faults[i][1]));
        ck_assert_int_eq(failed.status, 2);
        ASSERT_HAS(failed.err, faults[i][2]);
    }
    ck_assert(!path_exists("state/parity"));
}
END_TEST

START_TEST(a_code_has_a_title_of_the_level_but_not_the_name_of_its_file) {
    file_put("secret-name.txt", "W...*\n.....\nB....\n");
    file_put("titled", "parity record 1\ngame maze\ntitle Walk\nrow W...*\nrow .....\nrow B....\n");
    Phrase bare = run("", ARGS(PARITY, "puzzle", "--code", "secret-name.txt")).out;
    ASSERT_HAS(bare, "parity1-");
    ASSERT_HAS(run("code\n", ARGS(PARITY, "puzzle", "secret-name.txt")).out, bare);
    file_put("mail", phrase("Try %s", run("", ARGS(PARITY, "puzzle", "--code", "titled")).out));
    ASSERT_HAS(run("", ARGS(PARITY, "puzzle", "mail")).out, "\nWalk: You are White");
}
END_TEST

START_TEST(a_blank_line_keeps_the_name_of_a_game) {
    file_put("state/parity/library/a.parity", "parity record 1\ngame coloring\nsize 2\n");
    run("progress\nlibrary\n1\nname it\nMine\n1\nname it\n\n", ARGS(PARITY));
    ASSERT_HAS(file_get("state/parity/library/a.parity"), "title Mine\n");
}
END_TEST

TEST_GROUP(match_command, a_blank_line_keeps_the_name_of_a_game,
           the_pasted_command_repeats_the_match_for_a_friend_of_another_grade,
           each_step_says_what_to_type_and_the_help_keeps_the_secret, bad_usage_is_named,
           a_code_has_a_title_of_the_level_but_not_the_name_of_its_file)
