#include "support/testing.h"

#include "base/random.h"
#include "games/chase/chase.h"
#include "games/coloring/coloring.h"
#include "games/kings/kings.h"
#include "games/list.h"
#include "games/maze/maze.h"
#include "model/level_file.h"
#include "model/record.h"
#include "model/record_write.h"
#include "model/words.h"
#include "store/autosave.h"
#include "support/games.h"
#include "support/oracle.h"
#include "support/sandbox.h"

#include <errno.h>
#include <unistd.h>

#define COLORING "parity record 1\ngame coloring\nsize 2\n"
#define KINGS "parity record 1\ngame kings\nstart 0 0 2 0\n"
#define MAZE "parity record 1\ngame maze\n"
#define FEN "fen 8/k7/3p4/p2P1p2/P2P1P2/8/8/K7\n"

static bool parse(const char *text, Game *game, Phrase *error) {
    Reader reader;
    reader_from_memory(&reader, "f", text, strlen(text));
    record_read(&reader, all_games, RECORD_WHOLE, game, NULL);
    return reader_close(&reader, error);
}

static void assert_same_history(Game *a, Game *b) {
    Text first = {0};
    Text second = {0};
    record_write(a, &(Attempt){0}, &first);
    record_write(b, &(Attempt){0}, &second);
    REQUIRE(strcmp(first.bytes, second.bytes) == 0);
    text_free(&first);
    text_free(&second);
}

/* These files stand for what players have stored. They must never be edited to make this pass. */
START_TEST(stored_samples_are_written_back_unchanged) {
    static const char *const samples[] = {
        SOURCE_DIR "/tests/samples/coloring-1.parity", SOURCE_DIR "/tests/samples/kings-1.parity",
        SOURCE_DIR "/tests/samples/habit-5.parity",    SOURCE_DIR "/tests/samples/race-5.parity",
        SOURCE_DIR "/tests/samples/coloring-2.parity", SOURCE_DIR "/tests/samples/kings-2.parity",
        SOURCE_DIR "/tests/samples/chase-3.parity"};
    for (int32_t i = 0; i < COUNT_OF(samples); i++) {
        Game game;
        Attempt attempt;
        Phrase error = "";
        Text written = {0};
        ck_assert_msg(record_load(samples[i], all_games, RECORD_WHOLE, &game, &attempt, &error),
                      "%s", error);
        record_write(&game, &attempt, &written);
        ck_assert_str_eq(written.bytes, file_get(samples[i]));
        attempt_free(&attempt);
        text_free(&written);
        game_free(&game);
    }
}
END_TEST

START_TEST(a_record_keeps_every_line_that_it_was_given) {
    static const char record[] =
        "parity record 2\ngame kings\nchapter C\ntitle T\nstart 0 0 2 1\nfirst black\nplayer white "
        "perfect\nplayer black human\nseed 4\ngoal 3\nstage 1\nundos 2\nhinted\nmoral M\nnote "
        "N\nblack 2 0\nnote O\n";
    Game game;
    Text written = {0};
    Phrase error = "";
    Attempt attempt;
    file_put("f", record);
    ck_assert_msg(record_load("f", all_games, RECORD_WHOLE, &game, &attempt, &error), "%s", error);
    record_write(&game, &attempt, &written);
    ck_assert_str_eq(written.bytes, record);
    attempt_free(&attempt);
    text_free(&written);
    game_free(&game);
}
END_TEST

START_TEST(a_record_typed_by_hand_reads_like_a_clean_one) {
    Game clean;
    Game typed;
    Phrase error = "";
    ck_assert(parse(KINGS "title It's #1, really\nwhite 0 1\nblack 2 1\n", &clean, &error));
    ck_assert_msg(
        parse(
            "# mine\r\n PARITY Record 01\r\n\r\nGame KINGS\r\ntitle  It's #1,\r\ntitle really \r\n"
            "start 0,0,+2,0\r\nWhite UP  Black 2, 1 # both",
            &typed, &error),
        "%s", error);
    assert_same_history(&clean, &typed);
    game_free(&clean);
    game_free(&typed);
}
END_TEST

