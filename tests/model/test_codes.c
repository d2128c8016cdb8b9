#include "support/testing.h"

#include "games/list.h"
#include "games/maze/maze.h"
#include "model/code.h"
#include "model/code_search.h"
#include "model/level_file.h"
#include "model/words.h"
#include "support/drawings.h"
#include "support/games.h"
#include "support/sandbox.h"

static Phrase sample(const char *name) {
    return code_within(file_get(phrase(SOURCE_DIR "/tests/samples/code-1-%s.txt", name)));
}

static BoardDrawing parsed(const char *code) {
    BoardDrawing drawing;
    Phrase error = "";
    ck_assert_msg(code_parse(all_games, code, &drawing, &error), "%s", error);
    return drawing;
}

static Phrase refusal(const char *code) {
    BoardDrawing drawing;
    Phrase error = "";
    if (code_parse(all_games, code, &drawing, &error)) {
        ck_abort_msg("%s was taken for a code", code);
    }
    return error;
}

/* The samples were also worked out from the layout in model/code.h alone. */
START_TEST(the_codes_of_version_1_keep_their_boards) {
    const BoardDrawing map = parsed(sample("maze"));
    ck_assert_str_eq(drawing_rows(&map), "..W#B*/.+...*/..-..*/#....*");
    ck_assert(map.player == SIDE_SECOND && map.to_move == SIDE_SECOND);

    const BoardDrawing board = parsed(sample("chase"));
    const BoardDrawing drawn = drawing_drawn("#.1./1.../..3#/named 2/last 1 3");
    ck_assert(drawings_equal(&board, &drawn));
    ck_assert(board.player == SIDE_FIRST && board.parameter == 2 && board.pieces[0].x == 3);

    const BoardDrawing pawns = parsed(sample("pawns"));
    Game study = open_level("lasker-reichhelm");
    const BoardDrawing shipped = drawing_of_game(&study);
    ck_assert(drawings_equal(&pawns, &shipped));
    game_free(&study);
}
END_TEST

static Phrase race_sample(void) {
    const char *line = file_get(SOURCE_DIR "/tests/samples/code-2-race.txt");
    return phrase("%.*s", (int)strcspn(line, "\n"), line);
}

START_TEST(only_a_flag_of_blacks_takes_version_2) {
    BoardDrawing race = parsed(race_sample());
    ck_assert_str_eq(drawing_rows(&race), "o.W#B*/.+..../..-..*/#....o");
    ck_assert(race.player == SIDE_SECOND && race.to_move == SIDE_FIRST);
    ck_assert_str_eq(code_of(&race), race_sample());
    drawing_paint(&race, race.editable->eraser, (Square){1, 4});
    ck_assert_int_eq(code_version(&race), 2);
    drawing_paint(&race, race.editable->eraser, (Square){6, 1});
    ASSERT_HAS(code_of(&race), "parity1-");
    Random random = {36};
    for (int32_t i = 0; i < 60; i++) {
        const BoardDrawing drawing = random_race(&random, 64 - i, random_between(&random, 3, 64));
        const BoardDrawing back = parsed(code_within(phrase("Try (%s)!", code_of(&drawing))));
        REQUIRE(drawings_equal(&back, &drawing));
    }
}
END_TEST

static void assert_code_opens_the_same(const Game *game) {
    const BoardDrawing drawing = drawing_of_game(game);
    Game sent;
    Attempt attempt;
    Phrase error = "";
    ck_assert_msg(level_code_load(code_of(&drawing), all_games, &sent, &attempt, &error), "%s",
                  error);
    ck_assert_str_eq(game_say(&sent, TOPIC_FILE), game_say(game, TOPIC_FILE));
    ck_assert_int_eq(setup_role(&sent.setup), setup_role(&game->setup));
    ck_assert_int_eq(game_to_move(&sent), game_to_move(game));
    ck_assert_int_eq(game_best_result(&sent), game_best_result(game));
    game_free(&sent);
    attempt_free(&attempt);
}

START_TEST(every_shipped_chase_board_and_maze_survives_its_code) {
    Strings paths = {0};
    int32_t sent = 0;
    list_levels(&paths);
    for (int32_t i = 0; i < paths.count; i++) {
        Game game = open_level(store_name(paths.items[i]));
        if (game.setup.type->editable_count > 0) {
            assert_code_opens_the_same(&game);
            sent++;
        }
        game_free(&game);
    }
    ck_assert_int_gt(sent, 60);
    strings_free(&paths);
}
END_TEST

