/* parity puzzle and parity edit, with files, folders and codes. */
#include "support/testing.h"

#include "support/sandbox.h"

#include <sys/stat.h>
#include <unistd.h>

#define BOARD "#.1.\n1...\n..3#\nnamed 2\nlast 1 3\n"
#define CODE "parity1-0624ckknvrgapbmw8r"
#define LOST_RECORD "parity record 1\ngame maze\nrow W..B#*\nplayer white human\n"

static void assert_prints(Run done, const char *out) {
    ck_assert_str_eq(done.err, "");
    ck_assert_str_eq(done.out, out);
    ck_assert_int_eq(done.status, 0);
}

static void assert_refused(Run done, const char *cause) {
    ASSERT_HAS(done.err, cause);
    ck_assert_str_eq(done.out, "");
    ck_assert_int_eq(done.status, 2);
}

START_TEST(a_name_its_file_and_its_code_give_one_board) {
    static const char *const names[] = {"crypt", "mousetrap", "lasker-reichhelm", "maze-g7-481",
                                        "chase-2-5"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        const char *board = run("", ARGS(PARITY, "puzzle", "--print", names[i])).out;
        const char *line = run("", ARGS(PARITY, "puzzle", "--code", names[i])).out;
        Phrase code = phrase("%.*s", (int)strlen(line) - 1, line);
        file_put("level.txt", board);
        file_put("bare.txt", run("", ARGS(PARITY, "puzzle", "--code", "level.txt")).out);
        assert_prints(run("", ARGS(PARITY, "puzzle", "--print", "bare.txt")), board);
        assert_prints(run("", ARGS(PARITY, "puzzle", "--code", code)), line);
        ck_assert_str_eq(run("", ARGS(PARITY, "puzzle", "--print", code)).out, board);
        ck_assert_str_eq(run(board, ARGS(PARITY, "puzzle", "--print", "-")).out, board);
    }
}
END_TEST

START_TEST(a_level_as_people_save_it_has_the_same_code) {
    static const char *const files[] = {
        "\xef\xbb\xbf#.1.\r\n1...\r\n..3#\r\nnamed 2\r\nlast 1 3",
        "# Beware: White, Black, * and + mean nothing here.\n\n" BOARD,
        "#,,1,\n1,,,\n,,3,#\nnamed 2\nlast 1 3\n",
        "parity puzzle " CODE "\n",
        "Subject: parity1-0624...\n" CODE "\n> parity1-06\n",
        "Hi!\n\nTry «" CODE "».\n\n> parity puzzle " CODE "\n",
        "# Not parity1-4a3sbef73ae2jw3xqgxste5r\n" BOARD,
        "# From Ann.\r\n  PARITY1-0624CKKNVRGAPBMW8R \r\n",
        "parity record 1\r\ngame chase\r\nrow #.1.\r\nrow 1...\r\nrow ..3#\r\nnamed 2\r\nlast 1 3"};
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        assert_prints(run(files[i], ARGS(PARITY, "puzzle", "--code", "-")), CODE "\n");
    }
    assert_prints(run("", ARGS(PARITY, "puzzle", "--print", phrase(" `%s`.", CODE))), BOARD);
    assert_prints(
        run("", ARGS(PARITY, "puzzle", "--print", phrase("https://example.org/?c=%s&x", CODE))),
        BOARD);
}
END_TEST

