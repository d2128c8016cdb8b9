/* Explanations and hints as the real program prints them. */
#include "support/testing.h"

#include "model/notation.h"
#include "model/place.h"
#include "model/record.h"
#include "support/games.h"
#include "support/sandbox.h"

#include <stdlib.h>

/* `line` is what follows "line: ". Its moves are read as a player's are. */
static void check_printed_line(const char *name, char *line) {
    Game game = open_level(name);
    char *winner = strstr(line, " -> ");
    char *rest = NULL;
    *winner = '\0';
    for (const char *typed = strtok_r(line, ";", &rest); typed != NULL;
         typed = strtok_r(NULL, ";", &rest)) {
        Phrase words = place_unpunctuated(typed);
        Reader reader;
        Move move;
        reader_from_memory(&reader, "", words, strlen(words));
        ck_assert_msg(read_move(&reader, &game, &move), "%s: %s", name, typed);
        reader_close(&reader, NULL);
        game_play(&game, move);
    }
    ck_assert_str_eq(
        winner + strlen(" -> "),
        record_result_name(game.setup.type, game_over(&game) ? game.result : oracle_result(&game)));
    game_free(&game);
}

START_TEST(each_printed_line_can_be_typed_and_has_its_winner) {
    static const char *const names[] = {"chase-g7-5", "maze-g6-5", "race-g6-2",  "two-hares",
                                        "two-pawns",  "maze-1-3",  "side-pocket"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        const Run result = run("", ARGS(PARITY, "puzzle", "--explain", names[i]));
        char *out = copy_string(result.out);
        char *rest = NULL;
        int32_t lines = 0;
        ck_assert_int_eq(result.status, 0);
        for (char *line = strtok_r(out, "\n", &rest); line != NULL;
             line = strtok_r(NULL, "\n", &rest)) {
            if (strncmp(line, "line: ", strlen("line: ")) == 0) {
                check_printed_line(names[i], line + strlen("line: "));
                lines++;
            }
        }
        ck_assert_int_ge(lines, 3);
        free(out);
    }
}
END_TEST

START_TEST(a_name_a_file_and_a_code_are_explained_alike) {
    const char *by_name = run("", ARGS(PARITY, "puzzle", "--explain", "maze-g6-5")).out;
    char *code = copy_string(run("", ARGS(PARITY, "puzzle", "--code", "maze-g6-5")).out);
    code[strcspn(code, "\n")] = '\0';
    file_put("map", run("", ARGS(PARITY, "puzzle", "--print", "maze-g6-5")).out);
    ASSERT_HAS(by_name, "\nline: 7,2; 5,2 -> black\n");
    ASSERT_HAS(by_name, "\nline: 5,1; 5,4; 5,2 -> white\n");
    ck_assert_str_eq(run("", ARGS(PARITY, "puzzle", "--explain", "map")).out, by_name);
    ck_assert_str_eq(run("", ARGS(PARITY, "puzzle", "--explain", code)).out, by_name);
    ck_assert(!path_exists("state/parity/progress"));
    free(code);
}
END_TEST

START_TEST(what_has_no_explanation_is_an_error) {
    const Run other_game = run("", ARGS(PARITY, "puzzle", "--explain", "bob-1"));
    ck_assert(other_game.status == 2 && *other_game.out == '\0');
    ASSERT_HAS(other_game.err, "bob-1: only a Chase board");
    ASSERT_HAS(run("", ARGS(PARITY, "puzzle", "--explain")).err, "--explain needs the name");
    ASSERT_HAS(run("", ARGS(PARITY, "puzzle", "--explain", "--code", "x")).err,
               "do not go together");
}
END_TEST

START_TEST(line_mode_tells_every_move_of_a_failed_puzzle_and_then_why) {
    const char *said = run("3\n1\n2\n1\nwhy\nok\n", ARGS(PARITY, "puzzle", "chase-g3-1")).out;
    ASSERT_HAS(said, "Alice banned 1.\nBob put 2 at row 1, column 4.\nYour plan has failed.\n");
    said = strstr(said, "This move lost: ban 3.");
    ck_assert_ptr_null(strstr(said, "Alice banned 3."));
    ASSERT_HAS(said, "\nWhy: 1 of ");
    ASSERT_HAS(said, "This is the start.\nHere you went wrong.\nAlice should ban 1, not 3.\n");
    ASSERT_HAS(said, "A line: ban 3; 2 at 2,3.\n");
    ASSERT_HAS(said,
               "Suppose these moves from the start: ban 3; 2 at 2,3.\nAlice needs a ban of 3");
}
END_TEST

static int32_t count_of(const char *text, const char *end, const char *part) {
    int32_t count = 0;
    for (const char *at = strstr(text, part); at != NULL && at < end; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

START_TEST(a_long_line_is_told_by_its_ends_and_printed_whole) {
    file_put("map", "W........................................*#.B\n");
    const char *told = strstr(run("", ARGS(PARITY, "puzzle", "--explain", "map")).out, "…");
    const char *end = strchr(told, '\n');
    ck_assert_int_eq(count_of(told, end, "; "), 16);
    ck_assert_int_eq(strncmp(end - strlen("(42,1)."), "(42,1).", strlen("(42,1).")), 0);
    told = strstr(end, "line: ");
    ck_assert_int_eq(count_of(told, strchr(told, '\n'), "; "), 80);
}
END_TEST

static Phrase first_hint(const char *name) {
    const char *said = run("divider\nhint\n", ARGS(PARITY, "puzzle", name)).out;
    const char *hint = strchr(strstr(said, "divider"), '\n') + 1;
    return phrase("%.*s", (int)strcspn(hint, ".\n"), hint);
}

START_TEST(no_sentence_opens_more_than_a_quarter_of_the_first_hints) {
    enum { PUZZLES = 40 };
    static const char *const games[] = {"chase", "maze", "race"};
    for (int32_t game = 0; game < COUNT_OF(games); game++) {
        Phrase hints[PUZZLES];
        for (int32_t i = 0; i < PUZZLES; i++) {
            int32_t alike = 1;
            hints[i] = first_hint(phrase("%s-g%d-%d", games[game], 6 + i % 5, i));
            for (int32_t k = 0; k < i; k++) {
                alike += strcmp(hints[i], hints[k]) == 0;
            }
            ck_assert_msg(alike <= PUZZLES / 4 && strchr(hints[i], ',') != NULL, "%s", hints[i]);
        }
    }
}
END_TEST

START_TEST(a_hint_warns_of_no_danger_that_is_not_there) {
    ASSERT_HAS(first_hint("chase-g10-108"), "Bob can be trapped at ");
}
END_TEST

TEST_GROUP(explain, a_long_line_is_told_by_its_ends_and_printed_whole,
           each_printed_line_can_be_typed_and_has_its_winner,
           a_name_a_file_and_a_code_are_explained_alike, what_has_no_explanation_is_an_error,
           line_mode_tells_every_move_of_a_failed_puzzle_and_then_why,
           no_sentence_opens_more_than_a_quarter_of_the_first_hints,
           a_hint_warns_of_no_danger_that_is_not_there)
