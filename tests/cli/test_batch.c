#include "support/testing.h"

#include "support/pty.h"

#include <stdlib.h>

#define SAMPLE_CASES "3\n0 -1 2 1\n-2 3 2 3\n2 0 -1 0\n"
#define SAMPLE_VERDICTS "Walk Alone\nSalix Leaf\nWalk Alone\n"

static void assert_prints(Run result, const char *expected) {
    ck_assert_str_eq(result.err, "");
    ck_assert_str_eq(result.out, expected);
    ck_assert_int_eq(result.status, 0);
}

START_TEST(bob_answers_the_hack_format) {
    assert_prints(run("2\n1 2 1 3\n", ARGS(PARITY, "bob")), "2 2 1\n1 2 2\n2 1 2\n1 1 1\n");
    assert_prints(run("2\n2 2 1 1\n", ARGS(PARITY, "bob", "--bob", "Greedy", "-")),
                  "1 1 1\n3 1 2\n2 2 1\n2 2 2\n");
}
END_TEST

START_TEST(bob_answers_each_color_before_the_next_and_exits_unasked) {
    Pty *pty = pty_start(40, 20, ARGS(PARITY, "bob"));
    static const char *const turns[][2] = {
        {"2\n1\n", "2 2 1"}, {"2\n", "1 2 2"}, {"1\n", "2 1 2"}, {"3\n", "1 1 1"}};
    for (int32_t i = 0; i < COUNT_OF(turns); i++) {
        pty_send(pty, turns[i][0]);
        EXPECT(pty, turns[i][1]);
    }
    ck_assert_int_eq(pty_finish(pty), 0);
    pty_free(pty);
}
END_TEST

START_TEST(a_seed_repeats_a_bob_and_a_loser_stops) {
    const char *colors = "5 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1";
    const Run first = run(colors, ARGS(PARITY, "bob", "--bob", "reckless", "--seed", "4"));
    assert_prints(run(colors, ARGS(PARITY, "--seed=4", "bob", "--bob", "reckless")), first.out);
    ck_assert_str_ne(run(colors, ARGS(PARITY, "bob", "--bob", "reckless", "--seed", "5")).out,
                     first.out);
    ck_assert_uint_lt(strlen(first.out), 25 * strlen("1 1 1\n"));
}
END_TEST

START_TEST(verdict_answers_the_samples_however_they_are_saved) {
    static const char *const inputs[] = {
        SAMPLE_CASES,
        "0 -1 2 1\n-2 3 2 3\n2 0 -1 0",
        "\xef\xbb\xbf"
        "3,,,\r\n0,-1,2,1\r\n-2,3,2,3\r\n2,0,-1,0\r\n",
        "# samples\r03\r\r  0\t−1 +2 1\r-2;3;02;3\r2 0 -1 0 # last\r",
    };
    for (int32_t i = 0; i < COUNT_OF(inputs); i++) {
        assert_prints(run(inputs[i], ARGS(PARITY, "verdict")), SAMPLE_VERDICTS);
    }
    assert_prints(run("-1000000000000000000 5 1000000000000000000 5\n", ARGS(PARITY, "verdict")),
                  "Salix Leaf\n");
    assert_prints(run("0\n", ARGS(PARITY, "verdict")), "");
    ASSERT_HAS(run(SAMPLE_CASES, ARGS(PARITY, "verdict", "--explain")).out,
               "\nSalix Leaf: Black has the opposition");
}
END_TEST

