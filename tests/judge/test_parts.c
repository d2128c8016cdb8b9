/* The judge's games and records, against what parity-judge(6) and the suites' headers say. */
#include "support/testing.h"

#include "judge/coloring_suite.h"
#include "judge/kings_suite.h"
#include "judge/shell.h"
#include "judge/transcript.h"
#include "support/sandbox.h"

#include <stdlib.h>

/* A letter for each game: digits, a constant color, one used up, or Alice's initial. */
static Phrase outline(ColoringSuite suite) {
    Text text = {0};
    for (int32_t i = 0; i < suite.count; i++) {
        const Plan plan = suite.plans[i];
        if (i == 0 || plan.size != suite.plans[i - 1].size) {
            text_add(&text, " %d:", plan.size);
        }
        if (plan.script == SCRIPT_ALICE) {
            text_add(&text, "%c", alice_names[plan.alice][0]);
        } else if (plan.script != SCRIPT_DIGITS) {
            text_add(&text, "%c%d", plan.script == SCRIPT_USE_UP ? 'u' : 'c', plan.color);
        }
        for (int32_t k = 0; k < i && plan.script == SCRIPT_ALICE; k++) {
            REQUIRE(suite.plans[k].script != SCRIPT_ALICE || suite.plans[k].number != plan.number);
        }
    }
    free(suite.plans);
    return text_to_phrase(&text);
}

static ColoringSuite suite_of(int32_t size, bool stubborn) {
    Options options = {.size = size, .setup = {.seed = 1, .computer_players = {ALICE_STUBBORN}}};
    ColoringSuite suite = {0};
    options.given[OPTION_SIZE] = size > 0;
    options.given[OPTION_ALICE] = stubborn;
    coloring_suite_build(&suite, NULL, &options);
    return suite;
}

#define SCRIPTS "u1c1u2c2u3c3"
#define MANY "pppprrrrrrrr" SCRIPTS
#define FEW "pr" SCRIPTS

START_TEST(the_suite_has_the_games_that_the_manual_lists) {
    ck_assert_str_eq(outline(suite_of(0, false)),
                     " 2: 3:" MANY " 4:" MANY " 5:" MANY " 6:" MANY " 7:" FEW " 10:" FEW " 15:" FEW
                     " 32:" FEW " 99:u1 100:u2 99:r 100:p");
    ck_assert_str_eq(outline(suite_of(200, false)), " 200:" FEW);
    ck_assert_str_eq(outline(suite_of(201, false)), " 201:r" SCRIPTS);
    ck_assert_str_eq(outline(suite_of(6, true)), " 6:ssssssss");
    ASSERT_HAS(outline(suite_of(0, true)), " 7:s 10:s 15:s 32:s 99:s 100:s");
    ColoringSuite smaller = {0};
    coloring_suite_build_smaller(&smaller, &(Plan){4, SCRIPT_CONSTANT, .color = 3});
    ck_assert_str_eq(outline(smaller), " 2:c3u1pu2pu3p 3:c3u1pu2pu3p");
    smaller = (ColoringSuite){0};
    coloring_suite_build_smaller(&smaller, &(Plan){40, SCRIPT_CONSTANT, .color = 3});
    ck_assert_str_eq(strrchr(outline(smaller), ' '), " 6:c3u1pu2pu3p");
}
END_TEST

static Phrase colors_of(Plan plan) {
    Text colors = {0};
    Game game;
    coloring_start(&game, plan.size);
    while (!game_over(&game)) {
        game_play(&game, (Move){.number = plan_color(&plan, &game)});
        text_add(&colors, "%d", coloring_ban(&game));
        game_play(&game, game_computer_move(&game));
    }
    game_free(&game);
    return text_to_phrase(&colors);
}

START_TEST(each_script_names_its_colors) {
    const ColoringSuite tiny = suite_of(2, false);
    const ColoringSuite large = suite_of(7, false);
    Strings seen = {0};
    for (int32_t i = 0; i < tiny.count; i++) {
        Phrase colors = colors_of(coloring_suite_plan(&tiny, i));
        ck_assert(!strings_have(&seen, colors));
        strings_add(&seen, colors);
    }
    ck_assert_int_eq(seen.count, 81);
    ck_assert_str_eq(colors_of((Plan){3, SCRIPT_CONSTANT, .color = 2}), "222222222");
    ck_assert_str_eq(colors_of((Plan){4, SCRIPT_USE_UP, .color = 1}), "1111111131231231");
    const Plan first = coloring_suite_plan(&large, 1);
    const Plan again = coloring_suite_plan(&large, 1 + large.count);
    ck_assert(again.alice == first.alice && again.number == first.number + (uint64_t)large.count);
    Game given;
    coloring_start(&given, 2);
    game_play(&given, (Move){.number = 3});
    game_play(&given, game_computer_move(&given));
    game_play(&given, (Move){.number = 2});
    ck_assert_str_eq(colors_of((Plan){2, SCRIPT_GIVEN, .given = &given}), "3222");
    game_play(&given, game_computer_move(&given));
    ck_assert_str_eq(colors_of((Plan){2, SCRIPT_GIVEN, .given = &given}), "3222");
    game_free(&given);
    strings_free(&seen);
    free(tiny.plans);
    free(large.plans);
}
END_TEST

