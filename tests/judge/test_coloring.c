#include "support/testing.h"

#include "cli/verdicts.h"

#include <sys/stat.h>

START_TEST(correct_solutions_are_accepted) {
    assert_verdict(
        run("", ARGS(PARITY, "judge", "--time-limit", "30", "--games", "160", "--", SOLUTION)),
        "accepted", "160 games");
    assert_verdict(run("", ARGS(PARITY, "judge", "-n", "100", "--alice", "random", "--time-limit",
                                "30", "--", PARITY, "bob")),
                   "accepted", "n up to 100");
    assert_verdict(run("", ARGS(PARITY, "judge", "-n", "3", "--", SOLUTION, "untidy")), "accepted",
                   "");
    assert_verdict(run("", ARGS(PARITY, "judge", "-n3", "--games=2", "--", SOLUTION, "chatty")),
                   "accepted", "2 games");
}
END_TEST

START_TEST(wrong_answers_and_errors_name_their_first_cause) {
    static const char *const cases[][3] = {
        {"banned", "wrong answer", "Alice named 1"},
        {"banned-then-crash", "wrong answer", "Alice named 1"},
        {"from-zero", "wrong answer", "'0' is out of range; expected a row"},
        {"taken", "wrong answer", "is taken"},
        {"conflict", "wrong answer", "Conflict"},
        {"prompt", "wrong answer", "'\\x1b[2J%n' is not a whole number"},
        {"endless-word", "wrong answer", "is out of range"},
        {"stops-early", "wrong answer", "exited before the grid was full"},
        {"crash", "runtime error", "SIGABRT"},
        {"status", "runtime error", "status 3"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Run result = run("", ARGS(PARITY, "judge", "--", SOLUTION, cases[i][0]));
        assert_verdict(result, cases[i][1], cases[i][2]);
        ck_assert_ptr_null(strchr(result.out, '\033'));
    }
    ck_assert_ptr_null(strstr(run("", ARGS(PARITY, "judge", SOLUTION, "crash")).out, "freopen"));
}
END_TEST

START_TEST(waiting_is_told_from_computing) {
    static const char *const cases[][3] = {
        {"no-flush", "idleness limit", "flush after each answer"},
        {"one-lapse", "idleness limit", "A missing flush"},
        {"to-file", "wrong answer", "-DONLINE_JUDGE"},
        {"reads-all", "idleness limit", "It expects all colors at once"},
        {"never-reads", "idleness limit", "waits without answering. It never read"},
        {"no-newline", "idleness limit", "print a newline"},
        {"lingers", "idleness limit", "did not exit"},
        {"closes-output", "wrong answer", "closed its output"},
        {"spins", "time limit", "more than 0.2 s"},
        {"endless-blanks", "time limit", ""},
        {"endless-errors", "time limit", ""},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_verdict(
            run("", ARGS(PARITY, "judge", "--time-limit", "0.2", "--", SOLUTION, cases[i][0])),
            cases[i][1], cases[i][2]);
    }
}
END_TEST

START_TEST(both_ends_of_standard_error_are_shown) {
    const Run result = run("", ARGS(PARITY, "judge", "-n2", "--", SOLUTION, "long-errors"));
    ASSERT_HAS(result.out, "diagnosis");
    ASSERT_HAS(result.out, "summary");
}
END_TEST

START_TEST(a_failure_is_shrunk_saved_and_repeatable) {
    const Run result =
        run("", ARGS(PARITY, "judge", "-n", "40", "--save", "game", "--", SOLUTION, "from-five"));
    assert_verdict(result, "wrong answer: n = 5,", "Conflict");
    ASSERT_HAS(result.out, "The game was first lost on turn");
    const char *heading = "(hack format):\n";
    ASSERT_HAS(result.out, heading);
    const char *hack = strstr(result.out, heading) + strlen(heading);
    ck_assert_int_eq(run(phrase("%.*s", 2 + 2 * 25, hack), ARGS(PARITY, "bob")).status, 0);
    ASSERT_HAS(run("", ARGS(PARITY, "replay", "--print", "game")).out, "Alice wins. Conflict");
    assert_verdict(run("", ARGS(PARITY, "judge", "-n", "40", "--", SOLUTION, "from-twenty")),
                   "runtime error: n = 20,", "SIGABRT");
}
END_TEST

START_TEST(the_hack_holds_the_colors_that_alice_named) {
    const char *out = run("", ARGS(PARITY, "judge", "-n", "40", "--alice", "random", "--save",
                                   "game", "--", SOLUTION, "from-five"))
                          .out;
    ASSERT_HAS(out, "(hack format):\n");
    Text bans = {0};
    for (const char *at = file_get("game"); (at = strstr(at, "\nban ")) != NULL; at++) {
        text_add(&bans, "%s%c", bans.length > 0 ? " " : "\n", at[strlen("\nban ")]);
    }
    ck_assert_int_gt(bans.length, 10);
    ASSERT_HAS(strstr(out, "(hack format):\n"), bans.bytes);
    text_free(&bans);
}
END_TEST

START_TEST(the_adaptive_alice_punishes_a_single_slip) {
    assert_verdict(run("", ARGS(PARITY, "judge", "-n", "7", "--alice", "perfect", "--games", "1",
                                "--", PARITY, "bob", "--bob", "sly", "--seed", "1")),
                   "wrong answer", "Conflict");
}
END_TEST

START_TEST(a_command_that_cannot_start_is_no_verdict) {
    const Run result = run("", ARGS(PARITY, "judge", "--", "./missing; true"));
    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.out, "");
    ASSERT_HAS(result.err, "parity: cannot start ./missing; true");
}
END_TEST

