/* Boards in words. What is heard is drawn, and held against the board that --print writes. */
#include "support/testing.h"

#include "base/memory.h"
#include "support/sandbox.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_SIDE = 64 };

/* Rows count from the top, and from 0. */
typedef struct {
    char at[MOST_SIDE][MOST_SIDE + 1];
    int32_t columns, rows;
    bool upwards;
} Sketch;

static Phrase heard(const char *input, const char *const *argv) {
    file_put(SETTINGS, "grid off\n");
    const Run played = run(input, argv);
    ck_assert_msg(played.status == 0 && *played.err == '\0', "%s", played.err);
    ck_assert_msg(strstr(played.out, "  1:") == NULL, "a grid in:\n%s", played.out);
    return played.out;
}

static Sketch printed(const char *name) {
    Sketch sketch = {0};
    const char *line = run("", ARGS(PARITY, "puzzle", "--print", name)).out;
    for (size_t width = 0; (width = strspn(line, ".#+-*oWB123")) > 0; line += width + 1) {
        memcpy(sketch.at[sketch.rows++], line, width);
        sketch.columns = (int32_t)width;
        sketch.upwards |= memchr(line, 'W', width) != NULL;
    }
    return sketch;
}

/* By the two numbers of a place as it is told; NULL off the board. */
static char *mark_at(Sketch *sketch, int32_t a, int32_t b) {
    const int32_t row = sketch->upwards ? sketch->rows - b : a - 1;
    const int32_t column = sketch->upwards ? a - 1 : b - 1;
    return row >= 0 && row < sketch->rows && column >= 0 && column < sketch->columns
               ? &sketch->at[row][column]
               : NULL;
}

static int32_t next_number(const char **at) {
    char *end = NULL;
    *at += strcspn(*at, "0123456789");
    const int32_t number = (int32_t)strtol(*at, &end, 10);
    *at = end;
    return number;
}

/* The runs after that heading, each along a row or a column, and none over another. */
static void draw_runs(Sketch *sketch, const char *words, const char *heading, char mark) {
    const char *at = strstr(words, phrase("\n%s: ", heading));
    for (at = at != NULL ? strchr(at, ':') : "."; *at != '.'; at += strcspn(at, ";.")) {
        const int32_t a = next_number(&at);
        const int32_t b = next_number(&at);
        const bool goes_on = strncmp(at + (*at == ')'), " to ", 4) == 0;
        const int32_t last_a = goes_on ? next_number(&at) : a;
        const int32_t last_b = goes_on ? next_number(&at) : b;
        ck_assert(a == last_a || b == last_b);
        for (int32_t i = 0; i <= last_a - a + last_b - b; i++) {
            char *square = mark_at(sketch, a + (last_a > a ? i : 0), b + (last_b > b ? i : 0));
            ck_assert(square != NULL && *square == '.');
            *square = mark;
        }
    }
}

static const struct {
    char mark;
    const char *heading, *name;
} marks[] = {{'#', "Walls", "a wall"},
             {'*', "Flags", "a flag"},
             {'*', "White's flags", "a flag of White's"},
             {'o', "Black's flags", "a flag of Black's"},
             {'+', "White dots, the doors for White alone", "a door for White alone"},
             {'-', "Black dots, the doors for Black alone", "a door for Black alone"},
             {'#', "Holes", "a hole"},
             {'1', "Tokens of color 1", "a 1"},
             {'2', "Tokens of color 2", "a 2"},
             {'3', "Tokens of color 3", "a 3"},
             {'W', "", "the white king"},
             {'B', "", "the black king"},
             {'.', "", "floor"},
             {'.', "", "empty"},
             {'\0', "", "no square"}};