START_TEST(a_level_that_cannot_be_played_is_refused_with_its_cause) {
    static const char *const cases[][2] = {
        {LOST_RECORD, "x.txt: this level cannot be won: the player is White"},
        {"12\n2.\n", "x.txt: this level cannot be won: the player is Alice"},
        {"W..*\n..?B\n", "x.txt:2: "},
        {"1..2\n.3.W\n", "x.txt:2: 'W' is not a cell"},
        {"# Was 1 2 3, 1 2 3.\n...*\n..1B\n", "x.txt:3: '1' is not a cell"},
        {"W..*\n....\n", "x.txt:"},
        {"11.\n...\n", "x.txt:1: "},
        {"", "x.txt:1: "},
        {"\n" CODE "0\n", "x.txt:2: the code"},
        {CODE "\r\nparity1-4a3sbef73ae2jw3xqgxste5r\n",
         "x.txt:2: 'parity1-4a3sbef73ae2jw3xqgxste5r' follows the code"},
        {"# Was " CODE ".\nW..*\n..?B\n", "x.txt:3: '?' is not a cell"},
        {"# One\n# Two\n" CODE "0\n", "x.txt:3: the code"},
        {LOST_RECORD LOST_RECORD, "x.txt:5: a second record starts here"},
        {"parity record 1\ngame maze\nrow #W *#B#\n", "x.txt:3: a space here could be a cell"},
        {"parity record 5\ngame maze\nunder white +\n", "x.txt:3: 'under' is out of place"},
        {"1 #\n #2\n", "x.txt:2: a space here could be a cell"},
        {LOST_RECORD "player black human\n", "the players are alike"},
        {"parity record 1\ngame maze\nrow W*..B\nwhite 2 1\n", "the game is over"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        file_put("x.txt", cases[i][0]);
        assert_refused(run("", ARGS(PARITY, "puzzle", "x.txt")), cases[i][1]);
    }
    assert_refused(run("", ARGS(PARITY, "puzzle", "gone.txt")), "gone.txt: cannot open it");
    assert_refused(run("", ARGS(PARITY, "puzzle", "/dev/zero")), "/dev/zero");
    assert_refused(run("", ARGS(PARITY, "puzzle", "parity1-0624ckknvrgapbmw8")), "cut short");
    assert_refused(run("", ARGS(PARITY, "puzzle", "--code", "opposition")),
                   "expected one of Chase");
    assert_refused(run("", ARGS(PARITY, "puzzle", "--code")), "--code needs");
    assert_refused(run("", ARGS(PARITY, "puzzle", "--code", "--print", "crypt")), "go together");
    assert_refused(run("", ARGS(PARITY, "puzzle", "--print", ".")), "this is a folder");
}
END_TEST

START_TEST(a_name_keeps_its_level_beside_a_file_of_that_name) {
    const char *crypt = run("", ARGS(PARITY, "puzzle", "--print", "crypt")).out;
    file_put("crypt", BOARD);
    assert_prints(run("", ARGS(PARITY, "puzzle", "--print", "crypt")), crypt);
    assert_prints(run("", ARGS(PARITY, "puzzle", "--print", "./crypt")), BOARD);
    assert_refused(run("", ARGS(PARITY, "puzzle", "--list", "crypt")), "no folder");
    file_put("tower/a.txt", BOARD);
    assert_prints(run("", ARGS(PARITY, "puzzle", "--list", "tower")), "a chase alice\n");
}
END_TEST

START_TEST(a_pack_is_listed_and_its_faulty_levels_are_named) {
    static const char listing[] = "first chase alice\nlast maze black\n";
    file_put("pack/9-first.txt", BOARD);
    file_put("pack/10-last.parity", "parity record 1\ngame maze\nrow W..B#*\nplayer black human\n");
    file_put("pack/README", "Hello");
    file_put("pack/Readme.txt", "Hello");
    file_put("pack/Thumbs.db", "Hello");
    file_put("pack/desktop.ini", "Hello");
    file_put("pack/cover.JPEG", "Hello");
    file_write("pack/notes.docx", "PK\3\4\0", 5);
    file_put("pack/shot.png", "Hello");
    file_put("pack/.hidden", "Hello");
    file_put("pack/9-first.txt~", "Hello");
    file_put("pack/inner/deep.txt", BOARD);
    insist(mkfifo("pack/pipe", 0600) == 0, "mkfifo");
    assert_prints(run("", ARGS(PARITY, "puzzle", "--list", "pack")), listing);

    file_put("pack/2-lost.parity", LOST_RECORD);
    file_put("pack/3-\033[2J", "W..*\n..?B\n");
    insist(symlink("gone", "pack/link") == 0, "symlink");
    const Run listed = run("", ARGS(PARITY, "puzzle", "--list", "pack"));
    ck_assert_str_eq(listed.out, listing);
    ASSERT_HAS(listed.err, "pack/2-lost.parity: this level cannot be won");
    ASSERT_HAS(listed.err, "pack/link: cannot open it");
    ASSERT_HAS(listed.err, "[2J:2: ");
    ck_assert(listed.status == 2 && strchr(listed.err, '\033') == NULL);

    file_put("empty/README", "");
    assert_refused(run("", ARGS(PARITY, "puzzle", "--list", "empty")), "has no levels");
    assert_refused(run("", ARGS(PARITY, "puzzle", "empty")), "has no levels");
    assert_refused(run("", ARGS(PARITY, "puzzle", "--list", "gone")), "gone: this is no folder");
}
END_TEST

START_TEST(line_mode_plays_packs_and_codes) {
    file_put("pack/a.txt", "W*..B\n");
    file_put("pack/b.parity", LOST_RECORD);
    const Run played = run("1\nright\nback\n", ARGS(PARITY, "puzzle", "pack"));
    ASSERT_HAS(played.out, "2. b: b.parity: this level cannot be won");
    ASSERT_HAS(played.out, "1. a: ★★★");
    ASSERT_HAS(run(CODE "\ncode\n", ARGS(PARITY)).out, "parity puzzle " CODE "\n");
}
END_TEST

START_TEST(the_editor_says_why_it_does_not_open) {
    file_put("board.txt", BOARD);
    file_put("bent.txt", "W..*\n..?B\n");
    assert_refused(run("", ARGS(PARITY, "edit", "--plain")), "needs a terminal");
    assert_refused(run("", ARGS(PARITY, "edit", "bent.txt")), "bent.txt:2: ");
    assert_refused(run("", ARGS(PARITY, "edit", "opposition")), "expected one of Chase or a maze");
    assert_refused(run("", ARGS(PARITY, "edit", "--game", "maze", CODE)), "expected one of maze");
    assert_refused(run("", ARGS(PARITY, "edit", "--game", "maze", "board.txt")), "board.txt:1: ");
    assert_refused(run("", ARGS(PARITY, "edit", "--game", "kings")), "chase");
    assert_refused(run("", ARGS(PARITY, "edit", ".")), "this is a folder");
}
END_TEST

/* A map has no mark for a king in a door. */
START_TEST(a_level_begins_after_the_moves_of_its_record) {
    static const char record[] = "parity record 1\ngame maze\nrow W+.*..B\nplayer white human\n"
                                 "white right\nblack left\n";
    const char *code = run(record, ARGS(PARITY, "puzzle", "--code", "-")).out;
    assert_prints(run(code, ARGS(PARITY, "puzzle", "--print", "-")), ".W.*.B.\nunder white +\n");
    assert_prints(run("parity record 1\ngame maze\nrow W*..B\nwhite 2 1\nat 0\n",
                      ARGS(PARITY, "puzzle", "--print", "-")),
                  "W*..B\n");
}
END_TEST

START_TEST(levels_go_by_the_value_of_their_numbers_whatever_their_names) {
    static const char *const names[] = {
        "01",  "1",   "2",   "003",           "10", "LICENSE-to-win.parity",
        "a09", "a9b", "a10", "license-to-win"};
    Text listing = {0};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        file_put(phrase("pack/%s", names[i]), BOARD);
        text_add(&listing, "%.14s chase alice\n", names[i]);
    }
    file_write("pack/wide", "\xff\xfeW\0*\0.\0B\0", 10);
    assert_prints(run("", ARGS(PARITY, "puzzle", "--list", "pack")),
                  phrase("%swide maze white\n", text_to_phrase(&listing)));
}
END_TEST

