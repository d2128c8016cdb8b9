/* The commands that take or give a board as a file. */
#include "support/testing.h"

#include "support/pty.h"

#define STUDY "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7"

static void assert_refused(Run result, const char *cause) {
    ASSERT_HAS(result.err, cause);
    ck_assert_str_eq(result.out, "");
    ck_assert_int_eq(result.status, 2);
}

/* The answer to the printed start of a lesson or puzzle. */
static const char *answer_to(const char *name, const char *game) {
    const Run start = run("", ARGS(PARITY, "puzzle", "--print", name));
    ck_assert_int_eq(start.status, 0);
    const Run answer = strcmp(game, "kings") == 0
                           ? run(start.out, ARGS(PARITY, "verdict"))
                           : run(start.out, ARGS(PARITY, "analyze", "--game", game));
    ck_assert_msg(answer.status == 0, "%s", answer.err);
    ck_assert(*answer.err == '\0' || strstr(answer.err, "no chess verdict") != NULL);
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
    ASSERT_HAS(answer_to("chase-2-7", "chase"), "winner: alice\n");
    ck_assert_str_eq(answer_to("break-3-7", "kings"), "Walk Alone\n");
    assert_refused(run("", ARGS(PARITY, "puzzle", "--print")), "--print needs the name");
    assert_refused(run("", ARGS(PARITY, "puzzle", "--print", "--list")), "--list do not go");
    assert_refused(run("", ARGS(PARITY, "puzzle", "--print", "nonesuch")), "has the levels");
}
END_TEST