START_TEST(faults_are_named_with_their_line) {
    static const char *const cases[][2] = {
        {"", "f:1: this is not a record"},
        {"parity record 99\nnew things", "f:1: record version 99 needs a newer parity"},
        {"parity record 1\nsize 2", "f:2: the game is not named"},
        {"parity record 1\ngame kings\nwhite up", "f:3: the setup is incomplete"},
        {"parity record 2\ngame kings\nrun 1", "f:3: '1' is out of range; expected a number of"},
        {COLORING "size 3", "f:4: a second 'size'"},
        {COLORING "start 0 0 2 0", "f:4: unknown word 'start'"},
        {COLORING "row 11\nrow ..", "f:4: the game is over before it starts"},
        {COLORING "row 1.\nban 1", "f:5: the grid ends after 1 row;"},
        {COLORING "player bob clever", "f:4: unknown player 'clever'"},
        {COLORING "ban 1\nput 1 1 1", "f:5: Alice banned 1"},
        {COLORING "ban 1\nput 2 1 3", "f:5: '3' is out of range; expected a column"},
        {COLORING "ban 1\nput 2 1 1\nban 1\nput 3 1 1", "f:7: row 1, column 1 is taken"},
        {COLORING "ban 1\nban 2", "f:5: this move is out of turn"},
        {COLORING "ban 1\nseed 2", "f:5: 'seed' follows a move"},
        {COLORING "ban 1\nat 2", "f:5: '2' is out of range"},
        {COLORING "ban 1 put 2 1 1 ban 1 put 2 1 2\nban 1", "f:5: the game is over"},
        {COLORING "result bob\nban 1 put 2 1 1 ban 1 put 2 1 2",
         "f:4: the result says bob, but the moves give alice"},
        {COLORING "result alice\nban 1",
         "f:4: the result says alice, but the moves give no winner"},
        {COLORING "ban 1\nat 0\nnote N", "f:6: a note follows 'at'"},
        {COLORING "player carol human", "f:4: unknown side 'carol'"},
        {"parity record 1\ngame coloring\nrow 1.", "f:3: a row comes too early"},
        {"parity record 1\ngame chase\nrow 12", "f:3: the game is over before it starts"},
        {MAZE "row W#B\nrow ##*", "f:4: the game is over before it starts"},
        {MAZE "row W.B\n" FEN, "f:4: there are both rows and a FEN"},
        {MAZE FEN "row W.B", "f:4: there are both rows and a FEN"},
        {MAZE FEN "white z9", "f:4: 'z9' is no square"},
        {KINGS "rung 1", "f:4: this game has no ladder"},
        {KINGS "white 1 0", "f:4: that square is next to the black king"},
        {KINGS "white 0 0", "f:4: a king may not pass"},
        {KINGS "white -2 0", "f:4: a king steps one square"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Game game = {0};
        Phrase error = "";
        ck_assert_msg(!parse(cases[i][0], &game, &error), "%s", cases[i][0]);
        ASSERT_HAS(error, cases[i][1]);
        ck_assert(game.count == 0 && game.position == NULL);
    }
}
END_TEST

START_TEST(an_oversized_record_is_refused) {
    Game game;
    Phrase error = "";
    file_put("big", COLORING);
    ck_assert_int_eq(truncate("big", RECORD_LIMIT + 1), 0);
    ck_assert(!record_load("big", all_games, RECORD_WHOLE, &game, NULL, &error));
    ASSERT_HAS(error, "big:1: the file is too large");
}
END_TEST

START_TEST(shipped_games_end_as_they_state) {
    Strings paths = {0};
    list_files(SOURCE_DIR "/data/games", RECORD_SUFFIX, &paths);
    ck_assert_int_ge(paths.count, 12);
    for (int32_t i = 0; i < paths.count; i++) {
        Game game;
        Phrase error = "";
        ck_assert_msg(record_load(paths.items[i], all_games, RECORD_WHOLE, &game, NULL, &error),
                      "%s", error);
        ck_assert(game_over(&game) && game.title.length > 0 && game.note_count >= 2);
        const Side winner = oracle_leader(&game);
        ASSERT_HAS(file_get(paths.items[i]),
                   phrase("\nresult %s\n", game.setup.type->sides[winner].name));
        game_free(&game);
    }
    strings_free(&paths);
}
END_TEST

START_TEST(an_autosave_follows_any_mix_of_moves_undo_and_redo) {
    Random random = {9};
    Store store;
    store_init(&store, all_games, "parity");
    for (int32_t round = 0; round < 20; round++) {
        Autosave save = {.store = &store, .wanted = true};
        Game game = round % 2 == 0 ? start_game(&coloring_type, "size 8", 0)
                                   : start_game(&kings_type, "start 0 0 6 0", 0);
        for (int32_t action = 0; action < 80; action++) {
            if (game.count > 0 && (random_below(&random, 3) == 0 || game_over(&game))) {
                game_seek(&game, game.ply + random_between(&random, -3, 2));
            } else {
                game_play(&game, game_computer_move(&game));
            }
            autosave_update(&save, &game, &(Attempt){0});
            Game loaded;
            Phrase error = "";
            REQUIRE(record_load(
                path_of("%s/%s", store_shelf(&store, save.shelf).text, save.name.text).text,
                all_games, RECORD_WHOLE, &loaded, NULL, &error));
            REQUIRE(loaded.ply == game.ply || save.shelf == SHELF_LIBRARY);
            assert_same_history(&game, &loaded);
            game_free(&loaded);
        }
        autosave_release(&save);
        game_free(&game);
    }
    ck_assert_int_eq(store.game_failure, 0);
}
END_TEST

static void pad(Text *text, int32_t length) {
    char words[1 << 12];
    memset(words, 'x', sizeof words);
    words[0] = ' ';
    while (text->length < length) {
        text_add_bytes(text, words, (size_t)lesser(length - text->length, sizeof words));
    }
}

START_TEST(no_file_grows_too_large_to_be_read) {
    Store store;
    Autosave save = {.store = &store};
    Game game;
    Phrase error = "";
    Text text = {0};
    store_init(&store, all_games, "parity");
    text_add(&text, KINGS "white up\n#");
    pad(&text, RECORD_LIMIT - 6);
    text_add(&text, "\n");
    file_put("state/parity/unfinished/full.parity", text.bytes);
    text_free(&text);
    const Path path = only_record("unfinished");
    ck_assert(autosave_resume(&save, path.text, &game, &(Attempt){0}, &error) == RESUME_DONE);
    game_play(&game, game_computer_move(&game));
    autosave_update(&save, &game, &(Attempt){0});
    ASSERT_HAS(file_get(path.text), "\nwhite 0 1\nblack 2 1\n");

    game_play(&game, game_computer_move(&game));
    pad(game_annotate(&game), RECORD_LIMIT);
    autosave_update(&save, &game, &(Attempt){0});
    ck_assert(store.game_failure == EFBIG &&
              !record_save(&game, &(Attempt){0}, "copy", FILE_REPLACE));
    ck_assert(strlen(file_get(path.text)) < 100 && !path_exists("copy"));
    autosave_release(&save);
    game_free(&game);
}
END_TEST

START_TEST(only_a_row_may_come_twice_and_only_a_board_may_come_alone) {
    static const char *const cases[][3] = {{"kings", "start 0 0 2 0\n", "first black\n"},
                                           {"kings", "start 0 0 2 0\n", "run 2\n"},
                                           {"kings", "start 0 0 2 0\n", "cone\n"},
                                           {"kings", "start 0 0 2 0\n", "quiz\n"},
                                           {"chase", "row 1..\nrow ...\n", "named 2\n"},
                                           {"chase", "row 1..\nrow ...\n", "last 1 1\n"},
                                           {"maze", "row W.B.\nrow ...*\n", "first black\n"},
                                           {"maze", FEN, "first black\n"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const char *heading = phrase("parity record 2\ngame %s\n", cases[i][0]);
        const char *board = cases[i][1];
        const char *line = cases[i][2];
        Phrase error = "";
        Game game;
        ck_assert_msg(parse(phrase("%s%s%s", heading, board, line), &game, &error), "%s", error);
        game_free(&game);
        ck_assert(!parse(phrase("%s%s%s%s", heading, board, line, line), &game, &error));
        ASSERT_HAS(error, "a second '");
        ck_assert(!parse(phrase("%s%s", heading, line), &game, &error));
        ASSERT_HAS(error, "expected");
        if (strncmp(board, "row", 3) != 0) {
            ck_assert(!parse(phrase("%s%s%s", heading, board, board), &game, &error));
            ASSERT_HAS(error, "a second '");
        }
    }
}
END_TEST

START_TEST(kings_that_go_back_before_their_ending_no_longer_play_on) {
    Game game = start_game(&kings_type, "start 0 0 2 0", 0);
    while (!game.plays_on) {
        game_play(&game, game_computer_move(&game));
    }
    game_seek(&game, game.end_ply);
    game_drop_future(&game);
    ck_assert(game.plays_on && game.end_ply == game.count);
    game_seek(&game, game.end_ply - 1);
    game_drop_future(&game);
    ck_assert(!game.plays_on && game.end_ply == 0);
    game_free(&game);
}
END_TEST

START_TEST(a_long_record_is_read_to_its_end) {
    enum { SIZE = 80 };
    Text text = {0};
    Game game;
    Phrase error = "";
    text_add(&text, "parity record 1\ngame coloring\nsize %d\n", SIZE);
    for (int32_t i = 0; i < SIZE * SIZE; i++) {
        text_add(&text, "ban 3 put %d %d %d\n", (i / SIZE + i % SIZE) % 2 + 1, i / SIZE + 1,
                 i % SIZE + 1);
    }
    ck_assert_msg(parse(text.bytes, &game, &error), "%s", error);
    ck_assert(game.count == SIDES * SIZE * SIZE && game.result == RESULT_SECOND_WINS);
    game_free(&game);
    text_free(&text);
}
END_TEST

/* Otherwise a saved game would resume on another board than it began on. */
START_TEST(a_start_that_is_made_equals_the_one_read_back_from_its_lines) {
    for (int32_t i = 0; i < all_games.count; i++) {
        const GameType *type = all_games.types[i];
        for (int32_t seed = 0; seed < 18; seed++) {
            const uint64_t number = (uint64_t)seed;
            const Dealing *dealing =
                seed % 3 == 0 && type->variant != NULL ? type->variant->dealing : type->dealing;
            Start made =
                type->grading != NULL
                    ? dealing->deal(1 + seed / SIDES, number, (Result)(seed % SIDES))
                    : type->starts.make(seed / SIDES % type->starts.count, (Role)(seed % SIDES));
            Game read = start_game(type, start_lines(&made), (uint64_t)seed);
            Game copy = game_new(&read.setup, start_copy(&made));
            ck_assert(starts_equal(&made, &read.start));
            start_free(&made);
            while (!game_over(&read)) {
                ck_assert_str_eq(game_say(&copy, TOPIC_VALUE), game_say(&read, TOPIC_VALUE));
                game_play(&read, game_computer_move(&read));
                game_play(&copy, game_computer_move(&copy));
                ck_assert_str_eq(words_last_move(&copy), words_last_move(&read));
            }
            game_free(&read);
            game_free(&copy);
        }
    }
}
END_TEST

START_TEST(a_start_from_a_file_or_a_line_is_checked_as_a_records_is) {
    Phrase error = "";
    Start start = {0};
    file_put("board", "12\n21\n");
    ck_assert(!level_file_start("board", all_games, &chase_type, &start, &error));
    ASSERT_HAS(error, "over before it starts");
    file_put("map", "W#B\n##*\n");
    ck_assert(!level_file_start("map", all_games, &maze_type, &start, &error));
    ASSERT_HAS(error, "over before it starts");
    ck_assert(!start_parse(coloring_type.start_type, "size", "4 4", &start, &error));
    ck_assert_ptr_null(start.value);
}
END_TEST

TEST_GROUP(records, a_start_from_a_file_or_a_line_is_checked_as_a_records_is,
           a_start_that_is_made_equals_the_one_read_back_from_its_lines,
           stored_samples_are_written_back_unchanged, a_record_keeps_every_line_that_it_was_given,
           a_record_typed_by_hand_reads_like_a_clean_one, faults_are_named_with_their_line,
           an_oversized_record_is_refused, shipped_games_end_as_they_state,
           an_autosave_follows_any_mix_of_moves_undo_and_redo, no_file_grows_too_large_to_be_read,
           only_a_row_may_come_twice_and_only_a_board_may_come_alone,
           kings_that_go_back_before_their_ending_no_longer_play_on,
           a_long_record_is_read_to_its_end)
