#include "pty/steps.h"

#include "base/random.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <termios.h>

static bool is_ascii(const Text *output) {
    for (int32_t i = 0; i < output->length; i++) {
        if (output->bytes[i] & 0x80) {
            return false;
        }
    }
    return true;
}

static bool has_color(const Text *output) {
    for (const char *at = output->bytes; (at = strstr(at, ESC "[")) != NULL; at++) {
        const bool sets_color = (at[2] == '3' || at[2] == '4') && at[3] >= '0' && at[3] <= '8';
        if (sets_color && at[2 + strspn(at + 2, "0123456789;")] == 'm') {
            return true;
        }
    }
    return false;
}

/* Menu, setup, a game with its overlay, help, and the kings. */
static void tour(const char *flag, bool ascii, bool colored) {
    Pty *pty = START(flag);
    start_small_coloring(pty);
    PRESS(pty, "a221" HURRY, "where a ban traps");
    PRESS(pty, "1" HURRY, "You win!");
    PRESS(pty, "?", "Keys");
    press(pty, ESC ESC ESC ESC);
    choose(pty, "Watch or play Two Kings");
    choose(pty, "Start");
    PRESS(pty, END, "White wins.");
    ck_assert(is_ascii(&pty->output) == ascii);
    ck_assert(has_color(&pty->output) == colored);
    quit(pty);
}

static const char *const terminals[] = {"xterm-256color", "tmux-256color", "screen", "linux",
                                        "vt100"};

START_TEST(every_common_terminal_and_locale_is_playable) {
    for (int32_t i = 0; i < 2 * COUNT_OF(terminals); i++) {
        setenv("TERM", terminals[i / 2], 1);
        setenv("LC_ALL", i % 2 == 0 ? "C.UTF-8" : "C", 1);
        tour(NULL, i % 2 == 1 || i / 2 >= 3, i / 2 != 4);
    }
}
END_TEST

START_TEST(ascii_and_no_color_hold_on_every_screen) {
    tour("--ascii", true, true);
    tour("--no-color", false, false);
    setenv("NO_COLOR", "1", 1);
    tour(NULL, false, false);
}
END_TEST

START_TEST(any_size_works_or_says_that_it_does_not) {
    static const int32_t sizes[][2] = {{40, 12}, {300, 100}, {69, 19}, {41, 60}, {200, 12}};
    setenv("LINES", "24", 1);
    setenv("COLUMNS", "80", 1);
    Pty *pty = START("color", "--bob", "checkerboard", "--ascii");
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        pty_resize(pty, 1, 1);
        ck_assert(pty_read(pty, 20));
        pty_resize(pty, 39, 12);
        EXPECT(pty, "too small");
        pty_resize(pty, sizes[i][0], sizes[i][1]);
        EXPECT(pty, "? help");
        PRESS(pty, "2" HURRY, phrase("turn %d of 25", i + 2));
        EXPECT(pty, sizes[i][1] < 20 ? "( 1 )" : "*****");
    }
    pty_resize(pty, 20, 5);
    EXPECT(pty, "too small");
    quit(pty);
}
END_TEST

START_TEST(what_does_not_fit_can_be_reached) {
    Pty *pty = start_at(40, 12, ARGS(PARITY, "puzzle", "cone"));
    click_on(pty, "m more", 0);
    EXPECT(pty, "The rules");
    quit(pty);
    pty = start_at(40, 12, ARGS(PARITY, "puzzle", "repair-3-7"));
    EXPECT(pty, "↓");
    PRESS(pty, SHIFT_DOWN SHIFT_DOWN SHIFT_DOWN SHIFT_DOWN SHIFT_DOWN, "↑");
    quit(pty);
    pty = START("puzzle", "conflicts");
    EXPECT(pty, "fits     conflict");
    quit(pty);
}
END_TEST

START_TEST(signals_save_and_restore_the_terminal) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1};
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        sandbox_enter();
        Pty *pty = start_at(80, 24, ARGS("sh", "-c", "ulimit -c 0; exec \"$0\" color", PARITY));
        PRESS(pty, "1" HURRY, "turn 2 of 25");
        ck_assert(!pty_is_restored(pty));
        kill(pty->pid, signals[i]);
        ck_assert_int_eq(pty_finish(pty), 128 + signals[i]);
        ck_assert(pty_is_restored(pty));
        ASSERT_HAS(file_get(only_record("unfinished").text), "ban 1\nput ");
        pty_free(pty);
    }
}
END_TEST