START_TEST(analyze_gives_the_value_of_a_chase_board) {
    static const char *const cases[][4] = {
        {"###31\n##1#3\n#..##\n#..#3\n##...\n", "alice", "3", "7"},
        {"#.1.\n1...\n..3#\nnamed 2\nlast 1 3\n", "alice", "1", "7"},
        {"#.1.\n1...\n..3#\n", "bob", "none", "none"},
        {"...\n...\n", "alice", "1 2 3", "5"},
        {"1.2\n#3#\nnamed 2\n", "alice", "1 2 3", "0"},
        {"12\n21\n", "bob", "none", "none"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Run result = run(cases[i][0], ARGS(PARITY, "analyze", "--game", "chase"));
        ck_assert_str_eq(result.out, phrase("winner: %s\nwinning colors: %s\nturns: %s\n",
                                            cases[i][1], cases[i][2], cases[i][3]));
        ck_assert_int_eq(result.status, 0);
    }
    ASSERT_HAS(run("..\n..\n", ARGS(PARITY, "analyze", "--game=coloring")).out, "safe moves");
    assert_refused(run("..\n.\n", ARGS(PARITY, "analyze", "--game=chase")), "<stdin>:2: the grid");
    assert_refused(run(".", ARGS(PARITY, "analyze", "--moves", "--game=chase")), "does not go");
    assert_refused(run(".", ARGS(PARITY, "analyze", "--game=kings")), "coloring, chase or maze");
}
END_TEST

START_TEST(analyze_gives_the_value_of_a_maze) {
    static const char *const cases[][4] = {
        {"......*\nW..B..*\n......*\n", "white", "8", "2,2"},
        {".....*\nW.B..*\n.....*\n", "black", "none", "none"},
        {"..*#.\n.W.#B\n...#.\n", "white", "1", "1,1 1,2 1,3 2,1 2,3 3,1 3,2 3,3"},
        {"W.B\n", "black", "none", "none"},
        {"o.W#B.*\n", "draw", "none", "2,1"},
        {"*.W#B.o\n", "white", "2", "2,1"},
        {"*.W#B.O\nfirst black\n", "black", "2", "6,1"},
        {"*..W#Bo\n", "black", "1", "none"},
        {"# Bob\n*.W#B+o\n", "draw", "none", "2,1"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Run result = run(cases[i][0], ARGS(PARITY, "analyze", "--game", "maze"));
        ck_assert_str_eq(result.out, phrase("winner: %s\nmoves: %s\ngood moves: %s\n", cases[i][1],
                                            cases[i][2], cases[i][3]));
        ck_assert_int_eq(result.status, 0);
    }
    ASSERT_HAS(run(cases[0][0], ARGS(PARITY, "analyze", "--game=maze", "--squares")).out,
               "\n3,2: 5,2\n");
    assert_refused(run("WB\n", ARGS(PARITY, "analyze", "--game=maze")), "<stdin>:1: the B in");
    assert_refused(run("", ARGS(PARITY, "analyze", "--squares")), "--squares needs --game maze");
}
END_TEST

START_TEST(analyze_takes_a_fen) {
    const char *out = run("", ARGS(PARITY, "analyze", "--squares", "--fen", STUDY)).out;
    ASSERT_HAS(out, "first capture: white\nmoves: 14\ngood moves: b1\n");
    ck_assert_str_eq(run(STUDY " b - - 0 1\n", ARGS(PARITY, "analyze", "--game", "maze")).out,
                     "first capture: neither\nmoves: none\ngood moves: b7 b8\n");
    ASSERT_HAS(out, "\nb2: a8 c8\n");
    ASSERT_HAS(out, "\nc2: b8\nc3: b7\nc4: b6\n");
    ck_assert_ptr_null(strstr(out, " a3"));
    ASSERT_HAS(run("", ARGS(PARITY, "analyze", "--fen=\n" STUDY "\r\nb")).out, "moves: b7 b8\n");
    assert_refused(run("", ARGS(PARITY, "analyze", "--fen=k7/8/8/8/8/8/7P/K7")),
                   "--fen: the pawn on h2 can advance");
    assert_refused(run("", ARGS(PARITY, "analyze", "--fen", STUDY, "--game=chase")), "not go with");
    assert_refused(run("", ARGS(PARITY, "analyze", "--fen", STUDY, "--moves")), "not go with");
    assert_refused(run("", ARGS(PARITY, "analyze", "--fen", STUDY, "b")), "FEN in quotes");
    assert_refused(run("", ARGS(PARITY, "analyze", "--fen", STUDY, "b", "-")), "FEN in quotes");
}
END_TEST

START_TEST(chase_plays_a_file_or_a_new_board) {
    const Run played =
        run("1\n", ARGS(PARITY, "chase", "--plain", SOURCE_DIR "/tests/samples/chase.txt"));
    ck_assert_int_eq(played.status, 0);
    const char *record = file_get(only_record("unfinished").text);
    ASSERT_HAS(record, "game chase\n");
    ASSERT_HAS(record, "row #.1.\nrow 1...\nrow ..3#\nnamed 2\nlast 1 3\n");
    ASSERT_HAS(record, "ban 1");
    ASSERT_HAS(run("", ARGS(PARITY, "chase", "--plain")).out, "You (Alice)");
    ASSERT_HAS(run("", ARGS(PARITY, "chase", "--plain", "--as=bob")).out, "You (Bob)");
    assert_refused(run("..\n.x\n", ARGS(PARITY, "chase", "-")), "<stdin>:2: 'x' is not a cell");
    assert_refused(run("", ARGS(PARITY, "chase", "nonesuch")), "nonesuch: cannot open it");
}
END_TEST

START_TEST(maze_plays_a_file_or_a_new_map) {
    const Run played =
        run("2,4\n", ARGS(PARITY, "maze", "--plain", SOURCE_DIR "/tests/samples/maze.txt"));
    ck_assert_int_eq(played.status, 0);
    const char *record = file_get(only_record("unfinished").text);
    ASSERT_HAS(record, "game maze\n");
    ASSERT_HAS(record, "row ..W#B*\nrow .....*\n");
    ASSERT_HAS(record, "white 2 4");
    ASSERT_HAS(run("", ARGS(PARITY, "maze", "--plain")).out, "You (White)");
    ASSERT_HAS(run("", ARGS(PARITY, "maze", "--plain", "--as=black")).out, "You (Black)");
    assert_refused(run("W.B\n..x\n", ARGS(PARITY, "maze", "-")), "<stdin>:2: 'x' is not a cell");
}
END_TEST

START_TEST(maze_plays_a_fen) {
    ck_assert_int_eq(run("b1\n", ARGS(PARITY, "maze", "--plain", "--fen", STUDY)).status, 0);
    const char *record = file_get(only_record("unfinished").text);
    ASSERT_HAS(record, "fen " STUDY " w - - 0 1\n");
    ASSERT_HAS(record, "white b1");
    assert_refused(run("", ARGS(PARITY, "maze", "--fen=k7/8/8/8/8/8/7P/K7")),
                   "--fen: the pawn on h2 can advance");
    assert_refused(run("", ARGS(PARITY, "maze", "--fen", STUDY "\nwhite b1")), "no side to move");
    assert_refused(run("", ARGS(PARITY, "maze", "--fen", STUDY, "file")),
                   "does not go with 'file'");
}
END_TEST

START_TEST(a_piped_board_is_played_at_the_keyboard) {
    const char *script = "printf '..\\n..\\n' | \"$0\" chase --plain --as both -";
    Pty *pty = pty_start(100, 50, ARGS("sh", "-c", script, PARITY));
    pty_send(pty, "2\n1 2 2\nquit\n");
    ck_assert_int_eq(pty_finish(pty), 0);
    ASSERT_HAS(file_get(only_record("unfinished").text), "put 1 2 2");
    pty_free(pty);
}
END_TEST

TEST_GROUP(boards, maze_plays_a_file_or_a_new_map, maze_plays_a_fen,
           analyze_gives_the_value_of_a_maze, analyze_takes_a_fen,
           chase_plays_a_file_or_a_new_board, a_piped_board_is_played_at_the_keyboard,
           analyze_gives_the_value_of_a_chase_board, a_printed_level_is_read_back)
