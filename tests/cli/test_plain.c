#include "support/testing.h"

#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *transcript(const char *input, const char *const *argv) {
    const Run result = run(input, argv);
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.err, "");
    ck_assert_ptr_null(strchr(result.out, '\033'));
    return result.out;
}

START_TEST(a_pipe_plays_both_games) {
    const char *won = transcript("2\r\n2\r\n9\r\n1\r\n1\r\nreview\r\n",
                                 ARGS(PARITY, "color", "-n", "2", "--bob", "greedy"));
    ASSERT_HAS(won, "Bob put 3 at row 1, column 2.");
    ASSERT_HAS(won, "'9' is out of range");
    ASSERT_HAS(won, "You win!");
    ASSERT_HAS(won, "Turning point 1 of 1.");
    const char *kings = transcript(
        "1,1\nright\n", ARGS(PARITY, "kings", "--white", "0,0", "--black", "2,1", "--as", "white"));
    ASSERT_HAS(kings, "kings may not touch");
    ASSERT_HAS(transcript("", ARGS(PARITY, "kings")), "Black wins.");
    ASSERT_HAS(transcript("forward\n", ARGS(PARITY, "kings")), "Move 20.");
}
END_TEST

START_TEST(a_pipe_replays_and_learns) {
    ASSERT_HAS(transcript("\nplay\n", ARGS(PARITY, "replay", "odd-gap")), "White wins.");
    ASSERT_HAS(transcript("2\nok\n1\n1\n", ARGS(PARITY, "puzzle", "trap-a-cell")),
               "This board is won.");
    ASSERT_HAS(transcript("hint\nhint\nok\n", ARGS(PARITY, "puzzle", "repair-3-1")),
               "Solved, with help.");
    ASSERT_HAS(transcript("", ARGS(PARITY, "puzzle", "repair-1-1")),
               "Find the move that repairs it.");
    const char *menu = transcript("help\n", ARGS(PARITY, "--ascii"));
    ASSERT_HAS(menu, ". Campaign\n");
    ASSERT_HAS(menu, "Training and puzzles: Chase 1, Maze 1");
    ASSERT_HAS(menu, "undo redo: ");
}
END_TEST

START_TEST(the_end_of_input_saves_and_quits) {
    transcript("1\n2", ARGS(PARITY, "color", "--bob", "greedy"));
    const char *resumed = run_entry("Continue", "").out;
    ASSERT_HAS(resumed, "1. Continue");
    ASSERT_HAS(resumed, "Turn 3 of 25.");
    sandbox_enter();
    transcript("forward\nsave\n", ARGS(PARITY, "kings")); /* played on past its ending */
    ASSERT_HAS(run_entry("Continue", "").out, "Move 20.");
}
END_TEST

START_TEST(an_ending_is_not_told_once_it_has_been_undone) {
    Text record = {0};
    text_add(&record, "parity record 1\ngame kings\nstart 0 0 2 0\n");
    for (int32_t move = 0; move < 9; move++) {
        text_add(&record, "white up\nblack up\n");
    }
    ASSERT_HAS(transcript(record.bytes, ARGS(PARITY, "replay", "--print")), "keep it forever");
    text_add(&record, "white up\nblack down\n");
    const char *spoiled = transcript(record.bytes, ARGS(PARITY, "replay", "--print"));
    ASSERT_HAS(spoiled, "Black had won after move 8, but play went on. White is winning");
    ck_assert_ptr_null(strstr(spoiled, "forever"));
    text_free(&record);

    /* The perfect Bob inherits a lost game here, and wins only because Alice lets him. */
    file_put("game", "parity record 1\ngame coloring\nsize 2\nban 2 put 1 1 1 ban 1 put 2 2 2\n");
    const char *lost = transcript("last\ntake\n1\n1\n", ARGS(PARITY, "replay", "game"));
    ASSERT_HAS(lost, "You lose");
    ck_assert_ptr_null(strstr(lost, "cannot lose"));
}
END_TEST

START_TEST(a_seed_repeats_a_whole_game) {
    const char *const *argv =
        ARGS(PARITY, "color", "--as", "none", "--alice", "random", "--bob", "sly", "--seed", "12");
    const char *first = transcript("", argv);
    ck_assert_str_eq(transcript("", argv), first);
    ck_assert_str_ne(transcript("", ARGS(PARITY, "color", "--as", "none", "--alice", "random",
                                         "--bob", "sly", "--seed", "13")),
                     first);
}
END_TEST

START_TEST(it_is_chosen_where_no_screen_can_be_drawn) {
    static const char *const terminals[] = {"dumb", "no-such-terminal", "", "screen"};
    for (int32_t i = 0; i < COUNT_OF(terminals); i++) {
        setenv("TERM", terminals[i], 1);
        Pty *pty = pty_start(80, 24, ARGS(PARITY, "color", i == 3 ? "--plain" : NULL));
        EXPECT(pty, "Type 1, 2 or 3");
        pty_send(pty, i % 2 == 0 ? "\004" : "\003");
        ck_assert_int_eq(pty_finish(pty), i % 2 == 0 ? 0 : 128 + SIGINT);
        ck_assert_ptr_null(strchr(pty->output.bytes, '\033'));
        pty_free(pty);
    }
}
END_TEST

/* Starts the program on a pipe, and returns once it has filled it and waits, or has ended. */
static pid_t fill_pipe(const char *const *argv, int flags, int *reading) {
    int ends[2];
    ck_assert(pipe(ends) == 0 && fcntl(ends[1], F_SETFL, flags) == 0);
    const pid_t pid = fork();
    if (pid == 0) {
        dup2(ends[1], STDOUT_FILENO);
        become(argv);
    }
    while (poll(&(struct pollfd){.fd = ends[1], .events = POLLOUT}, 1, 0) > 0) {
        poll(NULL, 0, 1);
    }
    close(ends[1]);
    *reading = ends[0];
    return pid;
}

START_TEST(a_slow_reader_gets_everything_and_holds_up_no_signal) {
    const char *const *watch = ARGS(PARITY, "color", "-n80", "--as=none", "--alice=random",
                                    "--bob=checkerboard", "--seed=1");
    int reading = -1;
    int status = 0;
    Text output = {0};
    ck_assert(freopen("/dev/null", "r", stdin) != NULL);
    pid_t pid = fill_pipe(watch, O_NONBLOCK, &reading);
    ck_assert(read_all(reading, &output, 1 << 30) && waitpid(pid, &status, 0) == pid);
    ck_assert(status == 0 && strcmp(output.bytes, transcript("", watch)) == 0);
    text_free(&output);

    pid = fill_pipe(watch, 0, &reading);
    ck_assert(kill(pid, SIGINT) == 0 && waitpid(pid, &status, 0) == pid);
    ck_assert_int_eq(status_of(status), 128 + SIGINT);
}
END_TEST

START_TEST(alice_bans_a_color_in_play_and_in_print) {
    ASSERT_HAS(transcript("2\n", ARGS(PARITY, "color")), "\nAlice banned 2.\n");
    ASSERT_HAS(transcript("", ARGS(PARITY, "replay", "--print", "coloring-sample")),
               "\n1. Alice banned 1.\n");
}
END_TEST

TEST_GROUP(plain, a_pipe_plays_both_games, a_pipe_replays_and_learns,
           the_end_of_input_saves_and_quits, an_ending_is_not_told_once_it_has_been_undone,
           a_seed_repeats_a_whole_game, it_is_chosen_where_no_screen_can_be_drawn,
           a_slow_reader_gets_everything_and_holds_up_no_signal,
           alice_bans_a_color_in_play_and_in_print)