START_TEST(control_z_and_fg_redraw) {
    Pty *pty = start_at(
        80, 24, ARGS("sh", "-mc", "\"$0\" color; printf 'stop%s' ped; read -r line; fg", PARITY));
    PRESS(pty, "\032", "stopped");
    ck_assert(pty_is_restored(pty));
    pty_resize(pty, 60, 20);
    PRESS(pty, "\n", "turn 1 of 25");
    PRESS(pty, "1", "turn 2 of 25");
    ck_assert(!pty_is_restored(pty));
    quit(pty);
}
END_TEST

static Pty *start_shell(void) {
    setenv("PS1", "ready> ", 1);
    setenv("HISTFILE", "history", 1);
    setenv("P", PARITY, 1);
    Pty *pty = pty_start(80, 24, ARGS("bash", "--norc", "--noediting", "-i"));
    EXPECT(pty, "ready>");
    return pty;
}

/* The shell may tell of a job only after it has run another program. */
#define UNTIL(condition) "until " condition "; do env true; done; echo set''tled\n"
#define UNTIL_STOPPED UNTIL("[ -n \"$(jobs -sp)\" ]")

static void kill_job(Pty *pty) {
    PRESS(pty, "kill %1; " UNTIL("! kill -0 %1 2>/dev/null") "echo en''ded\n", "ended");
    ck_assert(pty_is_restored(pty));
    pty_free(pty);
}

START_TEST(a_stopped_or_background_job_can_be_killed) {
    Pty *pty = start_shell();
    PRESS(pty, "\"$P\" color\n", "? help");
    PRESS(pty, "\032", "Stopped");
    kill_job(pty);

    pty = start_shell();
    PRESS(pty, "\"$P\" color & " UNTIL_STOPPED, "settled");
    kill_job(pty);

    pty = start_shell();
    PRESS(pty, "\"$P\" color & " UNTIL_STOPPED, "settled");
    PRESS(pty, "fg\n", "? help");
    PRESS(pty, "1", "turn 2 of 25");
    pty_resize(pty, 80, 25); /* wipes the first report */
    EXPECT(pty, "? help");
    PRESS(pty, "\032", "Stopped");
    pty_resize(pty, 80, 24);
    PRESS(pty, "bg; " UNTIL_STOPPED, "settled");
    kill_job(pty);
}
END_TEST

static Pty *start_long_work(void) {
    Pty *pty = START("color", "-n1000", "--as=none", "--bob=perfect");
    for (int32_t i = 0; i < 2000; i++) {
        pty_send(pty, END);
    }
    EXPECT(pty, "Esc stops");
    return pty;
}

START_TEST(long_work_is_stopped_from_behind_a_held_key) {
    quit(start_long_work());

    Pty *pty = start_long_work();
    pty_send(pty, "\003");
    ck_assert_int_eq(pty_finish(pty), 128 + SIGINT);
    ck_assert(pty_is_restored(pty));
    pty_free(pty);

    pty = start_long_work();
    pty_send(pty, ESC);
    EXPECT_GONE(pty, "Esc stops");
    PRESS(pty, HOME, "turn 1 of");
    quit(pty);
}
END_TEST

START_TEST(long_work_can_be_suspended) {
    Pty *pty = start_shell();
    PRESS(pty, "\"$P\" color -n1000 --as=none --bob=perfect\n", "? help");
    PRESS(pty, END END END END END END END END, "Esc stops");
    PRESS(pty, "\032", "Stopped");
    kill_job(pty);
}
END_TEST

#define PASTE(text) ESC "[200~" text ESC "[201~"

START_TEST(a_paste_is_never_taken_for_keys) {
    Pty *pty = START("color", "--seed=1");
    ASSERT_HAS(pty->output.bytes, ESC "[?2004h");
    PRESS(pty, PASTE("12q\r:3\r") PASTE("one\rq\ttwo"), "Color: 12q :3 one q two_");
    PRESS(pty, "\025", "Color: _");
    pty_send(pty, PASTE("b\n\t\001" UP LEFT ESC "xé" ESC));
    EXPECT(pty, "Color: b  é_");
    PRESS(pty, "\025", "Color: _");
    PRESS(pty, "1\r2\rq\r", "Color: 1 2 q _"); /* as from a terminal that marks nothing */
    EXPECT(pty, "turn 1 of 25");
    PRESS(pty, ESC, "? help");
    PRESS(pty, ":1\r2", "turn 3 of 25");
    quit(pty);
}
END_TEST

