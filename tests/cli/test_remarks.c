/* What a command says beside its answer, where the answer alone would mislead. */
#include "support/testing.h"

#include "base/clock.h"
#include "games/list.h"
#include "games/maze/maze.h"
#include "levels/sources/daily.h"
#include "levels/sources/frozen.h"
#include "model/words.h"
#include "support/games.h"
#include "support/sandbox.h"

#include <stdlib.h>

static const char *printed(const char *command, const char *operand) {
    const Run result = run("", ARGS(PARITY, command, "--print", operand));
    ck_assert_msg(result.status == 0 && *result.out != '\0', "%s", result.err);
    return result.out;
}

START_TEST(a_daily_result_starts_with_a_command_for_the_same_puzzle) {
    Store store = {.games = all_games};
    Progress progress = {.store = &store};
    int32_t first = 0;
    ck_assert(day_parse("2026-12-24", &first));
    for (int32_t day = first; day < first + 4; day++) {
        const char *name = graded_name(daily_puzzle(all_games, day));
        ck_assert_str_eq(daily_share(&progress, day), "");
        progress_add(&progress, ACHIEVED_PUZZLE, name, STAR_WON);
        const char *result = daily_share(&progress, day);
        const char *command = phrase("%.*s --print", (int)strcspn(result, "\n"), result);
        setenv("PATH", BUILD_DIR, 1);
        ck_assert_str_eq(run("", ARGS("/bin/sh", "-c", command)).out, printed("puzzle", name));
        ck_assert_str_eq(printed("daily", day_name(day)),
                         printed("puzzle", phrase("daily-%s", day_name(day))));
        ck_assert(strstr(result, phrase("parity daily %s\n", day_name(day))));
    }
    progress_free(&progress);
    ASSERT_HAS(run("", ARGS(PARITY, "daily")).out, "\nDaily puzzle");
    const Run wrong = run("", ARGS(PARITY, "daily", "2026-02-30"));
    ASSERT_HAS(wrong.err, "'2026-02-30' is no date");
    ck_assert_int_eq(wrong.status, 2);
}
END_TEST

START_TEST(a_game_called_before_the_kings_meet_says_why) {
    static const char *const cases[][3] = {
        {"0 0 1000000000 0", "Black wins.", "even gap of 999,999,9"},
        {"0 0 1000000000 5", "White wins.", " off"},
        {"0 0 62 0", "Black wins.", "even gap of "},
        {"0 0 60 0", "Black wins.", NULL},
        {"0 0 60 30", "White wins.", NULL},
        {"0 0 61 30", "White wins.", " off"},
        {"0 0 -1000000000 0", "White wins.", NULL}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const char *game = run(cases[i][0], ARGS(PARITY, "replay", "--print")).out;
        ASSERT_HAS(game, cases[i][1]);
        const char *reason = strstr(strstr(game, cases[i][1]), "need not meet");
        ck_assert((reason != NULL) == (cases[i][2] != NULL));
        ck_assert_msg(reason == NULL || strstr(reason, cases[i][2]) != NULL, "%s", reason);
    }
}
END_TEST

static void check_printed_level(const char *name) {
    Game game = open_level(name);
    const bool is_maze = game.setup.type == &maze_type;
    const bool second_to_move = game_to_move(&game) == SIDE_SECOND;
    const char *omitted = game_say(&game, TOPIC_FILE_OMITS);
    ck_assert_msg((*omitted != '\0') == (second_to_move && !is_maze), "%s", name);
    if (*omitted != '\0') {
        ASSERT_HAS(omitted, words_side(game.setup.type, SIDE_SECOND));
        ASSERT_HAS(run("", ARGS(PARITY, "puzzle", "--print", name)).err, omitted);
    }
    game_free(&game);
}

START_TEST(a_printed_level_says_when_the_other_side_is_to_move) {
    Strings paths = {0};
    list_levels(&paths);
    for (int32_t i = 0; i < paths.count; i++) {
        check_printed_level(store_name(paths.items[i]));
    }
    strings_free(&paths);
    check_printed_level("repair-1-1");
    check_printed_level("hold-1-1");
    ASSERT_HAS(run("", ARGS(PARITY, "puzzle", "--print", "sidestep")).err, " 1 banned");
    ck_assert_str_eq(run("", ARGS(PARITY, "puzzle", "--print", "mousetrap")).err, "");
}
END_TEST

START_TEST(a_fen_is_never_answered_as_if_it_were_chess) {
    static const char fen[] = "8/8/4p3/4P3/4k3/2K5/8/8 b";
    const Run given = run("", ARGS(PARITY, "analyze", "--fen", fen));
    ck_assert(given.status == 0 && strstr(given.out, "chess") == NULL);
    ck_assert_str_eq(given.out, "first capture: black\nmoves: 1\ngood moves: d5 e3 e5 f3 f4 f5\n");
    ck_assert_str_eq(given.err, "");
    ASSERT_HAS(run("", ARGS(PARITY, "analyze", "--help")).out, "no chess verdict");
    ASSERT_HAS(run("", ARGS(PARITY, "maze", "--help")).out, "no chess verdict");
    const char *played =
        run("analysis\nhint\nhelp\n", ARGS(PARITY, "maze", "--as", "black", "--fen", fen)).out;
    ASSERT_HAS(played, "The first king to take a pawn wins.");
    ASSERT_HAS(played, "Black takes a pawn first, in 1 move.");
    ck_assert_ptr_null(strstr(played, "flag"));
    ck_assert_str_eq(run("W.B\n..*\n", ARGS(PARITY, "analyze", "--game=maze")).err, "");
}
END_TEST

START_TEST(an_explained_verdict_warns_once_where_the_cone_rule_differs) {
    static const char cases[] = "0 0 3 0\n0 0 4 0\n0 0 2 1\n0 0 -3 0\n";
    const Run explained = run(cases, ARGS(PARITY, "verdict", "--explain"));
    ck_assert_str_eq(explained.err,
                     "parity: the published cone rule gives the other answer in 2 of 4 "
                     "cases, and is wrong; see 'parity replay cone-refuted'\n");
    ck_assert(explained.status == 0 && strstr(explained.out, "cone") == NULL);
    ck_assert_str_eq(run(cases, ARGS(PARITY, "verdict")).err, "");
    ck_assert_str_eq(run("0 0 4 0\n0 0 -3 0\n", ARGS(PARITY, "verdict", "--explain")).err, "");
}
END_TEST

TEST_GROUP(remarks, a_daily_result_starts_with_a_command_for_the_same_puzzle,
           a_game_called_before_the_kings_meet_says_why,
           a_printed_level_says_when_the_other_side_is_to_move,
           a_fen_is_never_answered_as_if_it_were_chess,
           an_explained_verdict_warns_once_where_the_cone_rule_differs)
