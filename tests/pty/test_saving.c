#include "pty/steps.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define SAVED "state/parity/unfinished/2026-12-25-120000-1.parity"

static Pty *start_game_with_an_undo(void) {
    Pty *pty = START("color", "--bob", "greedy");
    PRESS(pty, "123", "turn 4 of 25");
    PRESS(pty, ",", "turn 3 of 25");
    return pty;
}

static void assert_game_continues(void) {
    Pty *pty = START(NULL);
    EXPECT(pty, "▸ Continue");
    PRESS(pty, "\r", "turn 3 of 25");
    EXPECT(pty, "Greedy Bob");
    PRESS(pty, ".", "turn 4 of 25");
    PRESS(pty, ",,,", "turn 1 of 25");
    quit(pty);
}

START_TEST(kill_9_costs_no_move) {
    Pty *pty = start_game_with_an_undo();
    kill(pty->pid, SIGKILL);
    ck_assert_int_eq(pty_finish(pty), 128 + SIGKILL);
    pty_free(pty);
    assert_game_continues();
}
END_TEST

/* With HUP ignored, as under nohup, only the failing read says that the terminal is gone. */
START_TEST(a_hang_up_ends_the_program_and_costs_no_move) {
    Pty *pty =
        start_at(80, 24, ARGS("sh", "-c", "trap '' HUP; exec \"$0\" color --bob greedy", PARITY));
    int status = 0;
    PRESS(pty, "123", "turn 4 of 25");
    PRESS(pty, ",", "turn 3 of 25");
    close(pty->fd);
    ck_assert_int_eq(waitpid(pty->pid, &status, 0), pty->pid);
    ck_assert(WIFEXITED(status));
    pty->pid = 0;
    pty->fd = -1;
    pty_free(pty);
    assert_game_continues();
}
END_TEST

/* The version 1 sample ends in a line that was cut off. */
START_TEST(a_torn_write_resumes_at_the_last_whole_move) {
    file_put(SAVED, file_get(SOURCE_DIR "/tests/samples/autosave-1.parity"));
    const Run copy = run(file_get(SAVED), ARGS(PARITY, "replay", "--print"));
    ASSERT_HAS(copy.out, "3. Bob put 2 at row 1, column 3.");
    ASSERT_HAS(copy.err, "<stdin>: the last line is cut short");
    ck_assert_str_eq(run("", ARGS(PARITY, "replay", "--print", SAVED)).out, copy.out);
    Pty *pty = START(NULL);
    choose(pty, "Continue");
    EXPECT(pty, "turn 3 of 16");
    TELLS(pty, ".", "Bob put 2 at row 1, column 3.");
    PRESS(pty, "3", "turn 5 of 16");
    quit(pty);
    ASSERT_HAS(run("", ARGS(PARITY, "replay", "--print", SAVED)).out,
               "4. Bob put 1 at row 1, column 4.");

    file_put(SAVED, "parity record 1\ngame coloring\nsize 12\nplayer bob greedy\nban 1\nput 2 1 1");
    ck_assert_ptr_null(strstr(run("", ARGS(PARITY, "replay", "--print", SAVED)).out, "Bob put"));
    ASSERT_HAS(run(file_get(SAVED), ARGS(PARITY, "replay", "--print")).out, "Bob put");
    ASSERT_HAS(run_entry("Continue", "").out, "Turn 2 of 144.");
    ASSERT_HAS(file_get(SAVED), "\nban 1\nput 2 1 1\n");

    file_put(SAVED, "parity record 1\ngame coloring\nsize 3\nba");
    ASSERT_HAS(run_entry("Continue", "").out, "Turn 1 of 9.");
    ck_assert(path_exists(SAVED)); /* a game without a move is not a finished one */
}
END_TEST

