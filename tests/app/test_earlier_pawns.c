/* What was stored from a FEN when Black could only defend: games, half-done levels and stars. */
#include "app/driver.h"

#include "app/play/game_screen.h"
#include "games/list.h"
#include "games/maze/position.h"
#include "levels/sources/custom.h"
#include "model/level_file.h"
#include "model/record_write.h"
#include "model/words.h"

#define OLD_BOTH_WINGS "8/1k6/p7/P5p1/6P1/8/8/1K6 w - - 0 1"
#define TWO_PAWNS "8/8/p4k2/P7/3p4/3P4/8/3K4 w - - 0 1"
#define PLAYERS "player white human\nplayer black perfect\nseed 0\n"
#define SHUFFLE "white e1\nblack f5\nwhite d1\nblack f6\n"

static Phrase record_of(int32_t version, const char *fen, const char *rest) {
    return phrase("parity record %d\ngame maze\nfen %s\n" PLAYERS "%s", version, fen, rest);
}

static Game loaded(const char *record) {
    Game game;
    Phrase error = "";
    file_put("game", record);
    ck_assert_msg(record_load("game", all_games, RECORD_WHOLE, &game, NULL, &error), "%s", error);
    return game;
}

static void assert_ends(const char *record, Result result, const char *ending) {
    Game game = loaded(record);
    game_seek(&game, game.count);
    ck_assert(game_over(&game) && game.result == result && game_best_result(&game) == result);
    ASSERT_HAS(game_say(&game, TOPIC_ENDING), ending);
    Text written = {0};
    record_write(&game, &(Attempt){0}, &written);
    Game again = loaded(text_to_phrase(&written));
    ck_assert(again.result == result && again.count == game.count);
    game_free(&again);
    game_free(&game);
}

/* The sample stands for what players have stored. It must never be edited to make this pass. */
START_TEST(a_game_that_black_held_keeps_its_result) {
    assert_ends(file_get(SOURCE_DIR "/tests/samples/pawns-1.parity"), RESULT_SECOND_WINS,
                "Black has held");
    assert_ends(record_of(4, TWO_PAWNS, SHUFFLE SHUFFLE "at 3\n"), RESULT_SECOND_WINS,
                "Black has held");

    Game undone = loaded(record_of(4, TWO_PAWNS, SHUFFLE SHUFFLE "at 3\n"));
    ck_assert(undone.ply == 3 && !maze_of(&undone)->is_race);
    ASSERT_HAS(game_say(&undone, TOPIC_CAVEAT), "Black could only defend");
    game_free(&undone);

    /* In a race Black could take on a2 here. */
    static const char cornered[] = "8/8/8/8/8/p7/P7/k2K4 w";
    assert_ends(record_of(1, cornered, "white c1\nresult black\n"), RESULT_SECOND_WINS,
                "Black has no move");
    assert_ends(record_of(5, cornered, "white c1\nblack a2\n"), RESULT_SECOND_WINS, "won the pawn");
}
END_TEST

START_TEST(a_game_of_today_is_drawn_or_won_by_a_capture) {
    assert_ends(record_of(5, TWO_PAWNS, SHUFFLE SHUFFLE), RESULT_DRAW, "third time");
    assert_ends(record_of(1, TWO_PAWNS, SHUFFLE SHUFFLE "result draw\n"), RESULT_DRAW,
                "third time");
    assert_ends(record_of(1, "8/8/4p3/4P3/4k3/2K5/8/8 b", "black e5\nresult black\n"),
                RESULT_SECOND_WINS, "Black has won the pawn on e5.");
    assert_ends(record_of(1, "8/8/3Kp3/4P3/8/k7/8/8 w", "white e6\nresult white\n"),
                RESULT_FIRST_WINS, "White has won the pawn on e6.");
}
END_TEST

START_TEST(an_unfinished_game_goes_on_as_a_race_and_is_stored_as_one) {
    Driver *driver = start_record("game maze\nfen " TWO_PAWNS
                                  "\nplayer white human\nplayer black human\n" SHUFFLE
                                  "white e1\nblack f5\nwhite d1");
    ck_assert(driver->game->ply == 7 && maze_of(driver->game)->is_race);
    type_line(driver, "f6");
    ck_assert(says(driver, "It is a draw."));
    stop(driver);
    assert_ends(file_get(only_record("library").text), RESULT_DRAW, "third time");
}
END_TEST

static void assert_is_now_a_game(int32_t plies) {
    Game game = loaded(file_get(only_record("unfinished").text));
    ck_assert_int_eq(game.ply, plies);
    game_free(&game);
}

