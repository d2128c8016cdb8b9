#include "support/testing.h"

#include "base/rectangle.h"
#include "games/chase/start.h"

#define ROWS "#.1.\n1...\n..3#\n"
#define CLEAN ROWS "named 2\nlast 1 3\n"

/* The board as a clean file, or else the error. */
static const char *reread(const char *file) {
    Reader reader;
    ChaseStart start;
    Phrase error = "";
    reader_from_memory(&reader, "f", file, strlen(file));
    chase_read(&reader, &start);
    return reader_close(&reader, &error) ? chase_write(&start, "") : error;
}

START_TEST(a_board_reads_the_same_however_it_is_saved) {
    static const char *const cases[][2] = {
        {CLEAN, CLEAN},
        {"\xef\xbb\xbf# A fork\r\n\r\n#.1.\r\n1...\r\n..3#\r\nLAST (1,3)\r\n Named 2", CLEAN},
        {"# 3 x 3\n" CLEAN, CLEAN},
        {"# 3x3\n # . 1 .\n \n 1 0 · .\n . . 3 #\n", ROWS},
        {"\"# A, b\",,,\n#,,1,\n1,,,\n,,3,#\nnamed,2,,\nlast,1,3,\n,,,\n", CLEAN},
        {"#\t\t1\t\n1\t\t\t\n\t\t3\t#\nnamed\t2\t\t\nlast\t1\t3\t\n", CLEAN},
        {";;;;;\n;#;.;1;.;\n;1;.;.;.;\n;.;.;3;#;\n;;;;;\n;named;2;;;\n;last;1;3;;\n", CLEAN},
        {"\"#\",\".\",\"1\",\".\"\n\"1...\"\n\t..3#\n\"named\",\"2\"\n", ROWS "named 2\n"},
        {"      1  2  3  4\n  1:  #  .  1  .\n  2:  1  .  .  .\n  3:  .  .  3  #\nlast 1 3",
         ROWS "last 1 3\n"},
        {"# # #\n1 . 2\n", "###\n1.2\n"},
        {"1,2\n,\n2,1\n", "12\n..\n21\n"},
        {"12\n21\n", "12\n21\n"},
        {".", ".\n"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_str_eq(reread(cases[i][0]), cases[i][1]);
    }
}
END_TEST

START_TEST(an_error_names_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"", "f:1: the rows are missing"},
        {"# Title\nnamed 2\n..\n", "f:2: the rows are missing"},
        {"....\n....\n\n....\n....\n#.##\n", "f:6: row 5, column 2 is empty cell number 17"},
        {"#x.\n...\n", "f:1: 'x' is not a cell"},
        {"#Title\n...\n", "f:1: 'T' is not a cell"},
        {"# . x\n. . .\n", "f:1: this could be a comment or a row with a typo"},
        {". . .\n# . x\n", "f:2: this is no row, and a comment must stand above"},
        {"...\r\n..\r\n", "f:2: the grid is ragged: this row has 2 cells; expected 3"},
        {"#############\n", "f:1: the grid is too large"},
        {"#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n.\n", "f:13: the grid is too large"},
        {"1,,,,,,,,,,,,2\n", "f:1: the grid is too large"},
        {".1\n.1\n", "f:2: the 1 at row 2, column 2 shares an edge"},
        {"22.\n", "f:1: the 2 at row 1, column 2 shares an edge"},
        {"1,2,\n2,1,\n", "f:1: a blank row or column at the edge"},
        {",1\n,2\n", "f:1: a blank row or column at the edge"},
        {"1,2\n,\n", "f:2: a blank row or column at the edge"},
        {"1,.,\n,1,.\n", "f:2: blank cells shift this row"},
        {"1\t.\t\n\t1\t.\n", "f:2: blank cells shift this row"},
        {ROWS "last 1 1\n", "f:4: row 1, column 1 is a hole"},
        {ROWS "last 1 2\n", "f:4: row 1, column 2 is empty"},
        {ROWS "last 4 1\n", "f:4: '4'"},
        {ROWS "last 1\n", "f:4: the line ends early; expected a column"},
        {ROWS "named 4\n", "f:4: '4'"},
        {ROWS "named 1 2\n", "f:4: '2' is one value too many"},
        {CLEAN "named 2\n", "f:6: 'named' is given twice"},
        {CLEAN "last 1 3\n", "f:6: 'last' is given twice"},
        {CLEAN "....\n", "f:6: '....' is out of place"},
        {CLEAN "#...\n", "f:6: a row or a comment is out of place"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        ASSERT_HAS(reread(cases[i][0]), cases[i][1]);
    }
}
END_TEST

START_TEST(a_record_gives_its_rows_one_by_one) {
    static const char *const cases[][2] = {
        {" # . 1\n,1,.,.,,", "row #.1\nrow 1..\n"},
        {" #.1\n 1.", "f:2: the grid is ragged"},
        {" #.1\n ..1", "f:2: the 1 at row 2, column 3"},
        {",1,,2\n", "f:1: a cell is missing"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Reader reader;
        ChaseStart start = {0};
        Phrase error = "";
        reader_from_memory(&reader, "f", cases[i][0], strlen(cases[i][0]));
        while (chase_start_type.keywords[0].read(&start, &reader) &&
               reader_pass_line_end(&reader)) {
        }
        const char *read = reader_close(&reader, &error) ? chase_write(&start, "row ") : error;
        ASSERT_HAS(read, cases[i][1]);
    }
}
END_TEST

START_TEST(rows_may_be_numbered_down_to_one) {
    const Alphabet alphabet = {".#WB", (const int32_t[]){0}, "a square", 64, .upwards = true};
    static const char *const cases[][2] = {
        {"  1 2\n2: W #\n1: . B\n", "W# on 2, .B on 3"},
        {"  1 2\n3: W #\n2: . B\n", "f:3: the rows are not numbered down to 1"},
        {"  1 2\n3: W #\n1: . B\n", "f:3: the row is numbered '1'; expected 2"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Reader reader;
        Sheet sheet = {0};
        const char *read = "";
        reader_from_memory(&reader, "f", cases[i][0], strlen(cases[i][0]));
        if (rectangle_read(&reader, &alphabet, (const char *const[]){NULL}, &sheet)) {
            read = phrase("%s on %d, %s on %d", sheet.rows[0].cells, (int)sheet.rows[0].line,
                          sheet.rows[1].cells, (int)sheet.rows[1].line);
        }
        reader_close(&reader, &read);
        sheet_free(&sheet);
        ASSERT_HAS(read, cases[i][1]);
    }
}
END_TEST

TEST_GROUP(chase_board, a_board_reads_the_same_however_it_is_saved,
           an_error_names_its_line_and_cause, a_record_gives_its_rows_one_by_one,
           rows_may_be_numbered_down_to_one)
