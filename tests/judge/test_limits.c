/* What the judge charges to a solution, and what it leaves of one. */
#include "support/testing.h"

#include "cli/verdicts.h"
#include "support/pty.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define ONE_GAME(...) ARGS(PARITY, "judge", "-n2", "--games=1", __VA_ARGS__)

/* Under `nice` beside a busy loop, its 0.05 s of computing take many times the limit. */
START_TEST(waiting_for_a_processor_is_not_idle) {
    keep_to_one_core();
    const pid_t loop = fork();
    if (loop == 0) {
        become(ARGS("sh", "-c", "while :; do :; done"));
    }
    const Run one = run("", ONE_GAME("--time-limit=0.3", "nice", "-n12", SOLUTION, "slow"));
#ifdef HAVE_LINUX_PROC /* Linux's ps shows only the first thread */
    const Run two = run("", ONE_GAME("--time-limit=0.3", "nice", "-n12", SOLUTION, "slow-thread"));
#else
    const Run two = run("", ONE_GAME(SOLUTION, "slow-thread"));
#endif
    ck_assert(loop > 0 && kill(loop, SIGKILL) == 0 && waitpid(loop, NULL, 0) == loop);
    assert_verdict(one, "accepted", "");
    assert_verdict(two, "accepted", "");
}
END_TEST

/* Where there is /proc, it tells the truth and no ps is asked. */
START_TEST(a_wait_that_ps_calls_uninterruptible_is_not_idle) {
    file_put("bin/ps", phrase("#!/bin/sh\nPATH='%s' ps \"$@\" | tr SI UU\n", getenv("PATH")));
    ck_assert_int_eq(chmod("bin/ps", 0700), 0);
    setenv("PATH", phrase("%s/bin:%s", getenv("HOME"), getenv("PATH")), 1);
    const Run slept =
        run("", ONE_GAME("--time-limit=0.2", "sh", "-c", "sleep 1; exec \"$0\"", SOLUTION));
#ifdef HAVE_LINUX_PROC
    assert_verdict(slept, "idleness limit", "");
#else
    assert_verdict(slept, "accepted", "");
#endif
}
END_TEST

START_TEST(only_resident_memory_is_limited) {
    assert_verdict(
        run("", ARGS(PARITY, "judge", "-n2", "--memory-limit", "32", "--", SOLUTION, "hoards")),
        "memory limit", "more than 32 MB. It never read its input");
    assert_verdict(run("", ONE_GAME("--memory-limit=32", SOLUTION, "reserves")), "accepted", "");
}
END_TEST

/* The first run can fail only where the tests are built with sanitizers. */
START_TEST(runtimes_are_told_to_keep_less_garbage) {
    assert_verdict(run("", ONE_GAME("--memory-limit=128", SOLUTION, "litters")), "accepted", "");
    setenv("JDK_JAVA_OPTIONS", "-ea", 1);
    ASSERT_HAS(
        run("", ONE_GAME("--memory-limit=100", "sh", "-c", "echo $JDK_JAVA_OPTIONS >&2")).out,
        "| -XX:+IgnoreUnrecognizedVMOptions -XX:ErgoHeapSizeLimit=100m -XX:InitialRAMPercentage=0 "
        "-Xss100m -ea\n");
    ASSERT_HAS(run("", ONE_GAME("--memory-limit=100", "sh", "-c", "echo $ASAN_OPTIONS >&2")).out,
               "| quarantine_size_mb=13");
    const Run vast =
        run("", ONE_GAME("--memory-limit=1000000", "sh", "-c", "echo $JDK_JAVA_OPTIONS >&2"));
    ASSERT_HAS(vast.out, "-Xss1024m");
}
END_TEST

START_TEST(the_stack_is_as_large_as_the_memory) {
    assert_verdict(run("", ONE_GAME(SOLUTION, "deep")), "accepted", "");
}
END_TEST

START_TEST(limits_grow_with_the_cells_past_the_contest) {
    const char *bob = "read n; [ $n = 200 ] && exec \"$0\" $1";
    assert_verdict(run("", ARGS(PARITY, "judge", "-n200", "--games=1", "--time-limit=0.05", "sh",
                                "-c", bob, SOLUTION, "spins")),
                   "time limit: n = 200,", "more than 0.2 s");
    assert_verdict(run("", ARGS(PARITY, "judge", "-n200", "--games=1", "--memory-limit=12", "sh",
                                "-c", bob, SOLUTION, "hoards")),
                   "memory limit: n = 200,", "more than 48 MB");
}
END_TEST

