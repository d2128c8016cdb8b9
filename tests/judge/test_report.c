/* What the judge shows of a failure. */
#include "support/testing.h"

#include "cli/verdicts.h"
#include "support/pty.h"

#include <stdlib.h>

/* A Bob who gives these answers, whatever he is told. */
static Run judge_answers(const char *hack, const char *answers, const char *option) {
    file_put("answers", answers);
    return run(hack, ARGS(PARITY, "judge", option, "--input=-", "sh", "-c",
                          "cat answers; cat >/dev/null"));
}

START_TEST(a_conflict_comes_with_its_board_its_slips_and_its_last_exchanges) {
    const Run result = judge_answers("3\n3 3 1 1 1 1 1 1 1\n",
                                     "1 1 1\n2 1 3\n3 1 2\n3 3 1\n2 3 3\n2 2 3\n", "--save=game");
    assert_verdict(result, "wrong answer: n = 3, turn 6: Conflict", "");
    static const char *const parts[] = {
        "n = 3, against the given colors.", "\n3\n3 3 1 1 1 1 1 1 1\n",
        "Turn 6, on which Alice named 1:\n      1  2  3\n  1:  1  3 !2\n  2:  .  . !2\n  3:  3  . "
        "!2\n\n",
        "first lost on turn 2. Bob put 2 at row 1, column 3.\nBob slipped.",
        "parity replay game\n"};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        ASSERT_HAS(result.out, parts[i]);
    }
    const char *exchanges = strstr(result.out, "exchanges");
    int32_t lines = 0;
    for (const char *at = exchanges; (at = strstr(at, "\n  | ")) != NULL; at++) {
        lines++;
    }
    ck_assert_int_eq(lines, 8);
    ck_assert(strstr(result.out, "standard error") == NULL &&
              strstr(result.out, "Warning") == NULL);
    ASSERT_HAS(file_get("game"), "title Judged: wrong answer\n");
    ASSERT_HAS(file_get("game"), "put 2 2 3\nnote wrong answer: n = 3");
}
END_TEST

START_TEST(a_slip_that_alice_let_go_is_told_apart_from_the_last) {
    const char *out =
        judge_answers("3\n3 3 1 1 1 1 1 1 1\n", "1 1 1\n2 1 3\n3 1 2\n3 2 2\n", "--seed=1").out;
    ASSERT_HAS(out, "first lost on turn 2.");
    ASSERT_HAS(out, "lost for good on turn 4. Bob put 3 at row 2, column 2.");
    out = judge_answers("3\n3 3 1 1 1 1 1 1 1\n", "1 1 1\n2 1 3\n3 1 2\nx\n", "--seed=1").out;
    ck_assert(strstr(out, "first lost") != NULL && strstr(out, "for good") == NULL);
    out = judge_answers("2\n1 1 1 1\n", "1 1 1\n", "--seed=1").out;
    ck_assert(strstr(out, "lost") == NULL && strstr(out, "transcript") == NULL);
}
END_TEST

START_TEST(a_large_grid_is_shown_around_the_fault) {
    for (int32_t size = 11; size <= 12; size++) {
        Text hack = {0};
        text_add(&hack, "%d\n", size);
        for (int32_t turn = 0; turn < size * size; turn++) {
            text_add(&hack, "3 ");
        }
        const char *out =
            judge_answers(text_to_phrase(&hack), phrase("1 %d 1\n1 %d 2\n", size, size), "--seed=1")
                .out;
        ASSERT_HAS(out, phrase(" %d: !1 !1  .", size));
        ck_assert((strstr(out, "only a part") != NULL) == (size == 12));
        ck_assert((strstr(out, "(hack format)") != NULL) == (size == 11));
    }
}
END_TEST

START_TEST(odd_bytes_and_numbers_are_taken_as_documented) {
    static const char rest[] = "2 1 2\n2 2 1\n1 2 2\n";
    const char *hack = "2\n3 3 3 3\n";
    Run result = judge_answers(hack,
                               phrase("\xef\xbb\xbf"
                                      "1\v1\f1\r%s",
                                      rest),
                               "--seed=1");
    assert_verdict(result, "accepted: 1 game, n up to 2,", "");
    ck_assert_ptr_null(strstr(result.out, "Warning"));
    ASSERT_HAS(judge_answers(hack, phrase("1 01 +1\n%s", rest), "--seed=1").out, "printed '01'");
    result = judge_answers(hack, phrase("1 1 %0200d\n", 1), "--seed=1");
    ASSERT_HAS(result.out, phrase("| < 1 1 %066d...\n", 0));
    assert_verdict(judge_answers(hack, "1 3 1\n", "--seed=1"), "wrong answer", "a row");
    assert_verdict(judge_answers(hack, "1 1 3\n", "--seed=1"), "wrong answer", "a column");
    assert_verdict(run(hack, ARGS(PARITY, "judge", "--input=-", "printf", "1\\0002 ")),
                   "wrong answer", "'1\\02'");
    assert_verdict(
        run(hack, ARGS(PARITY, "judge", "--input=-", "printf", "1 1 1 2 1 2 2 2 1 1 2 2")),
        "accepted", "");
}
END_TEST