START_TEST(a_half_done_study_goes_on_or_becomes_a_game_with_all_its_moves) {
    file_put(STATE "levels/two-pawns.parity", record_of(1, TWO_PAWNS, "white c2\nblack e5\n"));
    Driver *driver = start_level("two-pawns");
    ck_assert(driver->game->ply == 2 && !notices(driver, "has changed"));
    stop(driver);

    file_put(STATE "levels/two-pawns.parity",
             record_of(1, TWO_PAWNS, "white c2\nblack e5\nwhite b2\nblack f4\n"));
    driver = start_level("two-pawns");
    ck_assert(driver->game->ply == 0 && notices(driver, "has changed"));
    assert_is_now_a_game(4);
    stop(driver);
}
END_TEST

START_TEST(a_study_with_a_new_position_keeps_its_stars_and_its_attempt) {
    file_put(STATE "progress", "parity progress 2\nfastest lesson both-wings\n");
    file_put(STATE "levels/both-wings.parity",
             record_of(1, OLD_BOTH_WINGS, "white b2\nblack c6\n"));
    Driver *driver = start_level("both-wings");
    ck_assert(notices(driver, "has changed"));
    ck_assert(level_stars(&driver->app.profile, &driver->play->round->level) == ALL_THREE_STARS);
    assert_is_now_a_game(2);
    stop(driver);
}
END_TEST

START_TEST(a_level_that_is_lost_as_a_race_gives_its_attempt_to_the_library) {
    Game game = loaded(record_of(1, OLD_BOTH_WINGS, ""));
    file_put(phrase(STATE "levels/%s.parity", level_name_for_stars(&game)),
             record_of(1, OLD_BOTH_WINGS, "white b2\nblack c6\n"));
    game_free(&game);
    file_put("study", OLD_BOTH_WINGS);
    Driver *driver = start_menu();
    Level level;
    Phrase error = "";
    ck_assert(!level_of_word(&driver->app.profile, "study", &level, &error));
    ASSERT_HAS(error, "Black wins; your earlier attempt is now a game");
    assert_is_now_a_game(2);
    ck_assert(!level_of_word(&driver->app.profile, "study", &level, &error));
    ck_assert_ptr_null(strstr(error, "earlier attempt"));
    stop(driver);
}
END_TEST

START_TEST(a_failed_position_that_is_lost_as_a_race_does_not_come_back) {
    file_put(STATE "progress", "parity progress 6\ntry 2020-01-01 maze both-wings failed\n"
                               "try 2020-01-01 maze two-pawns failed\n");
    file_put(STATE "missed/both-wings.parity", record_of(1, OLD_BOTH_WINGS, ""));
    file_put(STATE "missed/two-pawns.parity", record_of(1, TWO_PAWNS, ""));
    Driver *driver = start_menu();
    choose(driver, "Training");
    select_entry(driver, "Due today");
    ck_assert_str_eq(selected_item(driver)->value, "1 position");
    act(driver, ACTION_CONFIRM);
    ck_assert_str_eq(driver->play->round->level.name, "again-1-two-pawns");
    stop(driver);
}
END_TEST

/* The grades are those that the twins had before. */
START_TEST(the_twins_of_studies_and_of_moved_mazes_keep_their_boards) {
    static const struct {
        const char *name;
        int32_t grade;
    } levels[] = {
        {"two-pawns", 4}, {"mined-field", 4}, {"both-wings", 10}, {"lasker-reichhelm", 10},
        {"cloister", 1},  {"chapel", 3},      {"arena", 3},       {"funnel", 7},
        {"colonnade", 4}, {"mask", 1},        {"harbor", 1},      {"quay", 5},
        {"tower", 6},     {"twin-gates", 2}};
    for (int32_t i = 0; i < COUNT_OF(levels); i++) {
        Game twin = open_level(phrase("%s-twin-7", levels[i].name));
        Game graded = open_level(phrase("maze-g%d-7", levels[i].grade));
        ck_assert_msg(starts_equal(&twin.start, &graded.start), "%s", levels[i].name);
        game_free(&twin);
        game_free(&graded);
    }
}
END_TEST

TEST_GROUP(earlier_pawns, a_game_that_black_held_keeps_its_result,
           a_game_of_today_is_drawn_or_won_by_a_capture,
           an_unfinished_game_goes_on_as_a_race_and_is_stored_as_one,
           a_half_done_study_goes_on_or_becomes_a_game_with_all_its_moves,
           a_study_with_a_new_position_keeps_its_stars_and_its_attempt,
           a_level_that_is_lost_as_a_race_gives_its_attempt_to_the_library,
           a_failed_position_that_is_lost_as_a_race_does_not_come_back,
           the_twins_of_studies_and_of_moved_mazes_keep_their_boards)
