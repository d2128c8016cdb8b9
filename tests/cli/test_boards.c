/* The commands that take or give a board as a file. */
#include "support/testing.h"

#include "support/pty.h"

static void assert_refused(Run result, const char *cause) {
    ASSERT_HAS(result.err, cause);
    ck_assert_str_eq(result.out, "");
    ck_assert_int_eq(result.status, 2);
}

/* The answer to the printed start of a lesson or puzzle. */
static const char *answer_to(const char *name, const char *game) {
    const Run start = run("", ARGS(PARITY, "puzzle", "--print", name));
    ck_assert_int_eq(start.status, 0);
    const Run answer = strcmp(game, "kings") == 0 ? run(start.out, ARGS(PARITY, "verdict"))
                                                  : run(start.out, ARGS(PARITY, "analyze"));
    ck_assert_str_eq(answer.err, "");
    return answer.out;
}

START_TEST(a_printed_level_is_read_back) {
    const char *list = run("", ARGS(PARITY, "puzzle", "--list")).out;
    ck_assert_str_ne(list, "");
    for (const char *at = list; *at != '\0'; at = strchr(at, '\n') + 1) {
        const char *game = strchr(at, ' ') + 1;
        ck_assert_str_ne(answer_to(phrase("%.*s", (int)(game - at - 1), at),
                                   phrase("%.*s", (int)strcspn(game, " "), game)),
                         "");
    }
    ASSERT_HAS(answer_to("trap-2-481", "coloring"), "winner: alice\n");
    ck_assert_str_eq(run("", ARGS(PARITY, "puzzle", "--print", "cone")).out, "0 0 6 1\n");
    ck_assert_str_eq(answer_to("break-3-7", "kings"), "Walk Alone\n");
    assert_refused(run("", ARGS(PARITY, "puzzle", "--print")), "--print needs the name");
    assert_refused(run("", ARGS(PARITY, "puzzle", "--print", "--list")), "--list do not go");
    assert_refused(run("", ARGS(PARITY, "puzzle", "--print", "nonesuch")), "has the lessons");
}
END_TEST

TEST_GROUP(boards, a_printed_level_is_read_back)