START_TEST(the_repeating_command_keeps_the_limits_and_the_rule) {
    const char *out =
        run("0 0 2 0\n", ARGS(PARITY, "judge", "--game=kings", "--rule=cone", "--time-limit=1.5",
                              "--memory-limit=99", "--input=-", "echo", "Walk Alone"))
            .out;
    ASSERT_HAS(out, "printf '%b' '1\\n0 0 2 0\\n' | ");
    ASSERT_HAS(out, " judge --game kings --rule cone --time-limit 1.5 --memory-limit 99 --input - "
                    "-- echo 'Walk Alone'\n");
    ASSERT_HAS(out, "repeats it:\n1\n0 0 2 0\n");
    ck_assert(strstr(out, "With best play") == NULL && strstr(out, "No single case") == NULL);
    out = run("0 0 3 0\n", ARGS(PARITY, "judge", "--game=kings", "--rule=cone", "--input=-", "echo",
                                "Walk Alone"))
              .out;
    ASSERT_HAS(out, "With best play it is wrong. White");
    ASSERT_HAS(out, "leave out --rule cone");
    ck_assert_ptr_null(strstr(out, "-limit"));
}
END_TEST

START_TEST(an_input_or_a_place_to_save_that_will_not_do_is_status_2) {
    static const char *const cases[][4] = {
        {"--seed=1", "--input=-", "0 0 2 0\n", "need --game kings"},
        {"--seed=1", "--input=-", "parity record 1\ngame coloring\nsize 2\n", "a game with moves"},
        {"--seed=1", "--input=-", "parity record 1\ngame coloring\nsize 2\nrow 1.\nrow ..\nban 1",
         "an empty grid"},
        {"--game=kings", "--input=-", "parity record 1\ngame kings\nstart 0 0 2 0\nfirst black",
         "Black moves first"},
        {"--game=kings", "--input=none", "", "none: cannot open it"},
        {"--seed=1", "--save=.", "", ".: cannot write it"},
        {"--game=kings", "-n3", "", "-n does not go with --game kings"},
        {"--input=-", "--games=2", "", "--games does not go with --input"},
        {"--seed=1", "--rule=cone", "", "--rule needs --game kings"},
        {"--seed=1", "--time-limit=0.009", "", "is no time limit"},
        {"--seed=1", "--time-limit=3601", "", "is no time limit"},
        {"--seed=1", "--time-limit=1s", "", "is no time limit"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Run result =
            run(cases[i][2], ARGS(PARITY, "judge", cases[i][0], cases[i][1], "true"));
        ASSERT_HAS(result.err, cases[i][3]);
        ck_assert(result.status == 2 && *result.out == '\0');
    }
    ASSERT_HAS(run("", ARGS(PARITY, "judge", "--game=kings", "./missing")).err, "cannot start");
}
END_TEST

START_TEST(an_accepted_run_is_saved_and_counted_on_a_terminal) {
    Pty *pty =
        pty_start(80, 24, ARGS(PARITY, "judge", "-n3", "--games=1", "--save=game", SOLUTION));
    ck_assert_int_eq(pty_finish(pty), 0);
    ASSERT_HAS(pty->output.bytes, "\rgame 1 of 1: n = 3 ");
    ck_assert_ptr_null(strstr(pty_screen(pty), "game 1 of"));
    pty_free(pty);
    ASSERT_HAS(file_get("game"), "note accepted\nresult bob\n");
    const Run kings = run("0 0 2 0\n0 0 5 0\n", ARGS(PARITY, "judge", "--game=kings", "--save=game",
                                                     "--input=-", PARITY, "verdict"));
    assert_verdict(kings, "accepted: 2 cases", "");
    ck_assert(*kings.err == '\0' && strstr(file_get("game"), "note") == NULL);
    ASSERT_HAS(file_get("game"), "start 0 0 5 0\n");
}
END_TEST

START_TEST(a_record_that_cannot_be_written_after_all_is_an_error) {
    const char *bob = "rm -r saves; echo 1 1 1 2 1 2 2 2 1 1 2 2";
    file_put("saves/other", "");
    const Run result = run(
        "2\n3 3 3 3\n", ARGS(PARITY, "judge", "--input=-", "--save=saves/game", "sh", "-c", bob));
    ASSERT_HAS(result.err, "saves/game: cannot write it");
    ck_assert_int_eq(result.status, 2);
}
END_TEST

START_TEST(each_game_is_played_once) {
    const Run result = run("", ARGS(PARITY, "judge", "-n2", "--games=5", "sh", "-c",
                                    "echo >>runs; exec \"$0\"", SOLUTION));
    assert_verdict(result, "accepted: 5 games", "");
    ck_assert_str_eq(file_get("runs"), "\n\n\n\n\n");
}
END_TEST

TEST_GROUP(judge_report, a_conflict_comes_with_its_board_its_slips_and_its_last_exchanges,
           a_slip_that_alice_let_go_is_told_apart_from_the_last,
           a_large_grid_is_shown_around_the_fault, odd_bytes_and_numbers_are_taken_as_documented,
           the_repeating_command_keeps_the_limits_and_the_rule,
           an_input_or_a_place_to_save_that_will_not_do_is_status_2,
           an_accepted_run_is_saved_and_counted_on_a_terminal,
           a_record_that_cannot_be_written_after_all_is_an_error, each_game_is_played_once)
