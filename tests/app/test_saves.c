/* What is on the disk at each moment, and what comes back from it. */
#include "app/driver.h"

#include "base/whole_file.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static long dead_process(void) {
    const pid_t pid = fork();
    if (pid == 0) {
        _exit(0);
    }
    ck_assert_int_eq(waitpid(pid, NULL, 0), pid);
    return pid;
}

START_TEST(temporaries_of_killed_processes_are_swept_and_no_other_file) {
    static const char *const places[] = {STATE, STATE "levels/", STATE "unfinished/", ""};
    const long dead = dead_process();
    const Text content = {0};
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        file_put(phrase("%s.parity-%ld.tmp", places[i], dead), "");
        file_put(phrase("%s.parity-%ld.tmp", places[i], (long)getppid()), "");
        file_put(phrase("%s.parity-%ld.txt", places[i], dead), "");
    }
    stop(start_menu());
    ck_assert(write_file("export", &content, FILE_KEEP_EXISTING));
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        ck_assert(!path_exists(phrase("%s.parity-%ld.tmp", places[i], dead)));
        ck_assert(path_exists(phrase("%s.parity-%ld.tmp", places[i], (long)getppid())));
        ck_assert(path_exists(phrase("%s.parity-%ld.txt", places[i], dead)));
    }
    const char *own = phrase(".parity-%ld.tmp", (long)getpid());
    ck_assert(!path_exists(own));
    file_put("published", "whole");
    ck_assert(link("published", own) == 0 && write_file("export", &content, FILE_REPLACE));
    ck_assert_str_eq(file_get("published"), "whole");
}
END_TEST

#define STUDY "lasker-reichhelm"
#define ATTEMPT(name) STATE "levels/" name ".parity"

/* The plies that stand when the level is opened now. */
static int32_t plies_on_opening(const char *name) {
    Driver *driver = start_level(name);
    const int32_t plies = driver->game->ply;
    stop(driver);
    return plies;
}

static void play_and_leave(const char *name, int32_t moves) {
    Driver *driver = start_level(name);
    play_best(driver, moves);
    stop(driver);
}

START_TEST(a_level_resumes_with_its_moves_and_its_redo) {
    stop(start_level(STUDY));
    ck_assert(!path_exists("state"));
    Driver *driver = start_level(STUDY);
    play_best(driver, 3);
    act(driver, ACTION_UNDO);
    stop(driver);
    driver = start_level(STUDY);
    ck_assert(driver->game->ply == 4 && driver->play->round->attempt.undos > 0);
    ck_assert(driver->app.notice.length == 0);
    act(driver, ACTION_REDO);
    ck_assert_int_eq(driver->game->ply, 6);
    solve(driver);
    ck_assert(only_record("levels").text[0] == '\0' && !path_exists(STATE "library"));
    act(driver, ACTION_UNDO);
    stop(driver);
    ck_assert_int_eq(plies_on_opening(STUDY), 0);
}
END_TEST

START_TEST(two_copies_keep_both_attempts_and_the_furthest_resumes) {
    for (int32_t hint_first = 0; hint_first < 2; hint_first++) {
        sandbox_enter();
        Driver *mover = start_level(STUDY);
        Driver *asker = start_level(STUDY);
        play_best(mover, hint_first ? 0 : 3);
        act(asker, ACTION_HINT);
        play_best(mover, hint_first ? 3 : 0);
        Driver *third = start_level(STUDY);
        ck_assert(notices(third, "Another parity") && third->game->ply == 0);
        play_best(third, 1);
        stop(mover);
        stop(asker);
        stop(third);
        for (int32_t left = 2; left >= 0; left--) {
            const int32_t plies = (const int32_t[]){0, 2, 6}[left];
            Driver *driver = start_level(STUDY);
            ck_assert(driver->game->ply == plies &&
                      driver->play->round->attempt.hinted == (plies == 0));
            solve(driver);
            stop(driver);
        }
    }
}
END_TEST

START_TEST(an_attempt_that_cannot_be_read_is_reported_and_kept) {
    static const char *const files[][2] = {
        {"parity record 1\ngame maze\nfen 8/k7/3p4/p2P1p2/P2P1P2/8/8/K7\nwhit b1\n", ".parity:4: "},
        {"parity record 99\nmedal gold\n", ".parity:1: "},
        {"", ".parity:1: "}};
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        sandbox_enter();
        file_put(ATTEMPT(STUDY), files[i][0]);
        play_and_leave(STUDY, 2);
        Driver *driver = start_level(STUDY);
        ck_assert(says(driver, files[i][1]) && driver->game->ply == 4);
        solve(driver);
        stop(driver);
        ck_assert_str_eq(file_get(only_record("levels").text), files[i][0]);
    }
}
END_TEST