START_TEST(output_after_the_last_move_is_accepted_and_mentioned) {
    const Run result = run("", ARGS(PARITY, "judge", "-n", "3", SOLUTION, "extra"));
    assert_verdict(result, "accepted", "n up to 3");
    ASSERT_HAS(result.out, "Note: it printed more after the grid was full, starting with 'done'.");
    ck_assert_ptr_null(strstr(run("", ARGS(PARITY, "judge", "-n", "3", SOLUTION)).out, "Note"));
    assert_verdict(run("", ARGS(PARITY, "judge", "-n", "2", "--games", "1", "--time-limit", "0.2",
                                "sh", "-c", "\"$0\"; exec yes", SOLUTION)),
                   "time limit", "");
}
END_TEST

START_TEST(a_saved_game_goes_through_a_link_or_a_stream_and_destroys_nothing) {
    static const char old[] = "parity record 1\ngame coloring\nsize 2\n";
    static const char judge[] = "\"$0\" judge -n 2 --games 1 --save \"$2\" \"$1\"";
    file_put("game.parity", old);
    link_as_dotfile("game.parity");
    const Run full = run("", ARGS("sh", "-c", phrase("(ulimit -f 0; %s 2>&1) | cat", judge), PARITY,
                                  SOLUTION, "game.parity"));
    ASSERT_HAS(full.out, "cannot write it");
    ck_assert_str_eq(file_get("game.parity"), old);
    run("", ARGS("sh", "-c", judge, PARITY, SOLUTION, "game.parity"));
    ck_assert(is_link("game.parity"));
    ASSERT_HAS(file_get("game.parity"), "title Judged");
    ck_assert_int_eq(chmod("game.parity", 0444), 0);
    ASSERT_HAS(run("", ARGS("sh", "-c", judge, PARITY, SOLUTION, "game.parity")).err,
               "Permission denied");
    const char *out =
        run("", ARGS("sh", "-c", phrase("echo before; %s", judge), PARITY, SOLUTION, "/dev/stdout"))
            .out;
    ASSERT_HAS(out, "before\nparity record 1\n");
    ASSERT_HAS(out, "\naccepted");
}
END_TEST

TEST_GROUP(judge, both_ends_of_standard_error_are_shown, the_hack_holds_the_colors_that_alice_named,
           correct_solutions_are_accepted, wrong_answers_and_errors_name_their_first_cause,
           waiting_is_told_from_computing, a_failure_is_shrunk_saved_and_repeatable,
           the_adaptive_alice_punishes_a_single_slip, a_command_that_cannot_start_is_no_verdict,
           output_after_the_last_move_is_accepted_and_mentioned,
           a_saved_game_goes_through_a_link_or_a_stream_and_destroys_nothing)