START_TEST(kings_have_the_same_limits) {
    static const char *const cases[][3] = {
        {"--memory-limit=32", "hoards", "memory limit"},
        {"--time-limit=0.2", "spins", "time limit"},
        {"--time-limit=0.2", "never-reads", "idleness limit"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_verdict(
            run("", ARGS(PARITY, "judge", "--game=kings", cases[i][0], SOLUTION, cases[i][1])),
            cases[i][2], "case 0 -1 2 1");
    }
}
END_TEST

static void await_group(Pty *pty) {
    while (*file_get("group") == '\0') {
        pty_read(pty, 0.01);
    }
}

/* Whether some process of the group is in none of these states. */
static bool has_state_but(const char *states) {
    const char *script =
        "ps -A -o pgid= -o state= >all || exit 2; grep \"^ *$(sed q group)  *[^$0 ]\" all";
    const int status = run("", ARGS("sh", "-c", script, states)).status;
    ck_assert(status <= 1 && strtol(file_get("group"), NULL, 10) > 1);
    return status == 0;
}

START_TEST(a_child_in_another_group_is_charged_and_ended) {
    assert_verdict(run("", ONE_GAME("--time-limit=0.3", SOLUTION, "stray")), "time limit", "");
    for (int32_t tries = 0; has_state_but("Z"); tries++) {
        ck_assert_int_lt(tries, 100);
    }
}
END_TEST

START_TEST(ctrl_z_stops_the_solution_and_is_not_charged) {
    Pty *pty = pty_start(80, 24, ARGS("env", "PS1=ready>", "bash", "--norc"));
    EXPECT(pty, "ready>");
    pty_send(pty, "'" PARITY "' judge -n2 --games=2 --time-limit=2 '" SOLUTION "' awaits-go\n");
    await_group(pty);
    pty_send(pty, "\032");
    EXPECT(pty, "Stopped");
    for (int32_t tries = 0; has_state_but("T"); tries++) {
        ck_assert_int_lt(tries, 100);
    }
    pty_send(pty, "sleep 2.5; : >go; fg\n");
    EXPECT(pty, "accepted: 2 games");
    pty_free(pty);
}
END_TEST

/* Ctrl-Z reaches every process of the judge, and kill only the first. */
START_TEST(a_stop_for_the_first_process_alone_reaches_the_solution) {
    Pty *pty = pty_start(80, 24, ARGS("env", "PS1=ready>", "bash", "--norc"));
    EXPECT(pty, "ready>");
    pty_send(pty, "'" PARITY "' judge -n2 --games=1 --time-limit=30 '" SOLUTION "' awaits-go &\n");
    await_group(pty);
    pty_send(pty, "kill -TSTP $!; wait $!\n");
    EXPECT(pty, "Stopped");
    for (int32_t tries = 0; has_state_but("T"); tries++) {
        ck_assert_int_lt(tries, 100);
    }
    pty_send(pty, ": >go; fg\n");
    EXPECT(pty, "accepted: 1 game");
    pty_free(pty);
}
END_TEST

static void assert_group_gone(void) {
    const pid_t group = (pid_t)strtol(file_get("group"), NULL, 10);
    ck_assert_int_gt(group, 1);
#ifdef HAVE_SYS_PRCTL_H
    ck_assert(kill(-group, 0) != 0 && errno == ESRCH);
#else /* The orphans go to init, and stay as zombies for as long as it likes. */
    ck_assert(!has_state_but("Z"));
#endif
}

/* Each run has one pause, since the next `fg` would wake whatever the last had left stopped. */
START_TEST(a_pause_at_any_moment_leaves_nothing_stopped) {
    for (useconds_t moment = 4000; moment < 8000; moment += 4000 / (useconds_t)sample_size(20)) {
        const pid_t judge = fork();
        ck_assert_int_ge(judge, 0);
        setpgid(judge, judge); /* in both processes, whichever comes first */
        if (judge == 0) {
            dup2(open("out", O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), STDOUT_FILENO);
            become(ARGS(PARITY, "judge", "-n2", "--games=20", SOLUTION));
        }
        usleep(moment);
        kill(-judge, SIGTSTP);
        int status = 0;
        while (waitpid(judge, &status, WUNTRACED) == judge && WIFSTOPPED(status)) {
            kill(-judge, SIGCONT);
        }
        assert_verdict((Run){status_of(status), file_get("out"), ""}, "accepted", "20 games");
    }
}
END_TEST

START_TEST(its_process_group_is_gone_afterwards) {
    assert_verdict(run("", ARGS(PARITY, "judge", "--time-limit", "0.3", "--", SOLUTION, "orphan")),
                   "idleness limit", "");
    assert_group_gone();

    /* Ctrl-C reaches every process of the judge, and kill only the first. */
    static const int endings[] = {SIGINT, SIGTERM};
    static const char *const games[] = {"--game=coloring", "--game=kings"};
    for (int32_t i = 0; i < COUNT_OF(endings) * COUNT_OF(games); i++) {
        const int ending = endings[i % COUNT_OF(endings)];
        file_put("group", "");
        Pty *pty = pty_start(80, 24,
                             ARGS(PARITY, "judge", games[i / COUNT_OF(endings)], "--time-limit",
                                  "100", "--", SOLUTION, "orphan"));
        EXPECT(pty, " 1 of ");
        await_group(pty);
        if (ending == SIGINT) {
            pty_send(pty, "\003");
        } else {
            kill(pty->pid, ending);
        }
        ck_assert_int_eq(pty_finish(pty), 128 + ending);
        assert_group_gone();
        pty_free(pty);
    }
}
END_TEST

START_TEST(a_child_that_keeps_the_output_open_does_not_outlive_the_solution) {
    const char *bob = "sleep 100 & echo 1 1 1 2 1 2 2 2 1 1 2 2";
    assert_verdict(run("2\n3 3 3 3\n", ARGS(PARITY, "judge", "--input=-", "sh", "-c", bob)),
                   "accepted", "");
}
END_TEST

TEST_GROUP(judge_limits, waiting_for_a_processor_is_not_idle,
           a_wait_that_ps_calls_uninterruptible_is_not_idle, only_resident_memory_is_limited,
           runtimes_are_told_to_keep_less_garbage, the_stack_is_as_large_as_the_memory,
           limits_grow_with_the_cells_past_the_contest, kings_have_the_same_limits,
           a_child_in_another_group_is_charged_and_ended,
           ctrl_z_stops_the_solution_and_is_not_charged,
           a_stop_for_the_first_process_alone_reaches_the_solution,
           a_pause_at_any_moment_leaves_nothing_stopped, its_process_group_is_gone_afterwards,
           a_child_that_keeps_the_output_open_does_not_outlive_the_solution)