START_TEST(squares_are_read_as_they_are_printed) {
    static const char *const cases[] = {"0,0 2,100\n",
                                        "1\n0,0 2,100\n",
                                        "(0,0) (2,100)\n",
                                        "1\n(0, 0), (2, 100)\n",
                                        "(0,0);(2,100)\n",
                                        "0 0 (2,100)\n",
                                        "(0,0)(2,100)\n",
                                        "0\t\t0\t2\t100\t\n",
                                        "parity record 1\ngame kings\nstart 0,0 2,100\n"};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Run result = run(cases[i], ARGS(PARITY, "replay", "--print"));
        ASSERT_HAS(result.out, "(0,0)");
        ASSERT_HAS(result.out, "(2,100)");
    }
    assert_prints(run("1,200 3,200\n(1,200) (4,200)\n", ARGS(PARITY, "verdict")),
                  "Salix Leaf\nWalk Alone\n");
    const Run walk = run("parity record 1\ngame kings\nstart (1,100) (9,100)\n"
                         "white 2,101\nblack (8,101)\n",
                         ARGS(PARITY, "replay", "--print"));
    ASSERT_HAS(walk.out, "to (2,101)");
    ASSERT_HAS(walk.out, "to (8,101)");
    ASSERT_HAS(run("parity record 1\ngame coloring\nsize 100\nban 1\nput 2 3,100\n",
                   ARGS(PARITY, "replay", "--print"))
                   .out,
               "row 3, column 100");
    ASSERT_HAS(run("", ARGS(PARITY, "kings", "--white", "(7,100)", "--black", "(8, 101)")).err,
               "the kings touch");
}
END_TEST

START_TEST(the_cone_is_offered_with_a_warning) {
    const Run result =
        run("0 0 3 3\n0 0 2 2\n5 0 2 0\n0 0 3 0\n", ARGS(PARITY, "verdict", "--rule", "cone"));
    ck_assert_str_eq(result.out, "Walk Alone\nWalk Alone\nWalk Alone\nSalix Leaf\n");
    ASSERT_HAS(result.err, "differs from the true verdict in 1 of 4 cases");
    ck_assert_int_eq(result.status, 0);
}
END_TEST

START_TEST(verdict_keeps_count_across_many_buffers) {
    Text input = {0};
    Text expected = {0};
    for (int32_t i = 0; i < 30000; i++) {
        text_add(&input, i % 1000 == 7 ? "%d,-9,%d,-9\r\n" : "%d -9 %d -9\n", -i, 2);
        text_add(&expected, "%s\n", i % 2 == 0 ? "Salix Leaf" : "Walk Alone");
    }
    text_add(&input, "4 4 5 5\n0 0 9 9\n");
    const Run result = run(input.bytes, ARGS(PARITY, "verdict"));
    ck_assert(strcmp(result.out, expected.bytes) == 0);
    ASSERT_HAS(result.err, "<stdin>:30001: the kings touch");
    text_free(&input);
    text_free(&expected);
}
END_TEST

START_TEST(analyze_prints_the_value) {
    static const char *const repairable = "winner: alice\nwinning colors: 3\nsafe moves: 1\n";
    assert_prints(run("13.\n.2.\n...\n", ARGS(PARITY, "analyze")), repairable);
    assert_prints(run("1 3 0\r\n0,2,0,,\r\n\r\n. . .", ARGS(PARITY, "analyze")), repairable);
    assert_prints(run("12\n2.\n", ARGS(PARITY, "analyze", "--moves")),
                  "winner: bob\nwinning colors: none\nsafe moves: 2\n1 2 2\n3 2 2\n");
    assert_prints(run("12\n21\n", ARGS(PARITY, "analyze")),
                  "winner: bob\nwinning colors: none\nsafe moves: 0\n");
    assert_prints(run("1..\n...\n..2\n", ARGS(PARITY, "analyze")),
                  "winner: alice\nwinning colors: 1 2 3\nsafe moves: 0\n");
    assert_prints(run("11\n1.\n", ARGS(PARITY, "analyze", "--moves")),
                  "winner: alice\nconflict: 1,1 1,2\nconflict: 1,1 2,1\n");
}
END_TEST

static void assert_same_grid(const char *saved, const char *clean) {
    const Run expected = run(clean, ARGS(PARITY, "analyze", "--moves"));
    ck_assert_int_eq(expected.status, 0);
    assert_prints(run(saved, ARGS(PARITY, "analyze", "--moves")), expected.out);
}

