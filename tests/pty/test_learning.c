#include "pty/steps.h"

#include "games/list.h"
#include "levels/level.h"
#include "support/games.h"
#include "table/notation.h"
#include "table/record.h"

/* Solves the task on a copy of the game, and types each move into the real binary. */
static void solve(Pty *pty, Game *game) {
    const Side solver = game_to_move(game);
    ck_assert(game_human_to_move(game) && oracle_leader(game) == solver);
    for (int32_t made = 0; !goal_is_reached(game, made);) {
        made += game_to_move(game) == solver;
        const Move move = game_computer_move(game);
        if (!game_human_to_move(game)) {
            /* The binary makes this one itself. */
        } else if (game_control(game, game_to_move(game)) == CONTROL_STEP) {
            pty_send(pty, phrase(":%s\r", step_name(move_step(move))));
        } else {
            pty_send(pty, move.x == 0 ? phrase("%d", move.number)
                                      : phrase(":%d %d %d\r", move.number, move.y, move.x));
        }
        game_play(game, move);
    }
    ck_assert(oracle_leader(game) == solver);
    game_free(game);
}

START_TEST(every_lesson_is_played_to_its_end) {
    Strings lessons = {0};
    list_files(SOURCE_DIR "/data/lessons", RECORD_SUFFIX, &lessons);
    ck_assert_int_ge(lessons.count, 12);
    Pty *pty = START(NULL);
    click_on(pty, "Lessons", 0);
    for (int32_t i = 0; i < lessons.count; i++) {
        Game game;
        const char *error = "";
        ck_assert_msg(record_load(lessons.items[i], all_games, RECORD_WHOLE, &game, &error), "%s",
                      error);
        PRESS(pty, "\r", phrase(" %s   ", game.title.bytes));
        EXPECT(pty, "i hint");
        ck_assert_msg(strstr(pty_screen(pty), "m more") == NULL, "too long:\n%s", pty_screen(pty));
        solve(pty, &game);
        EXPECT(pty, "Solved!");
    }
    PRESS(pty, "\r", phrase("%d of %d done", lessons.count, lessons.count));
    quit(pty);
    strings_free(&lessons);
}
END_TEST

START_TEST(a_wrong_move_is_refuted_and_retried) {
    Pty *pty = START("puzzle", "catch-a-slip");
    PRESS(pty, "1", "Not that one.");
    EXPECT(pty, "Bob put 2 at row 4, column 3.");
    PRESS(pty, "\r222", "Solved!");
    quit(pty);
    pty = START("puzzle", "opposition");
    PRESS(pty, "l", "Black missed the opposition");
    PRESS(pty, "rka", "Black is winning");
    EXPECT_GONE(pty, "Not that one.");
    quit(pty);
}
END_TEST

START_TEST(the_daily_puzzle_starts_a_streak) {
    Pty *pty = START("puzzle", "daily");
    Level level = {.stages = 1};
    for (int32_t board = 0; board < level.stages; board++) {
        Game game = open_level("daily", board, &level);
        solve(pty, &game);
        pty_send(pty, "\r");
    }
    EXPECT(pty, phrase("Puzzle %.*s-1 ", (int)(strrchr(level.name.text, '-') - level.name.text),
                       level.name.text));
    PRESS(pty, ESC, "streak 1");
    EXPECT(pty, "1 solved");
    quit(pty);
}
END_TEST

START_TEST(a_hard_trap_takes_three_boards) {
    Pty *pty = START("puzzle", "trap-3-9");
    for (int32_t board = 0; board < 3; board++) {
        Level level;
        EXPECT(pty, phrase("board %d of 3", board + 1));
        Game game = open_level("trap-3-9", board, &level);
        solve(pty, &game);
        EXPECT(pty, board < 2 ? "This board is won." : "Solved!");
        ck_assert(path_exists("state/parity/progress") == (board == 2));
        pty_send(pty, "\r");
    }
    quit(pty);
}
END_TEST

START_TEST(the_menu_gives_a_puzzle_of_the_chosen_level) {
    Pty *pty = START(NULL);
    choose(pty, "Puzzles");
    select_entry(pty, "Level");
    press(pty, RIGHT);
    choose(pty, "Trap Bob");
    EXPECT(pty, "Puzzle trap-2-");
    quit(pty);
}
END_TEST

START_TEST(the_menu_tells_a_clean_win_from_a_hinted_one) {
    static const char *const credits[][2] = {{"rung 1", "✓"}, {"hinted rung 1", "with hints"}};
    for (int32_t i = 0; i < COUNT_OF(credits); i++) {
        file_put("state/parity/progress", phrase("parity progress 2\n%s\n", credits[i][0]));
        Pty *pty = START(NULL);
        choose(pty, "Ladder");
        EXPECT(pty, credits[i][1]);
        ck_assert_ptr_null(strstr(pty_screen(pty), credits[1 - i][1]));
        quit(pty);
    }
}
END_TEST

TEST_GROUP(learning, the_menu_gives_a_puzzle_of_the_chosen_level,
           the_menu_tells_a_clean_win_from_a_hinted_one, every_lesson_is_played_to_its_end,
           a_wrong_move_is_refuted_and_retried, the_daily_puzzle_starts_a_streak,
           a_hard_trap_takes_three_boards)