static Sketch drawn_from(const char *words) {
    Sketch sketch = {.upwards = strstr(words, "A square is x,y") != NULL};
    const char *at = strstr(words, "The board is ");
    ck_assert_ptr_nonnull(at);
    sketch.columns = next_number(&at);
    sketch.rows = next_number(&at);
    for (int32_t row = 0; row < sketch.rows; row++) {
        memset(sketch.at[row], '.', (size_t)sketch.columns);
    }
    for (int32_t i = 0; *marks[i].heading != '\0'; i++) {
        draw_runs(&sketch, words, marks[i].heading, marks[i].mark);
    }
    at = strstr(words, "\nWhite at ");
    for (const char *king = "WB"; sketch.upwards && *king != '\0'; king++) {
        const int32_t x = next_number(&at);
        *mark_at(&sketch, x, next_number(&at)) = *king;
    }
    return sketch;
}

static const char *const boards[] = {"private-door", "market",      "the-seesaw", "mousetrap",
                                     "maze-g7-481",  "race-g7-481", "chase-g6-3", "grand-mosaic",
                                     "random",       "column"};

static void write_own_boards(void) {
    Text map = {0};
    for (int32_t i = 0; i < MOST_SIDE * 20; i++) {
        const uint32_t dice = (uint32_t)i * 2654435761U >> 20;
        text_add(&map, "%c%s",
                 i == 0     ? 'W'
                 : i == 1   ? '*'
                 : i == 300 ? 'B'
                            : "..###+-."[dice % 8],
                 i % MOST_SIDE == MOST_SIDE - 1 ? "\n" : "");
    }
    file_put("random", text_to_phrase(&map));
    file_put("column", "W\n*\n*\n#\n#\n#\nB\n.\n");
}

START_TEST(a_board_can_be_drawn_from_its_description) {
    write_own_boards();
    for (int32_t i = 0; i < COUNT_OF(boards); i++) {
        const Sketch expected = printed(boards[i]);
        const Sketch drawn = drawn_from(heard("", ARGS(PARITY, "puzzle", boards[i])));
        ck_assert(expected.rows > 0 && drawn.rows == expected.rows);
        for (int32_t row = 0; row < expected.rows; row++) {
            ck_assert_str_eq(drawn.at[row], expected.at[row]);
        }
    }
}
END_TEST

START_TEST(walls_are_told_as_their_longest_runs) {
    write_own_boards();
    ASSERT_HAS(heard("", ARGS(PARITY, "puzzle", "column")), "\nWalls: (1,3) to (1,5).\n");
    file_put("map", "W#..*\n.#..#\n.##.#\n.#..B\n");
    ASSERT_HAS(heard("", ARGS(PARITY, "maze", "map")),
               "\nWalls: (2,1) to (2,4); (5,2) to (5,3); (3,2).\n");
}
END_TEST

static char mark_named(const char *words) {
    int32_t i = 0;
    while (strncmp(words, marks[i].name, strlen(marks[i].name)) != 0) {
        i++;
        ck_assert_msg(i < COUNT_OF(marks), "what is '%.40s'?", words);
    }
    return (char)(strncmp(words, "a flag of B", 11) == 0 ? 'o' : marks[i].mark);
}

/* What the sentence says lies that way, in a group of its own or as the rest. */
static const char *told_of(const char *sentence, const char *direction) {
    const char *beside = strstr(sentence, "Beside it,");
    const char *listed = strstr(beside, phrase(" %s,", direction));
    listed = listed != NULL ? listed : strstr(beside, phrase(" %s:", direction));
    listed = listed != NULL ? listed : strstr(beside, "elsewhere:");
    listed = listed != NULL ? listed : strstr(beside, "all round:");
    ck_assert_msg(listed != NULL, "nothing %s in: %s", direction, sentence);
    return strchr(listed, ':') + 2;
}