START_TEST(a_command_that_takes_a_board_takes_a_level_or_a_code) {
    static const char level[] = "parity record 1\ngame maze\ntitle Mine\nrow W..*..B\nwhite 2 1\n";
    const char *answer =
        run(".W.*..B\nfirst black\n", ARGS(PARITY, "analyze", "--game", "maze")).out;
    assert_prints(run(level, ARGS(PARITY, "analyze", "--game", "maze")), answer);
    assert_prints(run("parity puzzle " CODE, ARGS(PARITY, "analyze", "--game", "chase")),
                  run(BOARD, ARGS(PARITY, "analyze", "--game", "chase")).out);
    assert_prints(
        run("parity record 1\ngame coloring\nsize 2\nban 2\nput 1 1 1\n", ARGS(PARITY, "analyze")),
        run("1.\n..\n", ARGS(PARITY, "analyze")).out);
    ASSERT_HAS(run("[Site \"" CODE "\"]\n[FEN \"8/k7/3p4/p2P1p2/P2P1P2/8/8/K7\"]\n",
                   ARGS(PARITY, "analyze", "--game", "maze"))
                   .out,
               "good moves: b1");
    assert_prints(run(phrase("Hi!%9000s\n" CODE, ""), ARGS(PARITY, "analyze", "--game", "chase")),
                  run(BOARD, ARGS(PARITY, "analyze", "--game", "chase")).out);
    file_put("level.parity", level);
    ASSERT_HAS(run("", ARGS(PARITY, "maze", "level.parity")).out, "White at (2,1)");
    assert_refused(run("", ARGS(PARITY, "analyze", "level.parity")),
                   "level.parity: this is a level of maze; expected one of coloring");
    assert_refused(run("parity record 1\ngame maze\nrow W*..B\nwhite 2 1\n",
                       ARGS(PARITY, "analyze", "--game", "maze")),
                   "<stdin>: the game is over");
    assert_refused(run("parity record 1\ngame chase\nrow 1..\nban 2\n",
                       ARGS(PARITY, "analyze", "--game", "chase")),
                   "Bob is to move here");
    assert_refused(
        run("parity record 1\ngame maze\noops\n", ARGS(PARITY, "analyze", "--game", "maze")),
        "<stdin>:3: unknown word");
}
END_TEST

