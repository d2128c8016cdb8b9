/* What line mode says, and how often. */
#include "support/testing.h"

#include "games/list.h"
#include "levels/kinds/rush.h"
#include "support/games.h"
#include "support/sandbox.h"

#include <stdlib.h>

#define SMALL_GAME ARGS(PARITY, "color", "-n3", "--bob=greedy")

static int32_t times(const char *text, const char *part) {
    int32_t count = 0;
    for (const char *at = text; (at = strstr(at, part)) != NULL; at++) {
        count++;
    }
    return count;
}

START_TEST(a_thing_is_said_once_unless_it_answers_or_is_asked_for) {
    const char *out = run("9\n9\n", SMALL_GAME).out;
    ck_assert(times(out, "3-Coloring: ") == 1 && times(out, "Turn 1 of 9") == 1);
    ck_assert(times(out, "Greedy Bob takes") == 1 && times(out, "\nType ") == 1);
    ck_assert_int_eq(times(out, "'9' is out of range"), 2);
    out = run("more\n", SMALL_GAME).out;
    ck_assert(times(out, "Turn 1 of 9") == 2 && times(out, "Greedy Bob takes") == 2);
    ck_assert_int_eq(times(out, "\nType "), 2);
    out = run("1\n:2\nanalysis\nleft\nquit\n3\n", SMALL_GAME).out;
    ck_assert(times(out, "Alice banned") == 2 && times(out, "  1: ") == 3);
    ck_assert(times(out, "does nothing here") == 1 && times(out, "last move") == 0);
    out = run("\n99\n", ARGS(PARITY)).out;
    ck_assert(times(out, "Type a number") == 2 && times(out, "'99' is out of range") == 1);
}
END_TEST

START_TEST(a_word_in_capitals_is_no_step_of_a_king) {
    ASSERT_HAS(
        run("ANALYSIS\n", ARGS(PARITY, "kings", "--as=white", "--white=0,0", "--black=5,0")).out,
        "White is winning");
}
END_TEST

START_TEST(the_list_of_commands_starts_with_the_way_to_move) {
    static const char *const cases[][3] = {
        {"color", "--as=alice",
         "1, 2 or 3, forward, hint, undo, coach, analysis, resign, back, look, help or quit."},
        {"color", "--as=bob", "color row column, hint, "},
        {"puzzle", "bob-2", "1, 2 or 3, try and a color, hint, "},
        {"kings", "--as=white", "x y, or a direction such as up-right, hint, "},
        {"maze", "--fen=8/k7/3p4/p2P1p2/P2P1P2/8/8/K7", "a square such as b1, pencil, hint, "},
        {"replay", "study-1901", "play, take, undo, redo, why, "},
        {"kings", "--as=none", "ok (another game), retry, review, forward, "}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        ASSERT_HAS(run("", ARGS(PARITY, cases[i][0], cases[i][1])).out,
                   phrase("\nType %s", cases[i][2]));
    }
}
END_TEST

START_TEST(a_long_list_is_cut_and_a_prompt_is_asked) {
    for (int32_t count = 40; count <= 41; count++) {
        const char *cases = "";
        for (int32_t i = 0; i < count; i++) {
            cases = phrase("%s0 0 %d 0\n", cases, 2 + i);
        }
        file_put("cases", cases);
        const char *out = run(phrase("%d\n", count), ARGS(PARITY, "replay", "cases")).out;
        ck_assert(times(out, "\n40. Case 40: (0,0) (41,0): White") == 1 &&
                  times(out, "\n41. ") == 0);
        ck_assert_int_eq(times(out, "up to 41"), count - 40);
        ASSERT_HAS(out, phrase("\nCase %d: ", count));
        ck_assert_int_eq(times(out, "stepped"), 0);
    }
    const char *out = run_entry("Play 3-Coloring", "set up\n2\n\n2\n7\n1\n").out;
    ck_assert(times(out, "Size, 2 to 1000:\n") == 2 && times(out, "Turn 1 of 49") == 1);
    ASSERT_HAS(out, "\n1. Start\n2. Size: ");
}
END_TEST

