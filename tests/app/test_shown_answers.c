/* An answer that has been shown costs the same, whichever way it was shown. */
#include "app/editor_driver.h"

#include "base/clock.h"
#include "model/code.h"

static StarSet earned_in(const char *level) {
    Driver *driver = start_level(level);
    solve(driver);
    ck_assert(driver->play->round->credited);
    const StarSet earned = driver->play->round->earned;
    stop(driver);
    return earned;
}

static Phrase code_of_ruins(void) {
    Game game = open_level("ruins");
    const BoardDrawing drawing = drawing_of_game(&game);
    game_free(&game);
    return code_of(&drawing);
}

START_TEST(editing_a_level_by_its_name_asks_and_then_costs_its_stars) {
    Driver *driver = start_editor(NULL, "ruins");
    ck_assert(notices(driver, "would give no stars") && !says(driver, "White wins"));
    type_line(driver, "n");
    ck_assert(!is_on_page(driver, "Editor") && !path_exists(STATE "progress"));
    stop(driver);
    driver = start_editor(NULL, "ruins");
    edit(driver, "y\r");
    ck_assert(says(driver, "White wins in"));
    stop(driver);
    ASSERT_HAS(file_get(STATE "progress"), " maze ruins failed");
    ck_assert_int_eq(earned_in("ruins"), 0);
    driver = start_editor(NULL, "ruins");
    ck_assert(is_on_page(driver, "Editor"));
    stop(driver);
}
END_TEST

START_TEST(an_answer_belongs_to_its_board_under_any_name) {
    Phrase code = code_of_ruins();
    stop(start_editor(NULL, code));
    ck_assert_int_eq(earned_in("ruins"), 0);
    ASSERT_HAS(file_get(STATE "progress"), " maze ruins helped");

    sandbox_enter();
    file_put("copy.txt", code);
    Driver *editor = start_editor(NULL, "copy.txt");
    ck_assert(notices(editor, "this board now gives no stars"));
    stop(editor);
    editor = start_editor(NULL, "copy.txt");
    ck_assert(!notices(editor, "stars"));
    stop(editor);
    ck_assert_int_eq(earned_in("ruins"), 0);

    sandbox_enter();
    Driver *driver = start_level("ruins");
    keys(driver, "a");
    stop(driver);
    ck_assert_int_eq(earned_in(code), 0);
    ck_assert_int_eq(earned_in("crypt"), ALL_THREE_STARS);

    sandbox_enter();
    driver = start_level("ruins");
    blunder(driver);
    stop(driver);
    ck_assert_int_eq(earned_in(code), 0);
}
END_TEST

START_TEST(a_new_board_gives_nothing_away) {
    stop(start_editor(NULL, NULL));
    stop(start_editor(NULL, "new.txt"));
    ck_assert(!path_exists(STATE "progress"));
}
END_TEST

static int32_t streak_after_solving_twice(const char *pressed, bool with_wrong_move) {
    sandbox_enter();
    Driver *driver = start_level("daily");
    if (with_wrong_move) {
        blunder(driver);
        act(driver, ACTION_CONFIRM);
    }
    keys(driver, pressed);
    solve(driver);
    stop(driver);
    driver = start_level("daily");
    solve(driver);
    const int32_t streak = progress_streak(&driver->app.profile.progress, clock_today());
    ck_assert(says(driver, "does not lengthen the streak") == (streak == 0));
    stop(driver);
    return streak;
}

START_TEST(typing_a_daily_again_does_not_undo_its_hints) {
    ck_assert_int_eq(streak_after_solving_twice("ii", false), 0);
    ck_assert_int_eq(streak_after_solving_twice("i", false), 0);
    ck_assert_int_eq(streak_after_solving_twice("i", true), 0);
    ck_assert_int_eq(streak_after_solving_twice("", true), 1);
    ck_assert_int_eq(streak_after_solving_twice("", false), 1);
}
END_TEST

START_TEST(a_daily_that_the_editor_has_shown_does_not_lengthen_the_streak) {
    Driver *driver = start_editor(NULL, "daily");
    edit(driver, "y\r");
    stop(driver);
    earned_in("daily");
    ASSERT_HAS(file_get(STATE "progress"), "\nhinted daily ");
}
END_TEST

START_TEST(a_free_game_shows_the_answer_to_its_board_too) {
    static const char *const ways[] = {"ii", "a", "g", "i"};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        sandbox_enter();
        Driver *driver =
            start_record(strstr(file_get(SOURCE_DIR "/data/lessons/185-ruins.parity"), "game "));
        play_best(driver, 1);
        keys(driver, ways[i]);
        stop(driver);
        ck_assert_int_eq(earned_in("ruins"), strcmp(ways[i], "i") == 0 ? ALL_THREE_STARS : 0);
    }
}
END_TEST

START_TEST(a_square_under_a_king_makes_another_board_and_old_stars_stay) {
    static const char walked[] = "parity record 1\ngame maze\nrow W+.*#..B\nplayer white human\n"
                                 "white right\nblack left\n";
    file_put("plain.txt", ".W.*#.B.\n");
    file_put("door.txt", ".W.*#.B.\nunder white +\n");
    file_put("walked.txt", walked);
    Driver *plain = start_level("plain.txt");
    Driver *door = start_level("door.txt");
    Driver *old = start_level("walked.txt");
    ck_assert_str_ne(door->play->round->level.name, plain->play->round->level.name);
    ck_assert_str_eq(old->play->round->level.name, plain->play->round->level.name);
    stop(plain);
    stop(door);
    stop(old);
    stop(start_editor(NULL, "walked.txt"));
    ck_assert_int_eq(earned_in("walked.txt"), 0);
    ck_assert_int_eq(earned_in("plain.txt"), ALL_THREE_STARS);
}
END_TEST

TEST_GROUP(shown_answers, editing_a_level_by_its_name_asks_and_then_costs_its_stars,
           an_answer_belongs_to_its_board_under_any_name, a_new_board_gives_nothing_away,
           typing_a_daily_again_does_not_undo_its_hints,
           a_daily_that_the_editor_has_shown_does_not_lengthen_the_streak,
           a_free_game_shows_the_answer_to_its_board_too,
           a_square_under_a_king_makes_another_board_and_old_stars_stay)
