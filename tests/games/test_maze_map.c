#include "support/testing.h"

#include "games/maze/start.h"

#define ROWS ".+.#-.*\nW..B..*\n#.....*\n"
#define STUDY "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7"
#define WHITE_FIRST STUDY " w - - 0 1\n"
#define BLACK_FIRST STUDY " b - - 0 1\n"
#define BLACK_TAG "[FEN \"" STUDY " b - - 0 1\"]\n"
#define PASSED "k7/8/4p3/3pP3/3P4/8/8/K7"

static MazeStart start;

/* The maze as a clean file, or else the error. */
static const char *reread(const char *file) {
    Reader reader;
    Phrase error = "";
    reader_from_memory(&reader, "f", file, strlen(file));
    maze_read(&reader, &start);
    return reader_close(&reader, &error) ? maze_write(&start, false) : error;
}

START_TEST(a_maze_reads_the_same_however_it_is_saved) {
    static const char *const cases[][2] = {
        {ROWS, ROWS},
        {"\xef\xbb\xbf# Made 1/2/26\r\n\r\n.+.#−.*\r\nw..b..*\r\n#.....*", ROWS},
        {",+,,#,-,,*\nW,,,B,,,*\n#,,,,,,*\n", ROWS},
        {"\t+\t\t#\t-\t\t*\nW\t\t\tB\t\t\t*\n#\t\t\t\t\t\t*\n", ROWS},
        {"\".\";\"+\";.;#;-;.;*;\nW;.;.;B;.;.;*;\n#;.;.;.;.;.;*;\n;;;;;;;\n", ROWS},
        {"   1 2 3\n2: # # *\n1: W · B\n", "##*\nW.B\n"},
        {"W.B\n", "W.B\n"},
        {"  W . B\n . . *\n", "W.B\n..*\n"},
        {"W.. .B\n... .*\n", "W...B\n....*\n"},
        {"  W.B \n \n   *##\n", "W.B\n*##\n"},
        {"# No floor.\nW#B\n\n*##\n", "W#B\n*##\n"},
        {"W, *, B\n", "W*B\n"},
        {"   1 2 3\n1: W * B\n", "W*B\n"},
        {ROWS "Under Black -\nfirst black\nunder,white,+\n",
         ROWS "first black\nunder white +\nunder black -\n"},
        {STUDY " w - - c0 \"moves 26 plies\";", WHITE_FIRST},
        {STUDY " w - - c0 \"moves a1b1\";", WHITE_FIRST},
        {ROWS "First,Black,,\n,,,\n", ROWS "first black\n"},
        {STUDY, WHITE_FIRST},
        {"\xef\xbb\xbf# A study\r\n\r\n \"" STUDY " b\",,\r\n,,\r\n", BLACK_FIRST},
        {"'" STUDY " b - - 12 40'", BLACK_FIRST},
        {"FEN: " STUDY " w KQkq - # as an editor left it", WHITE_FIRST},
        {STUDY " b - - bm Kb7; id \"a/b\";\n", BLACK_FIRST},
        {"[Event \"?\"]\n[FEN \"" STUDY " b - - 0 1\"]\n\n1... Kb7 1/2-1/2\n", BLACK_FIRST},
        {"[Event \"?\"] [FEN \"" STUDY " b - - 0 1\"][SetUp \"1\"]\n", BLACK_FIRST},
        {"[ FEN \"" STUDY " b - - 0 1\" ]", BLACK_FIRST},
        {"[FEN \"" STUDY "\r\nb - - 0 1\"]\r\n", BLACK_FIRST},
        {"[FEN\n\"" STUDY " b\"\n]\n", BLACK_FIRST},
        {"% [FEN \"" PASSED "\"]\n" BLACK_TAG, BLACK_FIRST},
        {";[FEN \"" PASSED "\"] 1/2/26\n" BLACK_TAG, BLACK_FIRST},
        {"{ Not\n[FEN \"" PASSED "\"] }\n" BLACK_TAG, BLACK_FIRST},
        {"[FENSource \"a book\"]\n" BLACK_TAG "[FENSource \"" PASSED "\"]", BLACK_FIRST},
        {"[Event \"a \\\"]\\\" {;\"]\n" BLACK_TAG "1... Kb7 { [%clk 0:01] } ; [FEN]", BLACK_FIRST},
        {"# A study\n[Event \"cut]\n[fen " STUDY " b", BLACK_FIRST},
        {"\"[Event \"\"?\"\"]\",,\n\"[FEN \"\"" STUDY " b\"\"]\",,\n", BLACK_FIRST},
        {";[Event ?];\n;[FEN " STUDY " b];\n", BLACK_FIRST},
        {BLACK_TAG "*\n\n[Event \"?\"]\n1. e4 *\n", BLACK_FIRST},
        {BLACK_FIRST "[Event \"?\"]\n1... Kb7\n", BLACK_FIRST},
        {"[Event \"?\"]\nBlack to move\n" BLACK_TAG, BLACK_FIRST},
        {";" STUDY " b;\n", BLACK_FIRST},
        {";+;;#;-;;*\nW;;;B;;;*\n#;;;;;;*\n", ROWS},
        {STUDY " w - - 0 1 moves", WHITE_FIRST},
        {STUDY " w - - 0 1 White wins in 13 moves 1901", WHITE_FIRST},
        {"k7/8/8/3p4/3P4/8/8/K7 w - d6 0 2", "k7/8/8/3p4/3P4/8/8/K7 w - - 0 1\n"},
        {PASSED " w - -", PASSED " w - - 0 1\n"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_str_eq(reread(cases[i][0]), cases[i][1]);
    }
    reread("*.B\nW..\n...\n");
    ck_assert(squares_equal(start.kings.at[WHITE], (Square){1, 2}));
    ck_assert(squares_equal(start.kings.at[BLACK], (Square){3, 3}));
    ck_assert_int_eq(maze_mark(&start.maze, (Square){1, 3}), '*');
}
END_TEST

START_TEST(a_map_has_at_most_64_squares_a_side) {
    const char *map = phrase("W%062d*\n", 0);
    for (int32_t row = 2; row <= 64; row++) {
        map = phrase("%s%063d%c\n", map, 0, row == 64 ? 'B' : '#');
    }
    ck_assert_uint_eq(strlen(reread(map)), strlen(map));
    ck_assert(squares_equal(start.kings.at[WHITE], (Square){1, 64}));
    ck_assert_int_eq(maze_mark(&start.maze, (Square){64, 64}), '*');
    ASSERT_HAS(reread(phrase("%s%064d", map, 0)), "f:65: the grid is too large");
    ASSERT_HAS(reread(phrase("W%063dB", 0)), "f:1: the grid is too large");
}
END_TEST

START_TEST(a_bad_maze_is_refused_with_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"", "f:1: the rows are missing"},
        {"..B\n..*\n", "f:2: the map has no W"},
        {"W.*\n", "f:1: the map has no B"},
        {"## ####\n#W *#B#\n## ####\n", "f:1: a space here could be a cell"},
        {"###\nW * B\n", "f:2: a space here could be a cell"},
        {"\"## ####\",\n\"#W *#B#\"\t\n", "f:1: a space here could be a cell"},
        {" W#-\n ##B\n *##\n", "f:1: a space here could be a cell"},
        {"   \nW#B\n*##\n", "f:1: a space here could be a cell"},
        {"W#B\n *##\n", "f:2: a space here could be a cell"},
        {"W#B\n   \n*##\n", "f:2: a space here could be a cell"},
        {"W. *B\n. ...\n", "f:1: a space here could be a cell"},
        {ROWS "under white -\n", "f:4: '-' cannot lie under W; expected +"},
        {ROWS "under black --\n", "f:4: '--' cannot lie under B"},
        {ROWS "first black\nfirst white\n", "f:5: this line is out of place"},
        {"W * B\n", "f:1: a space here could be a cell"},
        {ROWS "first black now\n", "f:4: 'now' is one value too many"},
        {ROWS "underneath\n", "f:4: 'underneath' is out of place"},
        {"W.B\n\n.W*\n", "f:3: column 2 has a second W"},
        {"W.W\n...\nB.*\n", "f:1: column 3 has a second W"},
        {"B.W.B\n", "f:1: column 5 has a second B"},
        {"W..\n.B*\n", "f:2: the B in column 2 is next to the W"},
        {"W.B\n.*\n", "f:2: the grid is ragged"},
        {"#x*\nW.B\n", "f:1: 'x' is not a cell"},
        {"W.B/.../..*\n", "f:1: '/' is not a cell"},
        {"W/B\n..*\n", "f:1: '/' is not a cell"},
        {"W.B\nfirst black\n#.*\n", "f:3: this line is out of place"},
        {"8/k7/8/K7", "f:1: '8/k7/8/K7' is no FEN"},
        {"\n8/k6/8/8/8/8/8/K7", "f:2: the squares of rank 7 add up to 7"},
        {"8/k7p/8/8/8/8/8/K7", "the squares of rank 7 add up to 9"},
        {"8/k7/8/8/8/8/é7/K7", "'é' on rank 2 is no piece"},
        {"8/k7/8/8/2N5/8/8/K7", "the piece on c4 is a 'N'"},
        {"8/k7/8/8/8/8/8/K6K", "the king on h1 is a second 'K'"},
        {"8/8/8/8/8/8/8/K7", "the position has no 'k'"},
        {"8/8/8/8/8/8/1k6/K7", "the king on a1 is next to the king on b2"},
        {"7P/k7/8/8/8/8/8/K7", "a pawn stands on h8"},
        {"8/k7/8/7p/8/8/8/K7", "the pawn on h5 can advance"},
        {"8/8/8/7k/7P/8/8/K7", "the pawn on h4 can advance"},
        {"k7/8/8/3pp3/3PP3/8/8/K7", "the pawn on d4 can capture;"},
        {PASSED " w - d6", "the pawn on e5 can capture en passant on d6"},
        {"k7/8/8/3p4/3Pp3/4P3/8/K7 b - d3", "the pawn on e4 can capture en passant on d3"},
        {PASSED " b - d6", "no pawn has just passed d6"},
        {PASSED " w - a6", "no pawn has just passed a6"},
        {"k7/8/8/3p4/2KP4/8/8/8 w", "the king on c4 is in check"},
        {"8/8/8/3pk3/3P4/8/8/K7 w", "the king on e5 is in check"},
        {STUDY " x", "'x' is no side to move"},
        {STUDY " w e6", "'e6' is no right to castle"},
        {STUDY " w - e", "'e' is no en passant square"},
        {STUDY " w - i6", "'i6' is no en passant square"},
        {STUDY " w - ee", "'ee' is no en passant square"},
        {STUDY " w - e66", "'e66' is no en passant square"},
        {WHITE_FIRST BLACK_FIRST, "f:2: this line follows the FEN"},
        {"[Event \"?\"]\n1. e4\n", "the position is missing"},
        {STUDY " w - - 0 1 moves a1b2", "f:1: moves follow the FEN"},
        {STUDY " w - - moves a1b2 a7b6", "moves follow the FEN"},
        {"fen " STUDY " moves a1b2", "moves follow the FEN"},
        {"[Event \"?\"]\n1. e4\n\n" BLACK_TAG, "f:4: this FEN tag is of a later game"},
        {"[Site \"?\"]\n*\n" BLACK_TAG, "f:3: this FEN tag is of a later game"},
        {"[Event \"a\"]\r\n\r\n[Event \"b\"]\r\n" BLACK_TAG, "f:4: this FEN tag is of a later"},
        {BLACK_TAG "*\n" BLACK_TAG, "f:3: this line follows the FEN"},
        {"[Site \"?\"]\n[FEN \"" STUDY "\nx\"]", "f:2: 'x' is no side to move"},
        {"PuzzleId,FEN,Moves,Rating\n00008," STUDY " w,a1b1,1900\n", "f:1: this is a table"},
        {"FEN,Moves\n" STUDY " w,a1b1\n", "f:1: this is a table"},
        {"00008," STUDY " w,a1b1,https://lichess.org/a\n", "f:1: this is a table"},
        {"https://lichess.org/analysis/" STUDY "_w_-_-_0_1", "f:1: this is a web address"},
        {"https://www.chess.com/analysis?fen=8%2Fk7", "f:1: this is a web address"},
        {"lichess.org/editor/" STUDY, "f:1: this is a web address"},
        {"position fen " STUDY, "f:1: 'position' stands before the FEN"},
        {"```fen\n" STUDY "\n```\n", "f:1: this is a Markdown fence"},
        {"```\n" ROWS "```\n", "f:1: this is a Markdown fence"},
        {"`" STUDY "`", "f:1: this is marked as code for Markdown"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        ASSERT_HAS(reread(cases[i][0]), cases[i][1]);
    }
}
END_TEST

START_TEST(pawns_become_walls_closed_squares_and_flags) {
    reread(STUDY);
    start.chess = false;
    ck_assert_str_eq(maze_write(&start, false), "........\n"
                                                "B.......\n"
                                                "..+*+...\n"
                                                "*+#o#*+.\n"
                                                "o-.o-o-.\n"
                                                "........\n"
                                                "........\n"
                                                "W.......\n");
    reread(PASSED);
    ck_assert_int_eq(maze_mark(&start.maze, (Square){4, 5}), '#');
    ck_assert_int_eq(maze_mark(&start.maze, (Square){5, 6}), '*');
}
END_TEST

TEST_GROUP(maze_map, a_maze_reads_the_same_however_it_is_saved, a_map_has_at_most_64_squares_a_side,
           a_bad_maze_is_refused_with_its_line_and_cause,
           pawns_become_walls_closed_squares_and_flags)
