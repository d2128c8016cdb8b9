#include "support/testing.h"

#include "cli/verdicts.h"

#define JUDGE(...) ARGS(PARITY, "judge", "--game", "kings", "--time-limit", "30", __VA_ARGS__)

/* A right solution, but for a statement that may spoil `black`. */
static Phrase awk_with(const char *flaw) {
    return phrase("NR > 1 { dx = $3 - $1; black = $2 == $4 && dx > 0 && dx %% 2 == 0; %s; "
                  "print (black ? \"Salix Leaf\" : \"Walk Alone\") }",
                  flaw);
}

START_TEST(a_right_solution_passes_every_test) {
    assert_verdict(run("", JUDGE("--", "awk", awk_with("dx = 0"))), "accepted: 107,", "");
}
END_TEST

START_TEST(the_cone_rule_is_named_and_refuted) {
    const Run result =
        run("", JUDGE("--save", "cone.parity", "--", PARITY, "verdict", "--rule", "cone"));
    assert_verdict(result, "wrong answer: case 0 0 2 1: it printed 'Salix Leaf'; expected 'Walk",
                   "");
    ASSERT_HAS(result.out, "follow the published cone rule");
    ASSERT_HAS(result.out, "White (Walk Alone) wins: ");
    ASSERT_HAS(result.out, "'1\\n0 0 2 1\\n' | ");
    ASSERT_HAS(result.out, "  | > 1\n  | > 0 0 2 1\n  | < Salix Leaf\n");
    ASSERT_HAS(file_get("cone.parity"), "start 0 0 2 1\n");
    ASSERT_HAS(file_get("cone.parity"), "result white");
    assert_verdict(run("", JUDGE("--input", "cone.parity", "--rule", "cone", "--", PARITY,
                                 "verdict", "--rule", "cone")),
                   "accepted: 1 case,", "");
    assert_verdict(
        run("", JUDGE("--input", "cone.parity", "--rule", "cone", "--", PARITY, "verdict")),
        "wrong answer: case 0 0 2 1: it printed 'Walk Alone'", "");
}
END_TEST

START_TEST(a_failure_is_shrunk_to_what_it_needs) {
    static const char *const cases[][2] = {
        {"if (dx > 500000000) black = 0", "wrong answer: case 0 0 1000000000 0: "},
        {"if (dx > 1000) black = 0", "wrong answer: case 0 0 1906 0: "},
        {"if (NR == 6) black = !black", "wrong answer: case 5 of 5: "},
        {"if (dx == 7 && $4 == 3) exit 3", "runtime error: case 0 0 7 3: it exited with status 3"},
        {"print \"YES\"", "wrong answer: case 0 -1 2 1: it printed 'YES'"},
        {"if (dx < 0) next", "wrong answer: case 2 0 -1 0: it exited before"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Run result = run("", JUDGE("--", "awk", awk_with(cases[i][0])));
        assert_verdict(result, cases[i][1], "");
        ck_assert_ptr_null(strstr(result.out, "cone"));
    }
}
END_TEST

START_TEST(only_the_given_cases_are_judged) {
    assert_verdict(run("2\n0 0 2 0\n0 0 4 0\n",
                       JUDGE("--input", "-", "--", "sh", "-c", "echo Salix Leaf Salix Leaf")),
                   "accepted: 2 cases", "");
    assert_verdict(run("0 0 2 0\n", JUDGE("--input", "-", "--", "echo", "Salix Leaf done")),
                   "wrong answer: case 0 0 2 0: it printed 'done' after", "");
    const Run colors = run("2\n1 1 1 1\n", JUDGE("--input", "-", "--", "true"));
    ck_assert_int_eq(colors.status, 2);
    ASSERT_HAS(colors.err, "expected king cases");
}
END_TEST

TEST_GROUP(judge_kings, a_right_solution_passes_every_test, the_cone_rule_is_named_and_refuted,
           a_failure_is_shrunk_to_what_it_needs, only_the_given_cases_are_judged)