START_TEST(alt_does_nothing_and_escdelay_joins_a_slow_sequence) {
    setenv("ESCDELAY", "60000", 1);
    Pty *pty = START("color", "--seed=1");
    pty_send(pty, ESC "f" ESC "q" ESC UP "1" ESC);
    EXPECT(pty, "turn 2 of 25");
    while (pty_read(pty, 0.1)) { /* silence, for longer than the usual delay */
    }
    PRESS(pty, "[H", "turn 1 of 25");
    quit(pty);
}
END_TEST

/*
 * Text that runs on past an Enter at a prompt is a paste if it arrives at once, as anything may on
 * a busy machine. No paste holds a Ctrl-L.
 */
#define NO_PASTE "\f"

/* The spellings in a row mean the same, and no two rows do. */
static const char *const spellings[][7] = {
    {"", ESC "[15~", ESC "[[A", ESC "[113;5u", ESC "OP", ESC ESC "[15~", "\xff"},
    {"k", ESC "[A", ESC "OA", ESC "[1;5A", "\xc3k"},
    {"h", ESC "[<0;9;1;;;;;;;;;;;;2mh", ESC "[D", ESC "OD", ESC "[1;3D"},
    {"j", ESC "[B", ESC "[<0;250;6mj", ESC "[<96;2;3Mj", ESC "fj", ESC "éj", ESC ESC "[Aj"},
    {ESC "[1;2A", ESC "[<64;2;3M", ESC "[M`!!"},
    {SHIFT_DOWN, ESC "[b", ESC "[<65;1;1M"},
    {SHIFT_LEFT, ESC "[<68;2;3M", ESC "[<66;2;3M"},
    {ESC "[1;2C", ESC "[<67;2;3M"},
    {ESC "[H", ESC "[1~", ESC "[7~", ESC "[1;2H"},
    {ESC "[F", ESC "OF", ESC "[4~", ESC "[8~"},
    {ESC "[5~", ESC "[5;5~"},
    {ESC "[6~"},
    {":3 9 9\r" NO_PASTE, ":3 9 9\n" NO_PASTE, ":3 9 9" ESC "OM" NO_PASTE, ":3 9 99\b\r" NO_PASTE,
     ":3 9 9é\177\r" NO_PASTE},
    {ESC "[<0;129;6M", ESC "[M \xa1&"},
    {ESC "[<0;250;6M", ESC "[<16;250;6M"},
};

typedef void (*Sender)(Pty *pty, const char *bytes);

/* In the middle of a large game, where each key and each click has an effect of its own. */
static Phrase screen_after(Sender send, const char *terminal, const char *bytes) {
    sandbox_enter();
    setenv("TERM", terminal, 1);
    setenv("LC_ALL", "C", 1);
    setenv("ESCDELAY", "60000", 1); /* a busy machine may deliver any sequence in pieces */
    Pty *pty = start_at(320, 16, ARGS(PARITY, "color", "-n300", "--as=both", "--seed=1"));
    pty_send(pty, "1:2 150 150\r1l3,c\f");
    send(pty, bytes);
    Phrase screen = whole_screen(pty);
    pty_free(pty);
    return screen;
}

static void check_spellings(Sender send, const char *terminal) {
    Phrase screens[COUNT_OF(spellings)];
    for (int32_t row = 0; row < COUNT_OF(spellings); row++) {
        screens[row] = screen_after(send, terminal, spellings[row][0]);
        for (int32_t above = 0; above < row; above++) {
            ck_assert_msg(strcmp(screens[row], screens[above]) != 0, "%s: rows %d and %d are alike",
                          terminal, above, row);
        }
        for (int32_t i = 1; i < COUNT_OF(spellings[row]) && spellings[row][i] != NULL; i++) {
            ck_assert_msg(strcmp(screen_after(send, terminal, spellings[row][i]), screens[row]) ==
                              0,
                          "%s: %s is misread", terminal, escaped(spellings[row][i]));
        }
    }
}

START_TEST(every_dialect_is_understood_whatever_terminfo_says) {
    for (int32_t i = 0; i < COUNT_OF(terminals); i++) {
        check_spellings(pty_send, terminals[i]);
    }
}
END_TEST