START_TEST(help_is_in_words_and_about_this_game) {
    const char *out = run("help\n", ARGS(PARITY, "maze", "--seed=1")).out;
    ASSERT_HAS(out, "\nMaze:\nThe kings take");
    ck_assert(times(out, "\n3-Coloring:\n") == 0 && times(out, "\nMaze:\n") == 1);
    const char *of_menu = run("help\n", ARGS(PARITY)).out;
    ck_assert(times(of_menu, "\n3-Coloring:\n") == 1 && times(of_menu, "\nRace:\n") == 1);
    ASSERT_HAS(out, "\n  first last: ");
    ASSERT_HAS(out, "\n  go 12: ");
    ASSERT_HAS(out, "\n  Triangulation: ");
    ck_assert(times(out, "zoom") + times(out, "ragged") + times(out, "On the board") +
                  times(out, "#T") ==
              0);
}
END_TEST

START_TEST(symbols_are_ascii_on_request_or_outside_utf_8) {
    ASSERT_HAS(run_entry("Play 3-Coloring", "").out, "☆☆☆");
    ASSERT_HAS(run("1\n", ARGS(PARITY, "--ascii")).out, ": ...\n");
    setenv("LC_ALL", "C", 1);
    ASSERT_HAS(run_entry("Play 3-Coloring", "").out, ": ...\n");
}
END_TEST

START_TEST(a_rush_has_no_clock_and_keeps_its_score_apart) {
    Game game = open_level(graded_name(rush_puzzle(&(Rush){.seed = 3}, all_games)));
    const char *moves = "";
    for (; !game_over(&game); game_play(&game, game_computer_move(&game))) {
        if (game_human_to_move(&game)) {
            moves = phrase("%s%d\n", moves, game_computer_move(&game).number);
        }
    }
    game_free(&game);
    ck_assert_int_eq(times(run(moves, ARGS(PARITY, "rush", "--seed=3")).out, "\nRush: "), 1);
    ASSERT_HAS(file_get("state/parity/progress"), " 3 untimed\n");
    ASSERT_HAS(run(phrase("%sok\n", moves), ARGS(PARITY, "rush", "--seed=3")).out,
               "\nRush: 1 solved");
}
END_TEST

START_TEST(a_game_from_the_command_line_becomes_the_menus_setup) {
    const char *out = run("1\nback\n2\nset up\n", ARGS(PARITY, "color", "-n7", "--bob=wary")).out;
    ASSERT_HAS(out, "Size: 7×7\n3. You play: Alice\n4. Computer's Bob: Wary");
    sandbox_enter();
    ASSERT_HAS(run("back\n2\n", ARGS(PARITY, "kings", "--as=white")).out, "Position: To suit");
    ASSERT_HAS(
        run("back\n2\n", ARGS(PARITY, "kings", "--as=white", "--white=1,2", "--black=3,4")).out,
        "Place the kings: (1,2) (3,4)");
    ASSERT_HAS(run("", ARGS(PARITY, "maze", "--as=none", "--seed=1")).out, "ok (new board)");
    file_put("map", "W.*#B.\n...#..\n");
    ASSERT_HAS(run("", ARGS(PARITY, "maze", "--as=none", "map")).out, "ok (rematch)");
    ASSERT_HAS(run("", ARGS(PARITY, "puzzle")).out, "\nTraining and puzzles. ");
}
END_TEST

START_TEST(the_board_and_the_commands_come_only_when_a_line_is_awaited) {
    const char *out = run("1\n", SMALL_GAME).out;
    ck_assert(times(out, "  1: ") == 2 && times(out, "\nType ") == 1);
    out = run("", ARGS(PARITY, "color", "-n2", "--as=none")).out;
    ck_assert(times(out, "  1: ") == 2 && times(out, "\nType ") == 1);
}
END_TEST