START_TEST(a_blank_cell_is_an_empty_cell_unless_it_pads) {
    static const char *const cases[][2] = {
        {"1,2,\n3,1,\n,,\n", "12.\n31.\n...\n"},
        {"1\t\t2\n\t3\t1\n\t\t\n", "1.2\n.31\n...\n"},
        {"\"\";\"\";\"\"\r\n\"\";\"1\";\"2\"\r\n\"\";\"3\";\"1\"", "...\n.12\n.31\n"},
        {"\t\t# by hand\n\t1, , 2,\n\n\t, , ,\n\t., 3, ,\n", "1.2\n...\n.3.\n"},
        {",\n,\n", "..\n..\n"},
        {"1,2,\n3,1,\n", "12\n31\n"},
        {"1,2,,\n3,.,,\n,,,\n", "12\n3.\n"},
        {",1,2\n,3,1\n", "12\n31\n"},
        {"1,2\n,\n3,.\n,\n", "12\n3.\n"},
        {"\t12\n\t\n\t\t3.\n", "12\n3.\n"},
        {"\t1\t\t2\n\t3\t\t.\n", "12\n3.\n"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_same_grid(cases[i][0], cases[i][1]);
    }
}
END_TEST

START_TEST(a_record_has_blank_cells_too) {
    static const char *const rows[] = {
        "row,1,,2\nrow,,3,\nrow,,,\n",
        "row 1,,2\nrow ,3,\nrow ,,\n",
        "row\t1\t\t2\t\nrow\t\t3\t\t\nrow\t\t\t\t\n",
        "\"row\";1;;2\n\"row\";;3;\n\"row\";;;\n",
        "row\t\t1\t\t.\t2\nrow .3.,,\nrow , ., ., .\n",
    };
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        const char *record = phrase("parity record 1\ngame coloring\nsize 3\n%s", rows[i]);
        ASSERT_HAS(run(record, ARGS(PARITY, "replay", "--print")).out,
                   "1:  1  .  2\n  2:  .  3  .\n  3:  .  .  .\n");
    }
}
END_TEST

START_TEST(a_drawn_grid_is_read_back) {
    static const int32_t sizes[] = {2, 3, 4, 10, 100, 1000};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        const int32_t n = sizes[i];
        file_put("game", phrase("parity record 1\ngame coloring\nsize %d\nban 1 put 2 %d %d\n"
                                "ban 1 put 2 %d %d\n",
                                n, n, n - 1, n, n));
        const char *script = "\"$0\" replay --print game | grep '^[ 0-9:.!]*$' | \"$0\" analyze";
        assert_prints(run("", ARGS("sh", "-c", script, PARITY)),
                      phrase("winner: alice\nconflict: %d,%d %d,%d\n", n, n - 1, n, n));
    }
    assert_same_grid("1: 1 2\n2: 3 .\n", "12\n3.\n");
}
END_TEST