START_TEST(two_copies_keep_apart) {
    Pty *first = start_game_with_an_undo();
    Pty *second = START(NULL);
    ck_assert_ptr_null(strstr(pty_screen(second), "Continue"));
    choose(second, "Progress");
    choose(second, "Library");
    press(second, "\r");
    choose(second, "Resume");
    EXPECT(second, "another parity is playing");
    choose(second, "Delete");
    EXPECT(second, "Delete it for good?");
    press(second, "y\r");
    EXPECT(second, "another parity is playing");
    press(second, ESC ESC ESC);
    start_small_coloring(second);
    PRESS(second, "2211", "You win!");
    quit(second);
    quit(first);
    ASSERT_HAS(file_get(only_record("library").text), "size 2\n");
    assert_game_continues();
}
END_TEST

START_TEST(the_warning_stays_while_nothing_can_be_saved) {
    file_put("state", "a file, so nobody can make a directory in it");
    Pty *pty = START("color", "--bob", "greedy");
    PRESS(pty, "1", "Cannot save");
    PRESS(pty, "2", "turn 3 of 25");
    EXPECT(pty, "Cannot save");
    unlink("state");
    PRESS(pty, "3", "turn 4 of 25");
    EXPECT_GONE(pty, "Cannot save");
    quit(pty);
    ASSERT_HAS(file_get(only_record("unfinished").text), "\nban 1\n");

    sandbox_enter();
    file_put("state", "");
    const Run game = run("1\nback\n", ARGS(PARITY, "color"));
    ASSERT_HAS(strstr(game.out, "Workshop"), "Cannot save games");
    ASSERT_HAS(game.err, "parity: a game was not saved in ");
    ASSERT_HAS(run("1\n", ARGS(PARITY, "puzzle", "two-traps")).err,
               "parity: progress was not saved in ");
}
END_TEST

START_TEST(a_game_is_kept_once_a_person_moves_or_asks) {
    run("ok\nlast\n", ARGS(PARITY, "kings"));
    run("hint\n", ARGS(PARITY, "color", "--as", "bob"));
    run("last\nok\nundo\ntake\n", ARGS(PARITY, "replay", "odd-gap"));
    ck_assert(!path_exists("state"));
    ASSERT_HAS(run("save\n", ARGS(PARITY, "kings")).out, "kept in the library");
    ASSERT_HAS(file_get(only_record("library").text), "start 0 0 6 0\n");
    run("take\nright\n", ARGS(PARITY, "replay", "odd-gap"));
    ASSERT_HAS(file_get(only_record("unfinished").text), "start 0 0 5 0\n");
}
END_TEST

START_TEST(help_on_a_rung_or_a_daily_puzzle_shows_in_its_credit) {
    static const char rung[] = "parity record 1\ngame coloring\nsize 2\nplayer alice human\n"
                               "player bob greedy\nrung 5\nban 2\nput 1 1 1\n";
    static const char *const helps[] = {"hint", "analysis", "review\nback"};
    for (int32_t i = 0; i < COUNT_OF(helps); i++) {
        file_put(SAVED, rung);
        run_entry("Continue", phrase("%s\n", helps[i])); /* quitting does not wipe it out */
        ASSERT_HAS(run_entry("Continue", "2\n1\n1\n").out, "second star");
        ck_assert_str_eq(file_get("state/parity/progress"),
                         "parity progress 2\nhinted fastest rung 5\n");
    }
    file_put(SAVED, rung);
    run_entry("Continue", "2\n1\n1\nreview\n");
    ck_assert_str_eq(file_get("state/parity/progress"), "parity progress 2\nfastest rung 5\n");

    Text keys = {0};
    for (int32_t move = 0; move < 70; move++) {
        text_add(&keys, "hint\nhint\nok\n");
    }
    ASSERT_HAS(run(keys.bytes, ARGS(PARITY, "puzzle", "daily")).out, "not lengthen the streak");
    ASSERT_HAS(run("", ARGS(PARITY, "puzzle")).out, "done with hints, streak 0");
    text_free(&keys);
}
END_TEST