static void expect_square(Sketch *sketch, int32_t a, int32_t b, const char *sentence) {
    static const struct {
        const char *name;
        int32_t right, up;
    } ways[] = {{"up", 0, 1},          {"right", 1, 0},    {"down", 0, -1},
                {"left", -1, 0},       {"up-right", 1, 1}, {"down-right", 1, -1},
                {"down-left", -1, -1}, {"up-left", -1, 1}};
    ck_assert_int_eq(mark_named(strchr(sentence, ':') + 2), *mark_at(sketch, a, b));
    for (int32_t i = 0; i < (sketch->upwards ? 8 : 4); i++) {
        const char *beside = sketch->upwards ? mark_at(sketch, a + ways[i].right, b + ways[i].up)
                                             : mark_at(sketch, a - ways[i].up, b + ways[i].right);
        ck_assert_msg(mark_named(told_of(sentence, ways[i].name)) == (beside != NULL ? *beside : 0),
                      "%s in: %s", ways[i].name, sentence);
    }
    ck_assert(sketch->upwards || strstr(sentence, "-left") == NULL);
}

START_TEST(each_square_is_told_with_its_neighbors) {
    write_own_boards();
    for (int32_t i = 0; i < COUNT_OF(boards); i++) {
        Sketch sketch = printed(boards[i]);
        const int32_t across = sketch.upwards ? sketch.columns : sketch.rows;
        Text input = {0};
        for (int32_t k = 0; k < sketch.rows * sketch.columns; k++) {
            text_add(&input, k % 2 == 0 ? "look %d %d\n" : "LOOK (%d,%d)\n", k % across + 1,
                     k / across + 1);
        }
        const char *at = heard(text_to_phrase(&input), ARGS(PARITY, "puzzle", boards[i]));
        for (int32_t k = 0; k < sketch.rows * sketch.columns; k++) {
            at = strstr(at + 1, "\nAt ");
            ck_assert_ptr_nonnull(at);
            expect_square(&sketch, k % across + 1, k / across + 1,
                          phrase("%.*s", (int)strcspn(at + 1, "\n"), at + 1));
        }
    }
}
END_TEST

START_TEST(an_empty_cell_is_told_with_the_colors_that_fit_it) {
    file_put("board", ".1.2.3.\n#.#.#.#\n#2#3#1#\n.#1.#3.\nlast 1 2\nnamed 3\n");
    const char *words = heard("look 1 3\n", ARGS(PARITY, "chase", "board"));
    static const char *const lines[] = {"only 1 fits: 1,5; 2,4.",
                                        "only 2 fits: 2,6; 4,4.",
                                        "only 3 fits: 1,3; 2,2.",
                                        "1 or 2 fits: 1,7; 4,7.",
                                        "2 or 3 fits: 1,1.",
                                        "any color fits: 4,1.",
                                        "beside his last token, at 1,2.\nAlice's last ban is 3.\n",
                                        "At row 1, column 3: empty, and only 3 fits. Beside it, "};
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        ASSERT_HAS(words, lines[i]);
    }
    file_put("board", "2.#\n##.\n");
    words = heard("", ARGS(PARITY, "chase", "board"));
    ASSERT_HAS(words, "1 or 3 fits: 1,2.");
    ASSERT_HAS(words, "\nBob may play on any empty cell.\nAlice is to move.\n");
}
END_TEST

START_TEST(a_grid_is_told_by_the_cells_that_matter_now) {
    file_put("game", "parity record 1\ngame coloring\nsize 4\nplayer bob greedy\n"
                     "ban 3 put 1 1 1 ban 3 put 2 1 3 ban 3 put 1 4 4\n");
    const char *words = heard("last\nlook\n", ARGS(PARITY, "replay", "game"));
    ASSERT_HAS(words, "16 cells are empty.\nAlice is to move.\n");
    ASSERT_HAS(words, "color 1: 1,1; 4,4.\nTokens of color 2: 1,3.\nEmpty cells that only 3 fits: "
                      "1,2.\n13 cells are empty.\nBob's last token is the 1 at 4,4.\nAlice's last "
                      "ban is 3.\n");
    file_put("game", "parity record 1\ngame coloring\nsize 100\nplayer bob greedy\n"
                     "ban 3 put 1 50 50 ban 3 put 1 50 53\n");
    words = heard("last\ntake\nlook\nlook 100 1\nlook\n", ARGS(PARITY, "replay", "game"));
    ASSERT_HAS(words,
               "from 44,47 to 55,58. Look at a place for others.\nTokens of color 1: 50,50;");
    ASSERT_HAS(words, "from the 1 at 50,50 to the 1 at 50,53 has 2 cells: 50,51; 50,52.\n");
    ASSERT_HAS(words, "from 89,1 to 100,12.");
    ck_assert(strstr(words, "The path") > strstr(words, "Bob has slipped")); /* not in the replay */
}
END_TEST