static void send_bytewise(Pty *pty, const char *bytes) {
    for (; *bytes != '\0'; bytes++) {
        while (pty_read(pty, 0.005)) { /* time for the program to read the byte before */
        }
        pty_send(pty, phrase("%c", *bytes));
    }
}

START_TEST(a_sequence_may_arrive_in_pieces) {
    check_spellings(send_bytewise, "screen");
}
END_TEST

START_TEST(escape_leaves_a_game_unless_a_key_follows_it) {
    static const char *const escapes[] = {
        ESC, ESC ESC, ESC ESC "[<0;1;1m", ESC ESC "[M#!!", ESC ESC "[201~", ESC ESC "f"};
    for (int32_t i = 0; i < COUNT_OF(escapes); i++) {
        Pty *pty = START("color", "--seed=1");
        pty_send(pty, escapes[i]);
        EXPECT_GONE(pty, "turn 1 of 25");
        quit(pty);
    }
}
END_TEST

START_TEST(an_unfinished_sequence_is_given_up) {
    Pty *pty = START("color", "--seed=1");
    PRESS(pty, ":@", "@_");
    pty_send(pty, ESC "O"); /* Alt+O, whose Esc closes the prompt */
    EXPECT_GONE(pty, "@_");
    pty_send(pty, ESC "[<0;");
    while (pty_read(pty, 0.5)) { /* silence, for far longer than the delay */
    }
    PRESS(pty, "1" HURRY, "turn 2 of 25");
    quit(pty);
}
END_TEST

START_TEST(line_mode_says_why_it_stands_in) {
    static const char *const cases[][2] = {{"no-such", "'no-such' (TERM) is unknown"},
                                           {"dumb", "'dumb' (TERM) cannot move"},
                                           {"", "TERM is not set"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        setenv("TERM", cases[i][0], 1);
        Pty *pty = pty_start(80, 24, ARGS("sh", "-c", "exec \"$0\" 2>errors", PARITY));
        pty_send(pty, "quit\n");
        ck_assert_int_eq(pty_finish(pty), 0);
        ASSERT_HAS(file_get("errors"), cases[i][1]);
        ck_assert((strstr(file_get("errors"), "try TERM=") != NULL) == (i != 1));
        ck_assert_str_eq(run("", ARGS(PARITY)).err, "");
        pty_free(pty);
    }
}
END_TEST

START_TEST(vte_is_no_vt100) {
    file_put("entry", "vte-256color|test,\n\tuse=xterm-256color,\n");
    ck_assert_int_eq(run("", ARGS("tic", "-o", "entries", "entry")).status, 0);
    setenv("TERMINFO", "entries", 1);
    setenv("TERM", "vte-256color", 1);
    Pty *pty = START("kings");
    EXPECT(pty, "▀");
    quit(pty);
}
END_TEST

START_TEST(help_version_and_errors_leave_the_terminal_alone) {
    static const char *const commands[][2] = {
        {"--help"}, {"--version"}, {"color", "-n0"}, {"replay", "none"}, {"puzzle", "none"}};
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = pty_start(80, 24, ARGS(PARITY, commands[i][0], commands[i][1]));
        ck_assert_int_eq(pty_finish(pty), i < 2 ? 0 : 2);
        ck_assert_ptr_null(strchr(pty->output.bytes, '\033'));
        pty_free(pty);
    }
}
END_TEST

static void act_at_random(Pty *pty, Random *random) {
    /* No q, which would end it, and no slash, which could export out of the sandbox. */
    static const char letters[] =
        "123123123hjklyubnHJKLc+-,. <>:iiavwe[]rtTm?\r\r\r\r\r0579g\177\f";
    static const char *const sequences[] = {UP,
                                            DOWN,
                                            DOWN,
                                            DOWN,
                                            LEFT,
                                            RIGHT,
                                            HOME,
                                            END,
                                            ESC "[5~",
                                            ESC "[6~",
                                            ESC "[<64;9;9M",
                                            ESC "[<65;9;9M",
                                            ESC ":",
                                            "é",
                                            "\xff"};
    const int32_t kind = random_below(random, 100);
    if (kind < 2) {
        const int32_t width = random_between(random, kind == 0 ? 1 : 40, 160);
        pty_resize(pty, width, random_between(random, kind == 0 ? 1 : 12, 50));
    } else if (kind < 20) {
        const int32_t x = random_below(random, 100);
        pty_click(pty, x, random_below(random, 30));
    } else if (kind < 22) {
        press(pty, ESC UP);
    } else if (kind < 45) {
        press(pty, sequences[random_below(random, COUNT_OF(sequences))]);
    } else {
        pty_send(pty, phrase("%c", letters[random_below(random, COUNT_OF(letters) - 1)]));
    }
}

