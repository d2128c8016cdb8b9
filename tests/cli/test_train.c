#include "support/testing.h"

#include "support/sandbox.h"

static const char *last_line(const char *out) {
    const char *line = out + strlen(out) - 1;
    while (line > out && line[-1] != '\n') {
        line--;
    }
    return line;
}

START_TEST(line_mode_ends_with_the_grade_of_the_game_that_was_named) {
    file_put("state/parity/progress",
             "parity progress 6\ntry 2026-01-01 maze old solved rating 410\n");
    ck_assert_str_eq(last_line(run("", ARGS(PARITY, "train", "chase")).out), "grade: 1\n");
    ck_assert_str_eq(last_line(run("back\nquit\n", ARGS(PARITY, "train", "MAZE")).out),
                     "grade: 4\n");
    ck_assert_str_eq(last_line(run("hint\nhint\n", ARGS(PARITY, "train", "maze")).out),
                     "grade: 3\n");
    const char *both = run("skip\n", ARGS(PARITY, "train")).out;
    ASSERT_HAS(strstr(both, "You are Alice"), "Training, grade 3: You are White");
    ck_assert_ptr_null(strstr(both, "grade: "));
    ASSERT_HAS(run_entry("Progress", "").out,
               "\nMaze: grade 3, at best 4, after 2 puzzles since 2026-01-01.\n");
}
END_TEST

START_TEST(a_seed_repeats_the_training) {
    const char *first = run("skip\nskip\n", ARGS(PARITY, "train", "--seed", "5")).out;
    ck_assert_str_eq(run("skip\nskip\n", ARGS(PARITY, "train", "--seed", "5")).out, first);
    ck_assert_str_ne(run("skip\nskip\n", ARGS(PARITY, "train", "--seed", "6")).out, first);
}
END_TEST

START_TEST(an_unknown_game_or_grade_is_named) {
    const Run game = run("", ARGS(PARITY, "train", "kings"));
    ck_assert_int_eq(game.status, 2);
    ASSERT_HAS(game.err, "'kings'");
    ASSERT_HAS(game.err, "chase");
    static const char *const names[] = {"maze-g0-1", "maze-g11-1", "maze-g7", "maze-g7-",
                                        "maze-g7-10000000"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        const Run puzzle = run("", ARGS(PARITY, "puzzle", "--print", names[i]));
        ck_assert_int_eq(puzzle.status, 2);
        ASSERT_HAS(puzzle.err, "maze-gGRADE-NUMBER");
    }
}
END_TEST

/* People pass names on. If this fails, a name has changed its meaning. */
START_TEST(a_graded_name_always_gives_the_same_puzzle) {
    static const struct {
        const char *game;
        uint32_t checksum;
    } games[] = {{"chase", 2519519609U}, {"MAZE", 3655792886U}};
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        uint32_t checksum = 0;
        for (int32_t number = 0; number < 3 * 10; number++) {
            const char *name = phrase("%s-g%d-%d", games[i].game, number % 10 + 1, number);
            for (const char *at = run("", ARGS(PARITY, "puzzle", "--print", name)).out; *at != '\0';
                 at++) {
                checksum = checksum * 31 + (uint8_t)*at;
            }
        }
        ck_assert_uint_eq(checksum, games[i].checksum);
    }
}
END_TEST

START_TEST(the_result_of_a_rush_names_the_command_that_repeats_it) {
    const char *out = run("1\n2\n1\n2\nback\n", ARGS(PARITY, "rush", "--seed", "481")).out;
    ASSERT_HAS(out, "\nparity rush --seed 481\nRush: ");
    ASSERT_HAS(out, " mistakes, no clock\n");
}
END_TEST

START_TEST(a_bad_file_among_the_missed_is_named_once_and_passed_over) {
    static const char *const bad[] = {"", "parity record 1\ngame maze\nrow W.",
                                      "parity record 99\n"};
    run("analysis\n", ARGS(PARITY, "puzzle", "crypt"));
    file_put(
        "state/parity/progress",
        "parity progress 6\ntry 2026-01-01 maze ruins failed\ntry 2026-01-01 maze crypt failed\n");
    for (int32_t i = 0; i < COUNT_OF(bad); i++) {
        file_put("state/parity/missed/ruins.parity", bad[i]);
        const Run trained = run("skip\nskip\nback\n", ARGS(PARITY, "train"));
        ck_assert_int_eq(trained.status, 0);
        ASSERT_HAS(trained.out, "One that you missed");
        ASSERT_HAS(trained.out, "missed/ruins.parity:");
        ck_assert_ptr_null(strstr(strstr(trained.out, "ruins.parity") + 1, "ruins.parity"));
        ck_assert_str_eq(file_get("state/parity/missed/ruins.parity"), bad[i]);
    }
}
END_TEST

START_TEST(a_flood_of_bad_settings_is_named_by_its_first_lines_and_a_count) {
    Text junk = {0};
    for (int32_t i = 0; i < 1000; i++) {
        text_add(&junk, "x\n");
    }
    file_put(SETTINGS, text_to_phrase(&junk));
    const char *err = run("", ARGS(PARITY, "train")).err;
    ASSERT_HAS(err, "settings:12: unknown setting 'x'");
    ASSERT_HAS(err, "settings: and 988 more bad lines\n");
    ck_assert_ptr_null(strstr(err, "settings:13"));
}
END_TEST

TEST_GROUP(train, line_mode_ends_with_the_grade_of_the_game_that_was_named,
           a_seed_repeats_the_training, an_unknown_game_or_grade_is_named,
           a_graded_name_always_gives_the_same_puzzle,
           the_result_of_a_rush_names_the_command_that_repeats_it,
           a_bad_file_among_the_missed_is_named_once_and_passed_over,
           a_flood_of_bad_settings_is_named_by_its_first_lines_and_a_count)
