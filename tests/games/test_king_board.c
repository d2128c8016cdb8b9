/* What the open board shows, and what it keeps to itself. */
#include "app/driver.h"

#include "base/memory.h"
#include "games/common/king_steps.h"
#include "games/kings/kings.h"
#include "games/list.h"
#include "model/record.h"
#include "model/record_write.h"
#include "model/words.h"
#include "support/games.h"

#include <stdlib.h>

static Game shipped(const char *name) {
    Game game;
    const Path path = path_of(SOURCE_DIR "/data/games/%s" RECORD_SUFFIX, name);
    ck_assert(record_load(path.text, all_games, RECORD_WHOLE, &game, NULL, NULL));
    return game;
}

static bool lists(const Legend *legend, Style ground) {
    bool found = false;
    for (int32_t i = 0; i < legend->count; i++) {
        found |= legend->entries[i].sample.ground == ground;
    }
    return found;
}

static bool step_wins(Game *game, Square square) {
    const Move move = king_move_to(game, square);
    const Side side = game_to_move(game);
    if (game_check(game, move) != NULL) {
        return false;
    }
    game_play(game, move);
    const bool wins = oracle_leader(game) == side;
    game_seek(game, game->ply - 1);
    game_drop_future(game);
    return wins;
}

/* `visited` has the squares of both kings after each ply so far. */
static void check_tints(Game *game, bool analysis, Square (*visited)[SIDES]) {
    const Scene scene = {game, .viewer = ROLE_NONE, .analysis = analysis};
    const Square white = visited[game->ply][SIDE_FIRST];
    const Square black = visited[game->ply][SIDE_SECOND];
    const bool opposed = white.y == black.y && black.x > white.x && (black.x - white.x) % 2 == 0;
    int32_t counts[STYLES] = {0};
    for (int32_t i = 0; i < 41 * 41; i++) {
        const Square square = {i % 41 - 20, i / 41 - 20};
        const Tile tile = kings_type.tile(&scene, square);
        const Side walker = tile.ground == STYLE_WHITE_TRAIL ? SIDE_FIRST : SIDE_SECOND;
        bool trodden = false;
        for (int32_t ply = 0; ply < game->ply; ply++) {
            trodden |= squares_equal(visited[ply][walker], square);
        }
        counts[tile.ground]++;
        REQUIRE(tile.shape == SHAPE_NONE && tile.frame == FRAME_NONE);
        REQUIRE(trodden || (tile.ground != STYLE_WHITE_TRAIL && tile.ground != STYLE_BLACK_TRAIL));
        REQUIRE((tile.ground == STYLE_GOOD_STEP) == (analysis && step_wins(game, square)));
        REQUIRE(tile.ground != checkered(STYLE_CONE, square) ||
                llabs(square.y - white.y) < square.x - white.x);
        REQUIRE(tile.ground != STYLE_OPPOSITION ||
                (square.y == white.y && square.x > white.x && square.x <= black.x));
    }
    const Legend legend = kings_type.legend(&scene);
    ck_assert_int_eq(counts[STYLE_OPPOSITION], opposed ? black.x - white.x : 0);
    ck_assert(lists(&legend, STYLE_OPPOSITION) == opposed);
    ck_assert(counts[STYLE_OPPOSITION] == 0 || oracle_leader(game) != game_to_move(game));
    ck_assert(!analysis || lists(&legend, STYLE_GOOD_STEP) == (counts[STYLE_GOOD_STEP] > 0));
    ck_assert(counts[STYLE_WHITE_TRAIL] <= 5 && counts[STYLE_BLACK_TRAIL] <= 2);
    ck_assert(game->ply == 0 || analysis || counts[STYLE_WHITE_TRAIL] > 0 || opposed);
}

START_TEST(each_tint_lies_where_it_belongs_and_the_legend_lists_those_of_the_analysis) {
    static const char *const starts[] = {"start 0 0 6 0", "start 0 0 5 0", "start 0 0 2 1\ncone"};
    for (int32_t i = 0; i < 2 * COUNT_OF(starts); i++) {
        Game game = start_game(&kings_type, starts[i / 2], 0);
        Square visited[10][SIDES];
        while (game.ply < COUNT_OF(visited)) {
            visited[game.ply][SIDE_FIRST] = kings_type.piece(&game, SIDE_FIRST);
            visited[game.ply][SIDE_SECOND] = kings_type.piece(&game, SIDE_SECOND);
            check_tints(&game, i % 2 == 1, visited);
            game_play(&game, game_computer_move(&game));
        }
        game_free(&game);
    }
}
END_TEST

START_TEST(a_level_shows_the_opposition_only_after_the_move) {
    Driver *driver = in_ascii(without_color(start_level("odd-gap")));
    ck_assert_ptr_null(strchr(screen_text(driver), '='));
    key(driver, PRESS_RIGHT);
    ASSERT_SHOWS(driver, "gap 2");
    stop(driver);
}
END_TEST

START_TEST(the_cone_is_drawn_and_saved) {
    for (int32_t i = 0; i < 2; i++) {
        Driver *driver =
            in_ascii(without_color(i == 0 ? start_level("cone") : start_replay("cone-refuted")));
        ASSERT_SHOWS(driver, "|.....|");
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
    const StartChoices *starts = &kings_type.starts;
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
    ASSERT_SHOWS(driver, "Stop White's run");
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
        ck_assert_str_eq(game_say(&game, TOPIC_VERDICT), "");
        ck_assert_str_eq(game_say(&game, TOPIC_CAPTION), "");
        ck_assert_int_eq(kings_type.legend(&(Scene){&game, .viewer = ROLE_NONE}).count,
                         game_mover_wins(&game));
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
               "\nWhite wins. White has gained a column on 3 moves in a row");
}
END_TEST

START_TEST(white_is_told_of_a_block_that_undoing_removes) {
    Driver *driver = start_record("game kings\nstart 0 0 7 0\nplayer black perfect");
    keys(driver, "6");
    await_rest(driver);
    ck_assert(oracle_leader(driver->game) == SIDE_FIRST && says(driver, "Run right, so that"));
    for (int32_t i = 0; i < 2; i++) {
        keys(driver, "8");
        await_rest(driver);
    }
    ck_assert(oracle_leader(driver->game) == SIDE_SECOND && says(driver, "can block you"));
    act(driver, ACTION_UNDO);
    ck_assert(says(driver, "Undo back"));
    act(driver, ACTION_UNDO);
    ck_assert(oracle_leader(driver->game) == SIDE_FIRST && !says(driver, "Undo back"));
    stop(driver);
    driver = start_record("game kings\nstart 0 0 6 0\nplayer black perfect");
    keys(driver, "6");
    await_rest(driver);
    ck_assert(oracle_leader(driver->game) == SIDE_SECOND && !says(driver, "Undo back"));
    stop(driver);
}
END_TEST

TEST_GROUP(king_board, each_tint_lies_where_it_belongs_and_the_legend_lists_those_of_the_analysis,
           a_level_shows_the_opposition_only_after_the_move, the_cone_is_drawn_and_saved,
           the_usual_start_can_be_won_by_either_player,
           a_lost_start_has_a_warning_until_the_first_move, a_quiz_keeps_its_answer_until_asked,
           a_replayed_run_is_short_and_says_what_follows,
           white_is_told_of_a_block_that_undoing_removes)
