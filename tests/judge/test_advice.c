/* From a failure to a fix. */
#include "support/testing.h"

#include "cli/verdicts.h"

#include <stdlib.h>
#include <sys/stat.h>

START_TEST(the_printed_command_repeats_the_failure) {
    static const char *const sizes[] = {"-n3", "-n12"};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        /* It fails only at the size given, so that the input stays that long. */
        Phrase bob = phrase("read n; [ $n = %s ] && b='greedy' || b=checkerboard; "
                            "{ echo $n; cat; } | \"$0\" bob --bob $b",
                            sizes[i] + 2);
        const Run first = run("", ARGS(PARITY, "judge", sizes[i], "--", "sh", "-c", bob, PARITY));
        const char *heading = "This command repeats it:\n";
        ASSERT_HAS(first.out, heading);
        const char *command = strstr(first.out, heading) + strlen(heading);
        const Run again =
            run("", ARGS("/bin/sh", "-c", phrase("%.*s", (int)strcspn(command, "\n"), command)));
        ck_assert_uint_lt(strcspn(command, "\n"), 1000);
        ck_assert((strstr(command, "--input=-") == NULL && strstr(command, "--input -") == NULL) ==
                  (i == 1));
        ck_assert_int_eq(again.status, 1);
        ck_assert_str_eq(last_line(again.out), last_line(first.out));
    }
}
END_TEST

START_TEST(a_record_is_played_as_its_colors) {
    file_put("game", "parity record 1\ngame coloring\nsize 2\nban 2 put 1 1 1 ban 2 put 3 1 2 "
                     "ban 1 put 2 2 1 ban 1\n");
    ASSERT_HAS(run("", ARGS(PARITY, "judge", "--input=game", PARITY, "bob", "--bob=greedy")).out,
               "wrong answer: n = 2, turn 4");
    ASSERT_HAS(run("", ARGS(PARITY, "judge", "--input=game", PARITY, "bob")).out,
               "accepted: 1 game,");
}
END_TEST

START_TEST(mistakes_in_the_command_are_named_before_any_game) {
    static const char *const mistakes[][3] = {
        {"--save=mine.cpp", "true", "mine.cpp: it is no record"},
        {"--save=nowhere/game", "true", "nowhere/game: cannot write it"},
        {"--seed=1", "mine.cpp", "g++ -O2 mine.cpp && parity judge -- ./a.out"},
        {"--seed=1", "d/Bob.java", "javac -d . d/Bob.java && parity judge -- java Bob\n"},
        {"--game=kings", "./marked.py", "--game kings -- python3 ./marked.py\n"},
        {"--seed=1", "python3 a.py", "leave out the quotes"},
    };
    file_put("mine.cpp", "int main() {}\n");
    file_put("d/Bob.java", "class Bob {}\n");
    file_put("marked.py", "print()\n");
    file_put("script.py", "#!/bin/sh\nexit 7\n");
    ck_assert(chmod("marked.py", 0755) == 0 && chmod("script.py", 0755) == 0);
    assert_verdict(run("", ARGS(PARITY, "judge", "./script.py")), "runtime error", "status 7");
    for (int32_t i = 0; i < COUNT_OF(mistakes); i++) {
        const Run result = run("", ARGS(PARITY, "judge", mistakes[i][0], "--", mistakes[i][1]));
        ASSERT_HAS(result.err, mistakes[i][2]);
        ck_assert_str_eq(result.out, "");
        ck_assert_int_eq(result.status, 2);
    }
    ck_assert_str_eq(file_get("mine.cpp"), "int main() {}\n");
    for (int32_t twice = 0; twice < 2; twice++) {
        const Run result = run("", ARGS(PARITY, "judge", "--save=my game", "true"));
        assert_verdict(result, "wrong answer", "-DONLINE_JUDGE");
        ASSERT_HAS(result.out, "parity replay 'my game'\n");
    }
}
END_TEST

/* It fails late for n = 3 and at once for any larger n, there with a token to be warned of. */
START_TEST(the_report_is_the_same_on_any_number_of_cores) {
    const char *bob = "read n; [ $n = 3 ] && { sleep 0.3; exit 3; }; "
                      "[ $n = 2 ] || { echo +1; exit 4; }; { echo $n; cat; } | \"$0\" bob";
    const Run on_all = run("", ARGS(PARITY, "judge", "--", "sh", "-c", bob, PARITY));
    assert_verdict(on_all, "runtime error: n = 3, turn 1: it exited with status 3", "");
    keep_to_one_core();
    ck_assert_str_eq(run("", ARGS(PARITY, "judge", "--", "sh", "-c", bob, PARITY)).out, on_all.out);
}
END_TEST

START_TEST(odd_tokens_get_a_warning_and_exchanges_are_shown_as_sent) {
    const char *bob = "read n; read c; echo '+1  01 1'; read c; echo \"$0\" 2 2; read c; "
                      "echo 2 1 2; read c; echo 2 2 1";
    file_put("game", "2\n3 3 3 3\n");
    const char *right = run("", ARGS(PARITY, "judge", "--input=game", "sh", "-c", bob, "1")).out;
    ASSERT_HAS(right, "Warning: it printed '+1'");
    ASSERT_HAS(last_line(right), "accepted");
    const char *wrong = run("", ARGS(PARITY, "judge", "--input=game", "sh", "-c", bob, "3")).out;
    ASSERT_HAS(wrong, "Warning: it printed '+1'");
    ASSERT_HAS(wrong, "  | > 2\n  | > 3\n  | < +1  01 1\n  | > 3\n  | < 3 2 2\n");
}
END_TEST

static const char *file_named_after(const char *out, const char *words) {
    ASSERT_HAS(out, words);
    const char *path = strstr(out, words) + strlen(words);
    ck_assert_ptr_eq(strstr(path, phrase("%s/parity-", getenv("TMPDIR"))), path);
    return file_get(phrase("%.*s", (int)strcspn(path, "\n"), path));
}

START_TEST(the_transcript_is_whole_unless_it_is_a_flood) {
    Text hack = {0};
    text_add(&hack, "200\n");
    for (int32_t turn = 0; turn < 200 * 200; turn++) {
        text_add(&hack, "3 ");
    }
    const char *whole = file_named_after(
        run(hack.bytes, ARGS(PARITY, "judge", "--input=-", SOLUTION, "status")).out,
        "The whole transcript is in ");
    ck_assert_ptr_eq(strstr(whole, "> 200\n> 3\n< 1 1 1\n> 3\n< 1 1 3\n"), whole);
    ASSERT_HAS(whole, "> 3\n< 2 200 199\n");
    text_free(&hack);
    const char *flood =
        file_named_after(run("2\n1 1 1 1\n", ARGS(PARITY, "judge", "--input=-", "sh", "-c",
                                                  "printf '%2000000s\\n' '' | tr ' ' '\\n'"))
                             .out,
                         "The end of the transcript is in ");
    ck_assert_uint_lt(strlen(flood), 300000);
}
END_TEST

TEST_GROUP(judge_advice, the_printed_command_repeats_the_failure, a_record_is_played_as_its_colors,
           mistakes_in_the_command_are_named_before_any_game,
           the_report_is_the_same_on_any_number_of_cores,
           odd_tokens_get_a_warning_and_exchanges_are_shown_as_sent,
           the_transcript_is_whole_unless_it_is_a_flood)