START_TEST(a_king_keeps_the_one_sided_square_that_he_stands_on) {
    run("2 5\n2 6\n3 6\n3 5\n2 4\n", ARGS(PARITY, "puzzle", "maze-g10-21"));
    const char *board = run("", ARGS(PARITY, "puzzle", "--print", "again-1-maze-g10-21")).out;
    const char *code = run("", ARGS(PARITY, "puzzle", "--code", "again-1-maze-g10-21")).out;
    ASSERT_HAS(board, "\nunder ");
    assert_prints(run(code, ARGS(PARITY, "puzzle", "--print", "-")), board);
    ASSERT_HAS(run(board, ARGS(PARITY, "analyze", "--game", "maze")).out, "winner: white");
    ASSERT_HAS(run("", ARGS(PARITY, "puzzle", code)).out, "You are White, and can win");

    const char *sample = SOURCE_DIR "/tests/samples/level-5.parity";
    assert_prints(run("", ARGS(PARITY, "puzzle", "--print", sample)),
                  "W..*\n....\n...B\nunder white +\nunder black -\n");
    ASSERT_HAS(run("", ARGS(PARITY, "replay", "--print", sample)).out, "B\nunder white +\n");
}
END_TEST

START_TEST(an_editor_that_finds_no_screen_costs_no_stars) {
    assert_refused(run("y\n", ARGS(PARITY, "edit", "ruins")), "needs a terminal");
    assert_refused(run("", ARGS(PARITY, "edit", CODE)), "needs a terminal");
    ck_assert(!path_exists("state"));
}
END_TEST

START_TEST(an_attempt_from_before_record_5_goes_on_with_the_square_that_it_lacks) {
    file_put("state/parity/missed/mine.parity",
             "parity record 5\ngame maze\nrow W..*#..B\nunder white +\n"
             "player white human\nplayer black perfect\n");
    file_put("state/parity/levels/again-1-mine.parity",
             "parity record 1\ngame maze\nrow B..#*..W\nplayer white human\n"
             "player black perfect\nwhite left\nblack right\n");
    const char *out = run("", ARGS(PARITY, "puzzle", "again-1-mine")).out;
    ASSERT_HAS(out, "White at (7,1)");
    ck_assert(strstr(out, "has changed") == NULL && !path_exists("state/parity/unfinished"));
}
END_TEST

TEST_GROUP(level_files, a_name_its_file_and_its_code_give_one_board,
           a_level_as_people_save_it_has_the_same_code,
           a_level_that_cannot_be_played_is_refused_with_its_cause,
           a_name_keeps_its_level_beside_a_file_of_that_name,
           a_pack_is_listed_and_its_faulty_levels_are_named, line_mode_plays_packs_and_codes,
           the_editor_says_why_it_does_not_open, a_level_begins_after_the_moves_of_its_record,
           levels_go_by_the_value_of_their_numbers_whatever_their_names,
           a_command_that_takes_a_board_takes_a_level_or_a_code,
           a_king_keeps_the_one_sided_square_that_he_stands_on,
           an_editor_that_finds_no_screen_costs_no_stars,
           an_attempt_from_before_record_5_goes_on_with_the_square_that_it_lacks)