START_TEST(any_drawn_board_is_one_plain_word_and_comes_back) {
    Random random = random_stream(24, 0);
    for (int32_t i = 0; i < 300; i++) {
        const int32_t side = i < 4 ? 64 : 16;
        BoardDrawing drawing = i % 2 == 0
                                   ? random_map(&random, side - random_below(&random, 3),
                                                random_between(&random, 1, side))
                                   : random_chase_board(&random, random_between(&random, 2, 5),
                                                        random_between(&random, 1, 4));
        if (i % 5 == 0) {
            drawing.pieces[0] = (Square){0};
        }
        Phrase code = code_of(&drawing);
        const BoardDrawing back = parsed(code);
        REQUIRE(code[strspn(code, "abcdefghijklmnopqrstuvwxyz0123456789-")] == '\0');
        REQUIRE(drawings_equal(&back, &drawing));
    }
    const BoardDrawing map = random_map(&random, 11, 8);
    ck_assert_uint_le(strlen(code_of(&map)), 72);
}
END_TEST

static void assert_slips_are_refused(const char *code) {
    const int length = (int)strlen(code);
    for (int at = 0; at < length; at++) {
        const int32_t mark = phrases_mark();
        const char *rest = code + at + 1;
        refusal(phrase("%.*s", at, code));
        refusal(phrase("%.*s%s", at, code, rest));
        for (const char *key = "abcdefghijklmnopqrstuvwxyz0123456789-"; *key != '\0'; key++) {
            refusal(phrase("%.*s%c%s", at + 1, code, *key, rest));
            if (*key != code[at]) {
                refusal(phrase("%.*s%c%s", at, code, *key, rest));
            }
        }
        if (*rest != '\0' && *rest != code[at]) {
            refusal(phrase("%.*s%c%c%s", at, code, *rest, code[at], rest + 1));
        }
        phrases_release(mark);
    }
}

START_TEST(every_typo_and_every_cut_is_refused) {
    assert_slips_are_refused(sample("maze"));
    assert_slips_are_refused(sample("chase"));
    assert_slips_are_refused(sample("pawns"));
    assert_slips_are_refused(race_sample());
}
END_TEST

START_TEST(a_refusal_says_what_is_wrong) {
    ASSERT_HAS(refusal("parity1-4a3sbef73ae2jw3x"), "is cut short");
    ASSERT_HAS(refusal("parity1-4a3sbef73ae2jw3xqgxste5s"), "' has a typo");
    ASSERT_HAS(refusal("parity1-4a3sbefl3ae2jw3xqgxste5r"), "a typo at character 16");
    ASSERT_HAS(refusal("parity3-4a3sbef73ae2jw3xqgxste5r"), "needs a newer parity");
    ASSERT_HAS(refusal("parity-4a3s"), "is no code");
    /* The first digits say 64×64: for Chase, and for a game that does not exist. */
    ASSERT_HAS(refusal("parity1-3zz0"), "' has a typo");
    ASSERT_HAS(refusal("parity1-zzz0"), "' has a typo");
}
END_TEST

START_TEST(a_code_is_found_in_a_message_and_in_any_case) {
    const BoardDrawing loud = parsed("PARITY1-0624CKKNVRGAPBMW8R");
    ck_assert_str_eq(code_of(&loud), sample("chase"));
    ck_assert_str_eq(code_within("parity puzzle parity1-ab"), "parity1-ab");
    ck_assert_str_eq(code_within("Try `Parity1-ab`, it's hard"), "parity1-ab");
    ck_assert_str_eq(code_within("(parity1-ab)."), "parity1-ab");
    ck_assert_ptr_null(code_within("parity 1-ab parity-1 parity1"));
}
END_TEST

START_TEST(the_code_of_an_unfinished_board_opens_no_game) {
    BoardDrawing drawing = drawing_new(&maze_type);
    Game game;
    Attempt attempt;
    Phrase error = "";
    drawing.pieces[BLACK] = (Square){0};
    ck_assert(!level_code_load(code_of(&drawing), all_games, &game, &attempt, &error));
    ASSERT_HAS(error, "lacks a black king");
}
END_TEST

START_TEST(a_code_is_found_whatever_a_chat_or_a_mail_did_to_it) {
    static const char *const texts[] = {
        "«parity1-0624ckknvrgapbmw8r»",
        "试试parity1-0624ckknvrgapbmw8r。",
        "parity1-0624ckknvrgapbmw8r\u200bnext",
        "parity1–0624ckknvrgapbmw8r",
        "parity1\u2011\n0624ckknvrgapbmw8r",
        "parity1−0624ckknvrgapbmw8r",
        "pari\u00adty\u200b1\u200f-0624\u00adckknvr\u2060gapbmw8r",
        "_parity1\\-0624ckknvrgapbmw8r_",
        "> parity puzzle parity1-0624ckk\r\n> nvrgapbmw8r is hard",
        "parity1-0624ckknvrg=\r\napbmw8r=20",
        "ｐａｒｉｔｙ１－０６２４ckknvrgapbmw8r",
        "They start with parity1- as in parity1-0624ckknvrgapbmw8r",
        "<b>PARITY1-0624CKKNVRGAPBMW8R</b>",
    };
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        const BoardDrawing drawing = parsed(code_within(texts[i]));
        ck_assert_str_eq(code_of(&drawing), sample("chase"));
    }
    parsed(code_within("parity1-4a3sbef73ae2jw3×qg×ste5r"));
    ASSERT_HAS(refusal(code_within("«parity1-0624ckknvrgapbmw8s» is hard")), "8s' has a typo");
    ASSERT_HAS(refusal(code_within("parity1-0624ckknvrgapbmw8rs")), "has a typo");

    Random random = random_stream(33, 0);
    const BoardDrawing map = random_map(&random, 64, 64);
    Text mail = {0};
    for (const char *at = code_of(&map); *at != '\0'; at += strnlen(at, 72)) {
        text_add(&mail, "> %.72s\r\n", at);
    }
    ck_assert_str_eq(code_within(text_to_phrase(&mail)), code_of(&map));
}
END_TEST