START_TEST(an_attempt_cut_anywhere_keeps_its_whole_good_moves) {
    Driver *driver = start_level("mousetrap");
    play_best(driver, 1);
    blunder(driver);
    const int32_t good_plies = driver->play->round->attempt.shown_mistake_ply - 1;
    stop(driver);
    const char *whole = file_get(ATTEMPT("mousetrap"));
    int32_t moves = 0;
    for (const char *end = strstr(whole, "\nban ") + 1; *end != '\0'; end++) {
        file_write(ATTEMPT("mousetrap"), whole, (size_t)(end - whole));
        driver = start_level("mousetrap");
        ck_assert_int_eq(driver->game->ply, lesser(moves, good_plies));
        ck_assert((notices(driver, "cut short")) == (end[-1] != '\n'));
        stop(driver);
        moves += *end == '\n';
    }
}
END_TEST

static void put_slip(const char *cell, const char *rest) {
    file_put("data/lessons/1-slip.parity",
             phrase("parity record 1\ngame coloring\nsize 4\nrow 1212\nrow 2121\nrow 1..2\n"
                    "row 2%s..\nplayer alice human\nplayer bob perfect\n%s",
                    cell, rest));
}

START_TEST(a_changed_level_starts_afresh_and_its_attempt_becomes_a_game) {
    static const struct {
        const char *cell, *rest;
        bool changed;
    } versions[] = {{"1", "note Reworded.\nban 1\nput 3 4 4\n", false},
                    {"3", "ban 1\nput 3 4 4\n", true},
                    {"1", "ban 2\nput 3 4 4\n", true},
                    {"1", "ban 1\nput 3 4 3\n", true},
                    {"1", "ban 1\nput 3 3 3\n", true}};
    for (int32_t i = 0; i < COUNT_OF(versions); i++) {
        sandbox_enter();
        setenv("PARITY_DATA_DIR", "data", 1);
        put_slip("1", "ban 1\nput 3 4 4\n");
        play_and_leave("slip", 1);
        put_slip(versions[i].cell, versions[i].rest);
        Driver *driver = start_level("slip");
        ck_assert_int_eq(driver->game->ply, versions[i].changed ? 2 : 4);
        ck_assert((notices(driver, "has changed")) == versions[i].changed);
        ck_assert(versions[i].changed || says(driver, "Reworded."));
        ASSERT_HAS(file_get(only_record(versions[i].changed ? "unfinished" : "levels").text),
                   "put 3 4 4\nban 2\n");
        stop(driver);
    }
}
END_TEST

/* This file stands for what players have stored. It must never be edited to make this pass. */
START_TEST(an_attempt_that_a_release_saved_resumes) {
    file_put(ATTEMPT(STUDY), file_get(SOURCE_DIR "/tests/samples/attempt-2.parity"));
    Driver *driver = start_level(STUDY);
    ck_assert(driver->game->ply == 2 && driver->game->count == 2 &&
              driver->play->round->attempt.hinted);
    play_best(driver, 1);
    stop(driver);
    ck_assert_int_eq(plies_on_opening(STUDY), 4);
}
END_TEST

START_TEST(each_board_of_a_level_resumes_in_one_file) {
    for (int32_t board = 0; board < 3; board++) {
        Driver *driver = start_level("trap-3-2");
        ck_assert(driver->play->round->attempt.stage == board && driver->game->ply == 0);
        solve(driver);
        stop(driver);
        ck_assert(path_exists(STATE "progress") == (board == 2));
        if (board < 2) {
            driver = start_level("trap-3-2");
            ck_assert(round_state(driver->play->round) == ROUND_SOLVED);
            act(driver, ACTION_CONFIRM);
            stop(driver);
        }
        ck_assert_str_eq(only_record("levels").text, board < 2 ? ATTEMPT("trap-3-2") : "");
    }
}
END_TEST

START_TEST(a_level_is_not_taken_for_one_whose_name_goes_on) {
    play_and_leave("maze-1-12", 1);
    ck_assert_int_eq(plies_on_opening("maze-1-1"), 0);
    ck_assert_int_eq(plies_on_opening("maze-1-12"), 2);
}
END_TEST

START_TEST(a_level_that_cannot_be_saved_says_so_and_tries_again) {
    file_put("state", "a file, so nobody can make a directory in it");
    Driver *driver = start_level(STUDY);
    play_best(driver, 1);
    ck_assert(says(driver, store_alarm(&driver->app.profile.store)));
    act(driver, ACTION_LEAVE);
    ck_assert_str_ne(store_losses(&driver->app.profile.store), "");
    stop(driver);

    driver = start_level(STUDY);
    play_best(driver, 1);
    unlink("state");
    act(driver, ACTION_LEAVE);
    ck_assert_str_eq(store_losses(&driver->app.profile.store), "");
    stop(driver);
    ck_assert_int_eq(plies_on_opening(STUDY), 2);
}
END_TEST

static void put_game(const char *name, int32_t size, time_t modified) {
    const char *path = phrase(STATE "unfinished/%s.parity", name);
    const struct timeval times[2] = {{.tv_sec = modified}, {.tv_sec = modified}};
    file_put(path, phrase("parity record 1\ngame coloring\nsize %d\nban 1\nput 2 1", size));
    ck_assert_int_eq(utimes(path, times), 0);
}