START_TEST(kings_are_told_by_their_distance_and_pawns_by_their_squares) {
    static const char *const cases[][2] = {{"--black=7,0", "7 to the right and on the same row."},
                                           {"--black=-2,1", "2 to the left and 1 up."},
                                           {"--black=0,-3", "in the same column and 3 down."}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        ASSERT_HAS(heard("", ARGS(PARITY, "kings", "--as=white", "--white=0,0", cases[i][0])),
                   cases[i][1]);
    }
    const char *words = heard("look b4\nlook d2\nlook e5\n",
                              ARGS(PARITY, "maze", "--fen=k7/8/8/p2p4/P2Pp3/4P3/8/K7 w"));
    static const char *const lines[] = {
        "White pawns that can be taken: e3; a4.\n", "Black pawns that can be taken: a5; d5.\n",
        "White pawns that cannot be taken: d4.\n",  "Black pawns that cannot be taken: e4.\n",
        "At b4: floor that a black pawn attacks.",  "At d2: floor. ",
        "At e5: floor that a white pawn attacks."};
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        ASSERT_HAS(words, lines[i]);
    }
}
END_TEST

START_TEST(look_works_on_every_screen_with_a_board_and_changes_nothing) {
    static const char *const cases[][4] = {{"match", "maze", "--seed=1", ""},
                                           {"match", "maze", "--as=both", ""},
                                           {"match", "chase", "--seed=1", "alice\n"},
                                           {"puzzle", "pillars", "--plain", "what-if\n"},
                                           {"replay", "study-1901", "--plain", "why\nok\n"},
                                           {"--plain", "--seed=1", "--ascii", "watch\nplace\n"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        sandbox_enter();
        const char *input = phrase("%slook\nlook %s\nlook\n", cases[i][3], i == 4 ? "b2" : "1 1");
        const char *out = run(input, ARGS(PARITY, cases[i][0], cases[i][1], cases[i][2])).out;
        const char *square = strstr(out, "\nAt ");
        ck_assert_msg(square != NULL, "case %d: %s", i, out);
        const char *after = strchr(square + 1, '\n');
        ck_assert_msg(strstr(after, " is to move.\n") != NULL, "case %d: %s", i, out);
        ck_assert_msg(strncmp(square - strlen(after) + 1, after, strlen(after) - 1) == 0,
                      "case %d: %s", i, out);
    }
    ASSERT_HAS(run("look\n", ARGS(PARITY)).out, "No entry here is called 'look'.");
    ASSERT_HAS(run("look 9 1\n", ARGS(PARITY, "color")).out, "expected a row from 1 to 5.");
}
END_TEST

static int32_t times_in(const char *text, const char *part) {
    int32_t count = 0;
    for (const char *at = strstr(text, part); at != NULL; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

START_TEST(with_the_grid_off_a_board_is_described_again_only_after_a_jump) {
    const char *const *game = ARGS(PARITY, "color", "--seed=3");
    ck_assert_int_eq(times_in(heard("1\n2\n3\n", game), "The board is"), 1);
    ck_assert_int_eq(times_in(heard("1\n2\n3\nforward\nundo\n", game), "The board is"), 3);
    ck_assert_int_eq(
        times_in(heard("right\nundo\n", ARGS(PARITY, "puzzle", "first-flag")), "board is"), 1);
}
END_TEST

START_TEST(a_path_is_told_in_the_order_in_which_it_is_walked) {
    file_put("game", "parity record 1\ngame coloring\nsize 4\nplayer bob greedy\n"
                     "ban 3 put 1 1 4 ban 3 put 1 3 3\n");
    const char *at =
        strstr(heard("last\ntake\nlook\n", ARGS(PARITY, "replay", "game")), "The path");
    ck_assert_ptr_nonnull(at);
    int32_t numbers[11];
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
        numbers[i] = next_number(&at);
    }
    const int32_t *walk[] = {&numbers[1], &numbers[7], &numbers[9], &numbers[4]};
    for (int32_t i = 1; i < COUNT_OF(walk); i++) {
        ck_assert_int_eq(abs(walk[i][0] - walk[i - 1][0]) + abs(walk[i][1] - walk[i - 1][1]), 1);
    }
    ck_assert(numbers[0] == 1 && numbers[3] == 1 && numbers[6] == 2 && *at == '.');
}
END_TEST

START_TEST(what_the_display_would_show_at_a_glance_is_said) {
    static const char *const cases[][3] = {
        {"two-pawns", "c2\nb3\nb4\nc5\nb6\n", "on d3.\nBack to move "},
        {"bob-2", "1\n2\nundo\n", "\nBack to turn 2.\n"},
        {"bob-2", "1\n2\nundo\n", "\nThe move before this position:\nBob put 2 at row 1, column 1"},
        {"bob-2", "1\nundo\n", "\nBack to the start.\n"},
        {"bob-2", "1\nresign\nlook\n", "Alice's last ban is 1.\n$"},
        {"bob-2", "why\n", "no explanation in steps. It has the analysis and the review"},
        {"bob-1", "hint\n1\n1\n", "\n2 of 3 stars. A hint"},
        {"pillars", "what-if\nback\n", "\nThe what-if board is closed.\n"},
        {"pillars", "hint\nhint\nanalysis\nanalysis\n", "analysis is on.\nThe analysis is off.\n"},
        {"pillars", "pencil 3,3 1\nlook\n", "\nPencilled: 1 at (3,3).\nBlack is to move.\n"},
        {"pillars", "help\n", "\n  hint: where to look"},
        {"mousetrap", "", "\nType 1 or 2, try and"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        sandbox_enter();
        ASSERT_HAS(phrase("%s$", heard(cases[i][1], ARGS(PARITY, "puzzle", cases[i][0]))),
                   cases[i][2]);
    }
    file_put("state/parity/progress", "parity progress 1\nlesson conflicts\n");
    ASSERT_HAS(heard("campaign\n", ARGS(PARITY)), "First conflicts: 1 of 4 done");
    ASSERT_HAS(heard("look c5\n", ARGS(PARITY, "puzzle", "lasker-reichhelm")),
               "At c5: floor that pawns of both colors attack.");
    ASSERT_HAS(heard("last\n", ARGS(PARITY, "replay", "odd-gap")), "a column on 7 moves in a row");
}
END_TEST

START_TEST(columns_widen_only_where_a_number_has_three_digits) {
    ASSERT_HAS(run("look 99 99\n", ARGS(PARITY, "color", "-n", "99")).out, "\n 99:  .  .");
    ASSERT_HAS(run("look 100 100\n", ARGS(PARITY, "color", "-n", "100")).out, "\n 100:   .   .");
}
END_TEST

TEST_GROUP(look, columns_widen_only_where_a_number_has_three_digits,
           walls_are_told_as_their_longest_runs, a_path_is_told_in_the_order_in_which_it_is_walked,
           what_the_display_would_show_at_a_glance_is_said,
           a_board_can_be_drawn_from_its_description, each_square_is_told_with_its_neighbors,
           an_empty_cell_is_told_with_the_colors_that_fit_it,
           a_grid_is_told_by_the_cells_that_matter_now,
           kings_are_told_by_their_distance_and_pawns_by_their_squares,
           look_works_on_every_screen_with_a_board_and_changes_nothing,
           with_the_grid_off_a_board_is_described_again_only_after_a_jump)