static LevelDesign design_of(const char *code) {
    LevelDesign design;
    Phrase error = "";
    ck_assert_msg(code_parse_design(all_games, code, &design, &error), "%s", error);
    return design;
}

START_TEST(a_code_carries_its_goal_and_its_title_in_any_script) {
    static const char *const titles[] = {"", "A", "Долгий путь", "绕远路", "100% \"sure\" #1 🙂"};
    static const int32_t goals[] = {0, 1, 6, 1000};
    Random random = {38};
    for (int32_t i = 0; i < 4 * COUNT_OF(titles) * COUNT_OF(goals); i++) {
        const BoardDrawing drawing = i % 3 == 0   ? random_race(&random, 7, 5)
                                     : i % 3 == 1 ? random_map(&random, 11, 8)
                                                  : random_chase_board(&random, 4, 3);
        LevelDesign sent = design_of_drawing(&drawing);
        const bool is_bare =
            i % COUNT_OF(titles) == 0 && sent.goal_moves == goals[i % COUNT_OF(goals)];
        sent.goal_moves = goals[i % COUNT_OF(goals)];
        text_set(&sent.words[WORDS_TITLE], titles[i % COUNT_OF(titles)]);
        Phrase code = code_of_design(&sent);
        LevelDesign back = design_of(code_within(phrase("«%s», he said", code)));
        ck_assert(designs_equal(&back, &sent));
        ck_assert((strcmp(code, code_of(&drawing)) == 0) == is_bare);
        ck_assert_uint_le(strlen(code), strlen(code_of(&drawing)) + 5 +
                                            8 * strlen(titles[i % COUNT_OF(titles)]) / 5);
        design_free(&back);
        design_free(&sent);
    }
}
END_TEST

START_TEST(the_sample_with_words_opens_with_them) {
    Phrase code = code_within(file_get(SOURCE_DIR "/tests/samples/code-2-titled.txt"));
    Game game;
    Attempt attempt;
    ck_assert(level_code_load(code, all_games, &game, &attempt, NULL));
    const BoardDrawing drawing = drawing_of_game(&game);
    ck_assert_str_eq(drawing_rows(&drawing), "..W#B*/.+...*/..-..*/#....*");
    ck_assert_str_eq(words_title(&game), "Стена 墙");
    ck_assert_int_eq(attempt.goal_moves, 9);
    assert_slips_are_refused(code);
    game_free(&game);
    attempt_free(&attempt);
}
END_TEST

START_TEST(a_title_of_any_length_comes_back_whole_and_a_harmful_one_is_refused) {
    const BoardDrawing drawing = drawing_new(&maze_type);
    LevelDesign sent = design_of_drawing(&drawing);
    static const int32_t lengths[] = {254, 255, 256, 509, 510, 511, 9000};
    for (int32_t i = 0; i < COUNT_OF(lengths); i++) {
        Text *title = &sent.words[WORDS_TITLE];
        text_set(title, lengths[i] % 2 == 1 ? "a" : "");
        while (title->length < lengths[i]) {
            text_add(title, "я");
        }
        LevelDesign back = design_of(code_within(phrase("Try %s, please", code_of_design(&sent))));
        ck_assert(designs_equal(&back, &sent));
        design_free(&back);
    }
    static const char *const harmful[] = {"\033[2J", "two\nlines", "\xff"};
    for (int32_t i = 0; i < COUNT_OF(harmful); i++) {
        text_set(&sent.words[WORDS_TITLE], harmful[i]);
        ASSERT_HAS(refusal(code_of_design(&sent)), "typo");
    }
    design_free(&sent);
}
END_TEST

TEST_GROUP(codes, a_code_carries_its_goal_and_its_title_in_any_script,
           the_sample_with_words_opens_with_them,
           a_title_of_any_length_comes_back_whole_and_a_harmful_one_is_refused,
           only_a_flag_of_blacks_takes_version_2, the_codes_of_version_1_keep_their_boards,
           every_shipped_chase_board_and_maze_survives_its_code,
           any_drawn_board_is_one_plain_word_and_comes_back, every_typo_and_every_cut_is_refused,
           a_refusal_says_what_is_wrong, a_code_is_found_in_a_message_and_in_any_case,
           the_code_of_an_unfinished_board_opens_no_game,
           a_code_is_found_whatever_a_chat_or_a_mail_did_to_it)
