/* The judge on solutions in Python, whose streams and errors differ from C's. */
#include "support/testing.h"

#include "cli/verdicts.h"

#include <stdlib.h>

/* The interpreter itself, since a version manager's wrapper takes longer to start than it does. */
static const char *python(void) {
    static const char *path;
    if (path == NULL) {
        path = run("", ARGS("python3", "-c", "import sys; print(sys.executable, end='')")).out;
    }
    return path;
}

static Run judge(const char *problem, const char *fault, const char *option) {
    setenv("PYTHONUNBUFFERED", "1", 1);
    return run("", ARGS(PARITY, "judge", "--game", problem, option, "--", python(), "-S",
                        SOURCE_DIR "/tests/cli/solution.py", problem, fault));
}

START_TEST(right_ones_are_accepted) {
    assert_verdict(judge("coloring", "", "-n7"), "accepted", "n up to 7");
    assert_verdict(judge("kings", "", "--time-limit=30"), "accepted", "cases");
}
END_TEST

START_TEST(wrong_ones_are_refuted) {
    assert_verdict(judge("coloring", "conflict", "--seed=1"), "wrong answer: n = 2", "Conflict");
    assert_verdict(judge("kings", "any-gap", "--time-limit=30"), "wrong answer: case 0 0 3 0",
                   "expected 'Walk Alone'");
}
END_TEST

START_TEST(silence_is_explained) {
    static const char *const cases[][2] = {
        {"no-flush", "flush after each answer"},
        {"reads-all", "It expects all colors at once"},
        {"to-file", "It printed nothing. If it uses files"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_verdict(judge("coloring", cases[i][0], "--time-limit=1"), "idleness limit",
                       cases[i][1]);
    }
}
END_TEST

START_TEST(files_in_place_of_streams_are_named) {
    const Run missing = judge("kings", "from-file", "--seed=1");
    assert_verdict(missing, "runtime error", "It never read its input. If it uses files");
    ASSERT_HAS(missing.out, "FileNotFoundError");
    assert_verdict(judge("kings", "to-file", "--seed=1"), "wrong answer", "It printed nothing. If");
    file_put("input.txt", "2\n3\n3\n3\n3\n");
    assert_verdict(judge("coloring", "from-file", "--seed=1"), "wrong answer",
                   "It never read its input");
}
END_TEST

TEST_GROUP(judge_python, right_ones_are_accepted, wrong_ones_are_refuted, silence_is_explained,
           files_in_place_of_streams_are_named)