START_TEST(the_king_tests_cover_what_the_manual_lists) {
    enum { REACH = 12, SIDE = 2 * REACH + 1 };
    KingsTest tests[KINGS_TESTS];
    int32_t offsets[SIDE][SIDE] = {0};
    int32_t level = 0;
    kings_suite_build(tests, 1);
    ck_assert_str_eq(kings_input(tests[0].cases, tests[0].count),
                     "3\n0 -1 2 1\n-2 3 2 3\n2 0 -1 0\n");
    for (const Kings *kings = tests[1].cases; kings < tests[1].cases + tests[1].count; kings++) {
        REQUIRE(magnitude(kings_dx(kings)) <= REACH && magnitude(kings_dy(kings)) <= REACH);
        offsets[kings_dx(kings) + REACH][kings_dy(kings) + REACH]++;
    }
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const bool touch = abs(i / SIDE - REACH) <= 1 && abs(i % SIDE - REACH) <= 1;
        REQUIRE(offsets[i / SIDE][i % SIDE] == (touch ? 0 : 2));
    }
    ck_assert_int_eq(tests[2].count, 81 * 81 - 21 * 21); /* 21 pairs of its nine values touch */
    ck_assert_int_eq(tests[3].count, 100000);
    for (int32_t i = 0; i < KINGS_TESTS; i++) {
        for (const Kings *kings = tests[i].cases; kings < tests[i].cases + tests[i].count;
             kings++) {
            for (King king = WHITE; king <= BLACK; king++) {
                REQUIRE(magnitude(kings->at[king].x) <= LARGEST_COORDINATE &&
                        magnitude(kings->at[king].y) <= LARGEST_COORDINATE);
            }
            level += i == 3 && kings_dy(kings) == 0 && kings_dx(kings) > 0;
        }
        free(tests[i].cases);
    }
    ck_assert(level > 24000 && level < 26000);
}
END_TEST

START_TEST(a_transcript_has_a_line_for_each_turn_of_the_talk) {
    Transcript transcript = {0};
    transcript_add(&transcript, SENT, "2\n1\n", 4);
    transcript_add(&transcript, RECEIVED, "2 1", 3);
    transcript_add(&transcript, RECEIVED, " 1\n3", 4);
    transcript_add(&transcript, SENT, "2\n", 2);
    transcript_close(&transcript);
    ck_assert_str_eq(transcript.lines, "> 2\n> 1\n< 2 1 1\n< 3\n> 2\n");
    ck_assert(transcript.length == strlen(transcript.lines) && !transcript.cut);

    for (int32_t line = 0; line < 100000; line++) {
        Phrase flood = phrase("%06d\n", line);
        transcript_add(&transcript, RECEIVED, flood, strlen(flood));
    }
    transcript_close(&transcript);
    const long first = strtol(transcript.lines + strlen("< "), NULL, 10);
    ck_assert(transcript.cut && transcript.lines[0] == '<' && first > 0);
    ck_assert_uint_eq(strlen(transcript.lines), (size_t)(100000 - first) * strlen("< 000000\n"));
}
END_TEST

START_TEST(standard_error_keeps_its_first_and_last_2_kb) {
    Transcript transcript = {0};
    const size_t room = sizeof transcript.errors;
    Text all = {0};
    for (int32_t line = 0; line < 2000; line++) {
        text_add(&all, "%07d\n", line);
        transcript_add_errors(&transcript, all.bytes + all.length - 8, 8);
        if ((size_t)all.length <= room) {
            REQUIRE(transcript.errors_length == (size_t)all.length);
            REQUIRE(memcmp(transcript.errors, all.bytes, (size_t)all.length) == 0);
        }
    }
    ck_assert_uint_eq(transcript.errors_length, room);
    ck_assert_mem_eq(transcript.errors, all.bytes, room / 2 - 5);
    ck_assert_mem_eq(transcript.errors + room / 2 - 5, "\n...\n", 5);
    ck_assert_mem_eq(transcript.errors + room / 2, all.bytes + all.length - room / 2, room / 2);
    text_free(&all);
}
END_TEST

START_TEST(a_word_that_is_quoted_for_the_shell_comes_back_from_it) {
    static const char *const words[] = {"", "a b", "it's", "''", "$HOME `x` \\ \"*\""};
    for (int32_t i = 0; i < COUNT_OF(words); i++) {
        Phrase command = phrase("printf '[%%s]' %s end", for_shell(words[i]));
        ck_assert_str_eq(run("", ARGS("sh", "-c", command)).out, phrase("[%s][end]", words[i]));
    }
    ck_assert_str_eq(for_shell("./a.out"), "./a.out");
}
END_TEST

TEST_GROUP(judge_parts, the_suite_has_the_games_that_the_manual_lists, each_script_names_its_colors,
           the_king_tests_cover_what_the_manual_lists,
           a_transcript_has_a_line_for_each_turn_of_the_talk,
           standard_error_keeps_its_first_and_last_2_kb,
           a_word_that_is_quoted_for_the_shell_comes_back_from_it)
