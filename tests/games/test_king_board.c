/* What the open board shows, and what it keeps to itself. */
#include "app/driver.h"

#include "base/memory.h"
#include "games/kings/kings.h"
#include "games/list.h"
#include "support/games.h"
#include "table/record.h"
#include "table/record_write.h"
#include "table/words.h"

#include <stdlib.h>

static Game shipped(const char *name) {
    Game game;
    const Path path = path_of(SOURCE_DIR "/data/games/%s" RECORD_SUFFIX, name);
    ck_assert(record_load(path.text, all_games, RECORD_WHOLE, &game, NULL, NULL));
    return game;
}

static void check_marks(const Scene *scene) {
    static const struct {
        int32_t glyph;
        const char *text;
    } marks[] = {{U'→', "→"}, {'|', "|"},  {'=', "="},  {':', ":"}, {'*', "*"},
                 {'+', "+"},  {U'×', "×"}, {U'○', "○"}, {U'●', "●"}};
    const Square white = kings_type.piece(scene->game, SIDE_FIRST);
    const Square black = kings_type.piece(scene->game, SIDE_SECOND);
    const bool opposed = white.y == black.y && black.x > white.x && (black.x - white.x) % 2 == 0;
    const char *legend = scene_say(scene, TOPIC_LEGEND);
    bool drawn[COUNT_OF(marks)] = {0};
    bool held = false;
    bool just_moved = false;
    for (int32_t i = 0; i < 41 * 41; i++) {
        const Square square = {i % 41 - 20, i / 41 - 20};
        const Tile tile = kings_type.tile(scene, square);
        for (int32_t mark = 0; mark < COUNT_OF(marks); mark++) {
            drawn[mark] |= tile.glyph == marks[mark].glyph;
        }
        const int64_t ahead = square.x - white.x;
        if ((tile.glyph == ':' && llabs(square.y - white.y) >= ahead) ||
            (tile.glyph == '|' && (square.x <= 0 || ahead > 0))) {
            ck_abort_msg("a stray '%c'", tile.glyph);
        }
        held |= tile.marks != NULL && tile.marks[0] == '=';
        just_moved |= tile.marks != NULL && tile.marks[0] == '(';
    }
    ck_assert(held == opposed && just_moved == (strstr(legend, "()") != NULL));
    ck_assert(white.x <= 0 ||
              strstr(legend, phrase("%d column%s ", (int)white.x, white.x > 1 ? "s" : "")) != NULL);
    for (int32_t mark = 0; mark < COUNT_OF(marks); mark++) {
        ck_assert_msg(drawn[mark] == (strstr(legend, marks[mark].text) != NULL), "%s in: %s",
                      marks[mark].text, legend);
    }
}

START_TEST(the_legend_lists_just_the_marks_that_are_drawn) {
    static const char *const starts[] = {"start 0 0 6 0", "start 0 0 5 0", "start 0 0 2 1\ncone"};
    for (int32_t i = 0; i < 2 * COUNT_OF(starts); i++) {
        Game game = start_game(&kings_type, starts[i / 2], 0);
        while (game.ply < 12) {
            check_marks(&(Scene){.game = &game, .viewer = ROLE_NONE, .analysis = i % 2 == 1});
            game_play(&game, game_computer_move(&game));
        }
        game_free(&game);
    }
}
END_TEST

START_TEST(a_level_shows_the_opposition_only_after_the_move) {
    Driver *driver = in_ascii(without_color(start_level("odd-gap")));
    ASSERT_SHOWS(driver, "> White's goal");
    ck_assert_ptr_null(strchr(screen_text(driver), '='));
    key(driver, PRESS_RIGHT);
    ASSERT_SHOWS(driver, "=W=");
    ASSERT_SHOWS(driver, "| 1 column");
    stop(driver);
}
END_TEST

START_TEST(the_cone_is_drawn_and_saved) {
    for (int32_t i = 0; i < 2; i++) {
        Driver *driver =
            in_ascii(without_color(i == 0 ? start_level("cone") : start_replay("cone-refuted")));
        ASSERT_SHOWS(driver, ":::");
        ASSERT_SHOWS(driver, ": the");
        stop(driver);
    }
    Game game = shipped("04-cone-refuted");
    Text record = {0};
    record_write(&game, &(Attempt){0}, &record);
    ASSERT_HAS(record.bytes, "parity record 2\n");
    ASSERT_HAS(record.bytes, "\nrun 3\ncone\n");
    text_free(&record);
    game_free(&game);
}
END_TEST

START_TEST(the_usual_start_can_be_won_by_either_player) {
    const Starts *starts = &kings_type.starts;
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        Game game =
            start_game(&kings_type, offered_start(&kings_type, starts->usual, 0, role_of(side)), 0);
        ck_assert_int_eq(oracle_leader(&game), side);
        game_free(&game);
    }
    const char *said = run("analysis\n", ARGS(PARITY, "kings", "--as", "white")).out;
    ASSERT_HAS(said, "White is winning");
    ck_assert_ptr_null(strstr(said, "Warning"));
}
END_TEST

START_TEST(a_lost_start_has_a_warning_until_the_first_move) {
    Driver *driver = start_record("game kings\nstart 0 0 6 0\nplayer black perfect");
    ASSERT_SHOWS(driver, "Warning: White cannot win");
    key(driver, PRESS_RIGHT);
    ASSERT_LACKS(driver, "Warning");
    stop(driver);
    driver = start_record("game kings\nstart 0 0 5 0\nplayer white perfect");
    await_rest(driver);
    ASSERT_SHOWS(driver, "Your move, Black.");
    ASSERT_SHOWS(driver, "Warning: Black cannot win");
    stop(driver);
}
END_TEST

START_TEST(a_quiz_keeps_its_answer_until_asked) {
    Game game = shipped("05-opposition-lost");
    for (int32_t ply = 1; ply < game.count; ply++) {
        game_seek(&game, ply);
        ck_assert_str_eq(game_note(&game, ply), "");
        ck_assert_str_eq(game_say(&game, TOPIC_VALUE), "");
        ck_assert_ptr_null(strchr(game_say(&game, TOPIC_LEGEND), '='));
        const Scene asked = {.game = &game, .viewer = ROLE_NONE, .analysis = true};
        ASSERT_HAS(scene_say(&asked, TOPIC_VALUE), "is winning");
    }
    game_free(&game);
}
END_TEST

START_TEST(a_replayed_run_is_short_and_says_what_follows) {
    static const char *const names[] = {
        "02-odd-gap", "03-diagonal-run",   "04-cone-refuted",  "05-opposition-lost",
        "06-billion", "07-kings-sample-1", "09-kings-sample-3"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        Game game = shipped(names[i]);
        ck_assert(game_over(&game) && game.count < 10);
        ck_assert_str_ne(game_note(&game, game.count), "");
        game_free(&game);
    }
    ASSERT_HAS(run("", ARGS(PARITY, "replay", "--print", "odd-gap")).out,
               "\nWhite wins. White has gained a column on 2 moves in a row");
}
END_TEST

TEST_GROUP(king_board, the_legend_lists_just_the_marks_that_are_drawn,
           a_level_shows_the_opposition_only_after_the_move, the_cone_is_drawn_and_saved,
           the_usual_start_can_be_won_by_either_player,
           a_lost_start_has_a_warning_until_the_first_move, a_quiz_keeps_its_answer_until_asked,
           a_replayed_run_is_short_and_says_what_follows)