/* Ctrl-L always clears the screen, so its echo shows that the program has caught up. */
static void catch_up(Pty *pty) {
    const int32_t seen = pty->output.length;
    pty_send(pty, "\f");
    while (strstr(pty->output.bytes + seen, ESC "[H" ESC "[J") == NULL && !pty->closed) {
        ck_assert_msg(pty_read(pty, 30) || pty->closed, "it hangs");
    }
}

/* Bytes and resizes, which the monkey of tests/app does not go through. */
START_TEST(a_monkey_cannot_break_it) {
    static const char *const starts[] = {NULL, "color", "chase", "kings", "maze", "rush"};
    const char *seed = getenv("MONKEY_SEED");
    Random random = {seed != NULL ? strtoull(seed, NULL, 10) : 7};
    for (int32_t i = 0; i < COUNT_OF(starts); i++) {
        /* These hold in whichever set of keys it chooses, and undo its last choice of language. */
        file_put(SETTINGS, "key q quit\nkey b down-left\n");
        Pty *pty = START("--seed=1", starts[i]);
        for (int32_t event = 1; event <= 200 && !pty->closed; event++) {
            act_at_random(pty, &random);
            if (event % 10 == 0) {
                catch_up(pty);
            }
        }
        pty_resize(pty, 80, 24);
        catch_up(pty);
        /* The first Esc may close a prompt or, in a rush, open one. After the colon one is open. */
        press(pty, ESC ":" ESC);
        quit(pty);
    }
}
END_TEST

START_TEST(it_sleeps_while_it_waits_and_echoes_nothing) {
    Pty *pty = pty_start(80, 24, ARGS(PARITY, "color"));
    struct termios modes;
    EXPECT(pty, "? help");
    ck_assert(tcgetattr(pty->fd, &modes) == 0 && (modes.c_lflag & (ECHO | ICANON)) == 0);
    const char *const *state = ARGS("ps", "-o", "state=", "-p", phrase("%ld", (long)pty->pid));
    for (int32_t tries = 0; strchr(run("", state).out, 'R') != NULL; tries++) {
        ck_assert_int_lt(tries, 100);
    }
    pty_free(pty);
}
END_TEST

/* A SIGSTOP cannot be caught, and the shell then sets the terminal to read whole lines. */
START_TEST(keys_act_at_once_again_after_an_uncaught_stop) {
    Pty *pty = START("color", "--seed=1");
    struct termios modes;
    kill(pty->pid, SIGSTOP);
    ck_assert_int_eq(waitpid(pty->pid, NULL, WUNTRACED), pty->pid);
    ck_assert_int_eq(tcgetattr(pty->fd, &modes), 0);
    modes.c_lflag |= ICANON;
    ck_assert_int_eq(tcsetattr(pty->fd, TCSANOW, &modes), 0);
    kill(pty->pid, SIGCONT);
    while (tcgetattr(pty->fd, &modes) == 0 && (modes.c_lflag & ICANON) != 0) {
        pty_read(pty, 0.01);
    }
    PRESS(pty, "1" HURRY, "turn 2 of 25");
    quit(pty);
}
END_TEST

TEST_GROUP(terminals, every_common_terminal_and_locale_is_playable,
           ascii_and_no_color_hold_on_every_screen, any_size_works_or_says_that_it_does_not,
           what_does_not_fit_can_be_reached, signals_save_and_restore_the_terminal,
           control_z_and_fg_redraw, a_stopped_or_background_job_can_be_killed,
           long_work_is_stopped_from_behind_a_held_key, long_work_can_be_suspended,
           a_paste_is_never_taken_for_keys, alt_does_nothing_and_escdelay_joins_a_slow_sequence,
           every_dialect_is_understood_whatever_terminfo_says, a_sequence_may_arrive_in_pieces,
           escape_leaves_a_game_unless_a_key_follows_it, an_unfinished_sequence_is_given_up,
           line_mode_says_why_it_stands_in, vte_is_no_vt100,
           help_version_and_errors_leave_the_terminal_alone, a_monkey_cannot_break_it,
           it_sleeps_while_it_waits_and_echoes_nothing,
           keys_act_at_once_again_after_an_uncaught_stop)