START_TEST(bad_input_names_file_line_and_cause) {
    static const char *const cases[][3] = {
        {"bob", "", "f:1: the input is empty"},
        {"bob", "1\n1\n", "f:1: '1' is out of range; expected a grid size from 2 to 1000"},
        {"bob", "2\n1\n4\n", "f:3: '4' is out of range; expected a color"},
        {"bob", "2\n1\n", "f:2: the input ends after 1 color; expected 4"},
        {"bob", "2\n1 2 3\n", "f:2: the input ends after 3 colors; expected 4"},
        {"bob", "2\n1 2 3 1\n1\n", "f:3: '1' is one value too many"},
        {"verdict", "My cases\n0 0 2 0\n", "f:1: 'My' is not a whole number"},
        {"verdict", "2\n0 0 2 0\n", "f:2: the input ends after 1 case; expected 2"},
        {"verdict", "1\n0 0 2 0\n0 0 2 0\n", "f:3: this is case 2; expected 1"},
        {"verdict", "-1\n", "f:1: the count is negative"},
        {"verdict", "0 0 2\n", "f:1: the line has 3 numbers"},
        {"verdict", "0 0 2 0 7\n", "f:1: '7' is one value too many"},
        {"verdict", "1\n0 0 2 0 7\n", "f:2: '7' is one value too many"},
        {"verdict", "1\n0 0 4.5 0\n", "f:2: '4.5' is not a whole number"},
        {"verdict", "1\n0 0 1e9 0\n", "f:2: '1e9' is not a whole number"},
        {"verdict", "1\n0 0 1,000\n", "f:2: a comma seems to group thousands"},
        {"verdict", "0,0 2,000\n", "f:1: a comma seems to group thousands"},
        {"verdict", "0 0 2,100\n", "f:1: a comma seems to group thousands"},
        {"verdict", "1\n2,100 0 0\n", "f:2: a comma seems to group thousands"},
        {"verdict", "0 2,100 0\n", "f:1: a comma seems to group thousands"},
        {"verdict", "\"2,100\",0,0\n", "f:1: a comma seems to group thousands"},
        {"verdict", "0 0 (5) 0\n", "f:1: a bracket is out of place"},
        {"verdict", "0 (0,5) 0\n", "f:1: a bracket is out of place"},
        {"verdict", "1\n(0,0) (5,0\n", "f:2: a bracket is out of place"},
        {"verdict", "1\n)0 0 5 0\n", "f:2: a bracket is out of place"},
        {"verdict", "0,0) (5,0)\n", "f:1: a bracket is out of place"},
        {"verdict", "0\t\t5\t0\n", "f:1: the line has 3 numbers"},
        {"bob", "2\n1\t\t2\t3\n", "f:2: the input ends after 3 colors"},
        {"verdict", "1\n0 0 - 2\n", "f:2: '-' is not a whole number"},
        {"verdict", "1\n0 0 18446744073709551618 0\n",
         "f:2: '18446744073709551618' is out of range"},
        {"verdict", "1\n0 0 1000000000000000001 0\n", "f:2: '1000000000000000001' is out of range"},
        {"verdict", "1\n3 3 3 3\n", "f:2: the kings share a square"},
        {"verdict", "0 0 1 1\n", "f:1: the kings touch"},
        {"analyze", "12.\n..\n...\n", "f:2: the grid is ragged"},
        {"analyze", "12.\n...\n", "f:2: the grid is not square"},
        {"analyze", "12\n..\n..\n", "f:3: the grid is not square"},
        {"analyze", "12\n.é\n", "f:2: 'é' is not a cell"},
        {"analyze", "1\n", "f:1: the first row has 1 cell"},
        {"analyze", "1,.,\n3,1,\n,,\n", "f:1: the grid could be 2x2 or, with its blank cells, 3x3"},
        {"analyze", "1,2,\n3,1,\n,,\n,,\n", "f:1: the grid could be 2x2 or"},
        {"analyze", "1,2,,\n3,1,,\n,,,\n", "f:1: the grid could be 2x2 or"},
        {"analyze", "1\t\t2\n\t3\t1\n", "f:1: with its blank cells the grid is not square"},
        {"analyze", "1,2\n3,,1\n", "f:2: with its blank cells the grid is not square"},
        {"analyze", "1,0;2,0\n", "f:1: a comma seems to start decimals"},
        {"analyze", "2 3\n1: 1 2\n2: . .\n", "f:1: the columns are not numbered from 1"},
        {"analyze", "1 2\n2: 1 2\n3: . .\n", "f:2: the row is numbered '2'; expected 1"},
        {"analyze", "14\n..\n", "f:1: '4' is not a cell"},
        {"replay", "parity record 1\ngame coloring\nsize 2\nrow 1,,2\n", "f:4: the grid is ragged"},
        {"replay", "2\n1 1 3 1\n1 2 3 x\n", "f:3: 'x' is not"},
        {"replay", "3\n1 2 7 1 1 1 1 1 1\n", "f:2: '7' is out of range"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        file_put("f", cases[i][1]);
        const Run result = run("", ARGS(PARITY, cases[i][0], "f"));
        ASSERT_HAS(result.err, phrase("parity: %s", cases[i][2]));
        ck_assert_int_eq(result.status, 2);
    }
}
END_TEST

START_TEST(a_long_path_leaves_an_error_its_line_and_cause) {
    const Path path = path_of("%0200d/%0200d/%0200d/%0200d/f", 1, 2, 3, 4);
    file_put(path.text, "2\n1 1 1\n4\n");
    ASSERT_HAS(run("", ARGS(PARITY, "bob", path.text)).err,
               phrase("parity: %s:3: '4' is out of range", path.text));
    ASSERT_HAS(run("", ARGS(PARITY, "replay", path.text)).err, "4/f:3: '4' is out of range");
}
END_TEST

START_TEST(printed_rulers_stay_apart_and_marks_stay_on_their_letters) {
    const char *record = "parity record 1\ngame coloring\nsize 1000\ntitle Cafe\xcc\x81!\n";
    const char *printed = run(record, ARGS(PARITY, "replay", "--print")).out;
    ck_assert_ptr_nonnull(strstr(printed, " 998  999 1000\n"));
    ck_assert_ptr_nonnull(strstr(printed, "\n 1000:    ."));
    file_put("game", record);
    ASSERT_HAS(run("", ARGS(PARITY, "replay", "--ascii", "game")).out, "Cafe!");
}
END_TEST

START_TEST(hostile_files_get_a_quick_error) {
    char wide[1002];
    memset(wide, '.', sizeof wide);
    file_write("wide", wide, sizeof wide - 1);
    ASSERT_HAS(run("", ARGS(PARITY, "analyze", "wide")).err, "wide:1: the grid is too large");
    ASSERT_HAS(run("", ARGS(PARITY, "verdict", "/dev/zero")).err, "/dev/zero:1: a NUL byte");
    ASSERT_HAS(run("", ARGS(PARITY, "bob", ".")).err, ".:1: cannot read it");
    ASSERT_HAS(run("", ARGS(PARITY, "bob", "no\033such")).err, "no\\x1bsuch: cannot open it");
    const Run full = run(SAMPLE_CASES, ARGS("sh", "-c", "exec \"$0\" verdict >&-", PARITY));
    ASSERT_HAS(full.err, "cannot write the output");
    ck_assert_int_eq(full.status, 2);
}
END_TEST

START_TEST(bad_usage_is_status_2) {
    static const char *const cases[][4] = {
        {"colour", NULL, NULL, "unknown command 'colour'"},
        {"color", "--size", NULL, "unknown option '--size'"},
        {"color", "--plai", NULL, "unknown option '--plai'"},
        {"color", "--see=1", NULL, "unknown option '--see=1'"},
        {"color", "-x", NULL, "unknown option '-x'"},
        {"color", "-n", NULL, "-n needs a value"},
        {"color", "-n=1", NULL, "-n: '1' "},
        {"color", "--", "--plain", "'--plain' is one argument too many"},
        {"color", "--ascii=no", NULL, "--ascii takes no value"},
        {"color", "-n", "1001", "-n: '1001' is out of range"},
        {"color", "--bob", "clever",
         "expected reckless, wary, greedy, sly, cunning, checkerboard or perfect"},
        {"color", "--as", "white", "expected alice, bob, both or none"},
        {"color", "--seed", NULL, "--seed needs a value"},
        {"kings", "--white", "0,0", "--white and --black go together"},
        {"kings", "--white=0,0,1", "--black=5,0", "--white: '1' is one value too many"},
        {"kings", "--white=0", "--black=5,0", "y is missing"},
        {"kings", "--white=0,0", "--black=1,-1", "the kings touch"},
        {"verdict", "--moves", NULL, "--moves does not go with verdict"},
        {"verdict", "a", "b", "one argument too many"},
        {"judge", "--", NULL, "nothing to judge"},
        {"puzzle", "trap-4-1", NULL, "expected one such as trap-2-481 (1 to 3;"},
        {"replay", "nonesuch", NULL, "lists the shipped games"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Run result = run("", ARGS(PARITY, cases[i][0], cases[i][1], cases[i][2]));
        ASSERT_HAS(result.err, cases[i][3]);
        ck_assert_str_eq(result.out, "");
        ck_assert_int_eq(result.status, 2);
    }
}
END_TEST

START_TEST(replay_lists_and_prints_every_format) {
    const Run list = run("", ARGS(PARITY, "replay"));
    ASSERT_HAS(list.out, "cone-refuted");
    ck_assert(list.status == 0 && *list.err == '\0');
    ASSERT_HAS(run("", ARGS(PARITY, "puzzle", "--list")).out, "\nopposition kings black\n");
    const char *cases = run("2\n0 0 1 2\n0 0 3 1\n", ARGS(PARITY, "replay", "--print")).out;
    ck_assert(strstr(cases, "Case 1\n") == cases && strstr(cases, "\n\nCase 2\n") != NULL);
    ASSERT_HAS(run("", ARGS(PARITY, "replay", "--print", "Odd-Gap")).out,
               "1. White stepped right to (1,0).");
    ASSERT_HAS(run("2\n1 2 1 3\n", ARGS(PARITY, "replay", "--print")).out,
               "4. Bob put 1 at row 1, column 1.");
    ASSERT_HAS(run("1\n1 1 3 1\n", ARGS(PARITY, "replay", "--print", "-")).out, "Black wins.");
    ASSERT_HAS(run(SAMPLE_CASES, ARGS(PARITY, "replay", "--print")).out, "\nCase 3\n");
    const Run noted = run("parity record 1\ngame coloring\nsize 2\nnote \033[2J%s\n",
                          ARGS(PARITY, "replay", "--print"));
    ASSERT_HAS(noted.out, "\\x1b[2J%s\n");
    ASSERT_HAS(noted.out, "Unfinished.");
}
END_TEST

START_TEST(a_list_names_what_it_cannot_find_or_read) {
    setenv("PARITY_DATA_DIR", "data", 1);
    file_put("data/games/1-good.parity", "parity record 1\ngame coloring\nsize 2\n");
    file_put("data/games/2-bad.parity", "parity record 1\ngame go\n");
    const Run games = run("", ARGS(PARITY, "replay"));
    ASSERT_HAS(games.out, "good");
    ASSERT_HAS(games.err, "2-bad.parity:2: ");
    ck_assert_int_eq(games.status, 2);
    const Run levels = run("", ARGS(PARITY, "puzzle", "--list"));
    ASSERT_HAS(levels.err, "found in data");
    ck_assert_int_eq(levels.status, 2);
}
END_TEST

TEST_GROUP(batch, bob_answers_the_hack_format,
           bob_answers_each_color_before_the_next_and_exits_unasked,
           a_seed_repeats_a_bob_and_a_loser_stops,
           verdict_answers_the_samples_however_they_are_saved, squares_are_read_as_they_are_printed,
           the_cone_is_offered_with_a_warning, verdict_keeps_count_across_many_buffers,
           analyze_prints_the_value, a_blank_cell_is_an_empty_cell_unless_it_pads,
           a_record_has_blank_cells_too, a_drawn_grid_is_read_back,
           bad_input_names_file_line_and_cause, a_long_path_leaves_an_error_its_line_and_cause,
           printed_rulers_stay_apart_and_marks_stay_on_their_letters,
           hostile_files_get_a_quick_error, bad_usage_is_status_2,
           replay_lists_and_prints_every_format, a_list_names_what_it_cannot_find_or_read)