START_TEST(an_entry_is_chosen_by_its_name) {
    static const char *const cases[][2] = {
        {"campaign\n", "\nCampaign. "},
        {"  WORKSHOP \n", "\nWorkshop. "},
        {"puzzles\ndaily\n", "\nDaily puzzle, "},
        {"play 3-coloring as alice\nstart\n", "Counting Bob"},
        {"watch\nan odd gap broken\n", "White at "},
        {"settings\ncoach\n", "Coach: Off"}, /* which is also the word of an action */
        {"training\ngrade\nmaze puzzle\n", "maze-g2-"},
        {"training\ntraining\n", "Several entries fit 'training'"},
        {"play chase\nplay mazes\nback\nback\nlibrary\n", "\nProgress and library. "},
        {"paign\n", "No entry here is called 'paign'"},
        {"99\n", "'99' is out of range"},
        {"campaign\nnext\n", "Rules and conflicts: You are"},
        {"play\n", "Several entries fit 'play'"},
        {"settings\nplay\n", "No entry here is called 'play'"},
        {"5\nRush: best 0\n", "\nRush. "},
        {"last\nok\n", "\nSettings. "},
        {"j\nok\n", "\nTwo Kings. "},
        {"down\nok\n", "\nTwo Kings. "}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        sandbox_enter();
        ASSERT_HAS(run(cases[i][0], ARGS(PARITY)).out, cases[i][1]);
    }
    file_put("pack/a", "parity record 1\ngame maze\ntitle Quit\nrow W*#B\n");
    file_put("pack/b", "parity record 1\ngame maze\ntitle 2 Ёлки\nrow W*.#B\n");
    ck_assert_ptr_null(strstr(run("quit\n", ARGS(PARITY, "puzzle", "pack")).out, "You are"));
    ASSERT_HAS(run("2 ёлки\n", ARGS(PARITY, "puzzle", "pack")).out, "2 Ёлки: You are");
}
END_TEST

START_TEST(no_numbers_delete_or_reset_anything) {
    static const char progress[] = "parity progress 2\nlesson cone\n";
    file_put("state/parity/progress", progress);
    file_put("state/parity/library/a.parity", "parity record 1\ngame coloring\nsize 2\n");
    for (int32_t answer = 1; answer <= 3; answer++) {
        const char *said = run(phrase("7\n2\n%d\n1\n1\n4\n%d\n", answer, answer), ARGS(PARITY)).out;
        ASSERT_HAS(said, "half-done levels?\nReset it all? (y/n):");
        ASSERT_HAS(said, "Delete it for good? (y/n):");
    }
    ck_assert_str_eq(file_get("state/parity/progress"), progress);
    ck_assert(path_exists("state/parity/library/a.parity"));
    run("progress\nreset\nyes\nlibrary\n1\ndelete\ny\n", ARGS(PARITY));
    ck_assert(path_exists("state/parity/progress.old-1") &&
              !path_exists("state/parity/library/a.parity"));
}
END_TEST

START_TEST(words_that_need_a_display_are_unknown) {
    ASSERT_HAS(run("zoom-in\n", ARGS(PARITY, "puzzle", "ruins")).out, "Unknown command 'zoom-in'");
    ASSERT_HAS(run("faster\n", ARGS(PARITY, "replay", "odd-gap")).out, "Unknown command 'faster'");
}
END_TEST

START_TEST(a_list_says_that_it_goes_on_only_if_it_does) {
    for (int32_t count = 1; count <= 41; count++) {
        file_put(phrase("pack/%d", count), "W*.#B\n");
        if (count >= 40) {
            const char *said = run("", ARGS(PARITY, "puzzle", "pack")).out;
            ASSERT_HAS(said, "\n40. ");
            ck_assert((strstr(said, "And so on, up to 41.") != NULL) == (count == 41));
            ck_assert_ptr_null(strstr(said, "up to 40"));
        }
    }
}
END_TEST

TEST_GROUP(line_mode, a_thing_is_said_once_unless_it_answers_or_is_asked_for,
           a_word_in_capitals_is_no_step_of_a_king,
           the_list_of_commands_starts_with_the_way_to_move,
           a_long_list_is_cut_and_a_prompt_is_asked, help_is_in_words_and_about_this_game,
           symbols_are_ascii_on_request_or_outside_utf_8,
           a_rush_has_no_clock_and_keeps_its_score_apart,
           a_game_from_the_command_line_becomes_the_menus_setup,
           the_board_and_the_commands_come_only_when_a_line_is_awaited,
           an_entry_is_chosen_by_its_name, no_numbers_delete_or_reset_anything,
           words_that_need_a_display_are_unknown, a_list_says_that_it_goes_on_only_if_it_does)