START_TEST(a_disk_that_fills_up_keeps_the_earlier_moves) {
    Text keys = {0};
    for (int32_t turn = 0; turn < 90; turn++) {
        text_add(&keys, "1\n");
    }
    /* The limit, 512 bytes, does not apply to the pipe. */
    const Run full =
        run(keys.bytes,
            ARGS("sh", "-c", "(ulimit -f 1; exec \"$0\" color -n 10 --bob checkerboard) | cat",
                 PARITY));
    ASSERT_HAS(full.out, "Turn 91 of 100.");
    ASSERT_HAS(full.out, "Cannot save");
    ck_assert_ptr_null(strstr(strstr(full.out, "Cannot save") + 1, "Cannot save"));
    ASSERT_HAS(run_entry("Continue", "undo\n").out, "Checkerboard Bob");
    ck_assert_int_eq(
        run("", ARGS(PARITY, "replay", "--print", only_record("unfinished").text)).status, 0);
    text_free(&keys);
}
END_TEST

START_TEST(a_damaged_game_is_reported_and_kept) {
    static const char damaged[] = "parity record 1\ngame coloring\nsize 3\nban 7\nput 1 1 1\n";
    file_put(SAVED, damaged);
    Pty *pty = START(NULL);
    EXPECT(pty, "A saved game cannot be read");
    choose(pty, "Play 3-Coloring");
    choose(pty, "Set up");
    choose(pty, "Start");
    PRESS(pty, "1", "turn 2 of 25");
    quit(pty);
    ck_assert_str_eq(file_get(SAVED), damaged);
}
END_TEST

START_TEST(kings_that_play_on_stop_by_themselves) {
    Text record = {0};
    text_add(&record, "parity record 1\ngame kings\nstart 0 0 2 0\nplayer white perfect\n"
                      "player black perfect\n");
    for (int32_t move = 0; move < 11; move++) { /* three more than the ending takes */
        text_add(&record, "white up\nblack up\n");
    }
    file_put(SAVED, record.bytes);
    text_free(&record);
    const char *said = run_entry("Continue", "last\nplay\ngo 5000\ngo 900000\n").out;
    ASSERT_HAS(said, "Move 21.");
    ASSERT_HAS(said, "Move 5000.");
    ASSERT_HAS(said, "The game goes no further than move 100000.");
    ASSERT_HAS(run("", ARGS(PARITY)).out, "1. Continue");

    Pty *pty = START("kings");
    PRESS(pty, ":go 5000\r", "The game goes no further");
    PRESS(pty, ">>>>>>f", "Paused after 100 moves.");
    quit(pty);
}
END_TEST

START_TEST(a_match_survives_a_kill_and_leaves_its_result_on_the_terminal) {
    Pty *pty = START("match", "maze");
    for (int32_t points = 1; points <= 2; points++) {
        PRESS(pty, "1\r/y\r", phrase("you 0, computer %d", points));
        PRESS(pty, "\r", "Who wins?");
    }
    PRESS(pty, "1\r", "You are White.");
    kill(pty->pid, SIGKILL);
    ck_assert_int_eq(pty_finish(pty), 128 + SIGKILL);
    pty_free(pty);
    pty = START("match", "maze");
    EXPECT(pty, "You are White.");
    PRESS(pty, "/y\r", "You lose the match.");
    pty_send(pty, "q");
    ck_assert_int_eq(pty_finish(pty), 0);
    ASSERT_HAS(text_string(&pty->output), "parity match maze --grade 1 --seed ");
    ASSERT_HAS(text_string(&pty->output), "Match: lost 0-3, ");
    pty_free(pty);
}
END_TEST

TEST_GROUP(saving, a_match_survives_a_kill_and_leaves_its_result_on_the_terminal,
           kill_9_costs_no_move, a_hang_up_ends_the_program_and_costs_no_move,
           a_torn_write_resumes_at_the_last_whole_move, two_copies_keep_apart,
           the_warning_stays_while_nothing_can_be_saved, a_game_is_kept_once_a_person_moves_or_asks,
           help_on_a_rung_or_a_daily_puzzle_shows_in_its_credit,
           a_disk_that_fills_up_keeps_the_earlier_moves, a_damaged_game_is_reported_and_kept,
           kings_that_play_on_stop_by_themselves)