START_TEST(continue_takes_the_game_last_played_that_is_free) {
    static const int32_t ages[] = {3, 1, 5, 2, 4};
    Driver *copies[COUNT_OF(ages)];
    for (int32_t i = 0; i < COUNT_OF(ages); i++) {
        put_game(phrase("%d", i), 10 + ages[i], 1000 - ages[i]);
    }
    for (int32_t i = 0; i < COUNT_OF(ages); i++) {
        copies[i] = start_menu();
        ck_assert(copies[i]->app.notice.length == 0);
        choose(copies[i], "Continue");
        ck_assert_int_eq(copies[i]->game->geometry.rows, 11 + i);
        ck_assert(notices(copies[i], "cut short") && copies[i]->game->ply == 1);
    }
    for (int32_t i = 0; i < COUNT_OF(ages); i++) {
        stop(copies[i]);
    }
}
END_TEST

START_TEST(a_save_that_is_no_file_is_reported_with_its_cause) {
    ck_assert(make_directories(ATTEMPT(STUDY)));
    ck_assert_int_eq(symlink("nowhere", ATTEMPT("cone")), 0);
    ck_assert_int_eq(mkfifo(ATTEMPT("cone~5"), 0600), 0);
    Driver *driver = start_level(STUDY);
    ck_assert(says(driver, STUDY ".parity: cannot open it: Is a directory"));
    stop(driver);
    driver = start_level("cone");
    ck_assert(says(driver, "cone.parity: cannot open it"));
    play_best(driver, 1);
    ck_assert_str_eq(store_alarm(&driver->app.profile.store), "");
    stop(driver);
}
END_TEST

START_TEST(progress_that_could_not_be_saved_is_tried_again_at_the_end) {
    file_put("state", "");
    Driver *driver = start_level("catch-a-slip");
    solve(driver);
    ASSERT_HAS(store_losses(&driver->app.profile.store), "progress was not saved");
    unlink("state");
    stop(driver);
    ASSERT_HAS(file_get(STATE "progress"), "lesson catch-a-slip\n");

    const Path home = path_of("%s", getenv("HOME"));
    unsetenv("XDG_STATE_HOME");
    unsetenv("HOME");
    driver = start_level("catch-a-slip");
    play_best(driver, 1);
    ck_assert(says(driver, "HOME is not set"));
    stop(driver);
    setenv("XDG_STATE_HOME", "relative", 1);
    setenv("HOME", home.text, 1);
    play_and_leave("catch-a-slip", 1);
    ck_assert(path_exists(".local/" ATTEMPT("catch-a-slip")));
}
END_TEST

START_TEST(a_file_is_named_without_the_number_that_orders_it) {
    static const char *const cases[][2] = {{"games/03-odd-gap.parity", "odd-gap"},
                                           {"games/odd-gap.parity", "odd-gap"},
                                           {"games/4x4-trap.parity", "4x4-trap"},
                                           {"games/-1.parity", "-1"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_str_eq(store_name(cases[i][0]), cases[i][1]);
    }
}
END_TEST

START_TEST(playing_on_lengthens_a_finished_game_and_a_new_line_starts_another) {
    Driver *driver = start_record("game kings\nstart 0 0 2 1\nplayer black perfect");
    solve(driver);
    keys(driver, ",.");
    ck_assert(records_on(driver, SHELF_LIBRARY) == 1 && records_on(driver, SHELF_UNFINISHED) == 0);
    act(driver, ACTION_CONFIRM);
    play_best(driver, 1);
    ck_assert(records_on(driver, SHELF_LIBRARY) == 0 && records_on(driver, SHELF_UNFINISHED) == 1);
    type_line(driver, "first");
    solve(driver);
    type_line(driver, "first");
    play_best(driver, 1);
    ck_assert(records_on(driver, SHELF_LIBRARY) == 1 && records_on(driver, SHELF_UNFINISHED) == 1);
    stop(driver);
}
END_TEST

TEST_GROUP(saves, a_file_is_named_without_the_number_that_orders_it,
           temporaries_of_killed_processes_are_swept_and_no_other_file,
           a_level_resumes_with_its_moves_and_its_redo,
           two_copies_keep_both_attempts_and_the_furthest_resumes,
           an_attempt_that_cannot_be_read_is_reported_and_kept,
           an_attempt_cut_anywhere_keeps_its_whole_good_moves,
           a_changed_level_starts_afresh_and_its_attempt_becomes_a_game,
           an_attempt_that_a_release_saved_resumes, each_board_of_a_level_resumes_in_one_file,
           a_level_is_not_taken_for_one_whose_name_goes_on,
           a_level_that_cannot_be_saved_says_so_and_tries_again,
           continue_takes_the_game_last_played_that_is_free,
           a_save_that_is_no_file_is_reported_with_its_cause,
           progress_that_could_not_be_saved_is_tried_again_at_the_end,
           playing_on_lengthens_a_finished_game_and_a_new_line_starts_another)
