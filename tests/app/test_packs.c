#include "app/driver.h"

#include "model/drawing.h"
#include "store/pack.h"

#include <stdlib.h>

#define PACKS ".local/share/parity/packs/"
#define SUNDIAL "##.B.##\n#.....#\n...#..*\n#.....#\n##W..##\n"
#define CHASE "#.1.\n1...\n..3#\nnamed 2\nlast 1 3\n"

static Driver *start_pack(const char *title) {
    Driver *driver = start_menu();
    choose(driver, "Training");
    choose(driver, title);
    return driver;
}

static const char *value_of(Driver *driver, const char *label) {
    select_entry(driver, label);
    return selected_item(driver)->value;
}

START_TEST(a_pack_is_played_in_order_and_has_its_own_stars) {
    file_put(PACKS "from-ann/n8.txt", SUNDIAL);
    file_put(PACKS "from-ann/n9.txt", "W..B#*\n");
    file_put(PACKS "from-ann/n10.txt", "parity1-0624ckknvrgapbmw8r\n");
    file_put(PACKS "from-ann/README.md", "Enjoy!");
    Driver *driver = start_pack("From ann");
    ck_assert_int_eq(driver->menu->count, 3);
    act(driver, ACTION_CONFIRM);
    solve(driver);
    act(driver, ACTION_CONFIRM);
    ck_assert_str_eq(driver->game->setup.type->name, "chase");
    key(driver, PRESS_ESCAPE);
    think(driver);
    ck_assert(is_on_page(driver, "From ann"));
    ASSERT_SHOWS(driver, "3 of 6 stars");
    choose(driver, "n10");
    solve(driver);
    act(driver, ACTION_CONFIRM);
    ck_assert(is_on_page(driver, "From ann") && notices(driver, "last level of this pack"));
    key(driver, PRESS_ESCAPE);
    ck_assert_str_eq(value_of(driver, "From ann"), "6 of 6 stars");
    ck_assert_str_eq(value_of(driver, "Hard nuts"), "3 of 36 stars"); /* one board is in both */
    stop(driver);
    ck_assert_ptr_null(strstr(file_get(STATE "progress"), "lesson"));
}
END_TEST

START_TEST(stars_go_with_the_board_and_not_with_the_name) {
    file_put("cloister.txt", SUNDIAL);
    Driver *driver = start_level("cloister.txt");
    solve(driver);
    stop(driver);
    file_put(PACKS "qq/cloister.txt", "##.B.##\n#.....#\n#..#..*\n#.....#\n##W..##\n");
    file_put(PACKS "qq/other", "parity record 1\ngame maze\ntitle Renamed\nrow ##.B.##\nrow "
                               "#.....#\nrow ...#..*\nrow #.....#\nrow ##W..##\n");
    file_put(PACKS "qq/second.txt", SUNDIAL "first black\n");
    driver = start_pack("Qq");
    ck_assert_str_eq(value_of(driver, "cloister"), "☆☆☆");
    ck_assert_str_eq(value_of(driver, "Renamed"), "★★★");
    ck_assert_str_eq(value_of(driver, "second"), "☆☆☆");
    stop(driver);
}
END_TEST

START_TEST(a_half_done_level_is_resumed_and_a_shown_one_gives_no_stars) {
    file_put("pack/a.txt", SUNDIAL);
    file_put("pack/b.txt", CHASE);
    Driver *driver = start_level("pack");
    act(driver, ACTION_CONFIRM);
    play_best(driver, 2);
    stop(driver);
    driver = start_level("pack/");
    act(driver, ACTION_CONFIRM);
    ck_assert_int_eq(driver->game->ply, 4);
    act(driver, ACTION_ANALYSIS);
    solve(driver);
    stop(driver);
    driver = start_level("pack");
    ck_assert(is_selected(driver, "b"));
    ck_assert_str_eq(value_of(driver, "a"), "won, no stars");
    stop(driver);
}
END_TEST

START_TEST(a_faulty_level_is_named_with_its_cause_and_the_rest_play) {
    file_put("pack/bent.txt", "W..*\n.x.B\n");
    file_put("pack/lost.parity", "parity record 1\ngame maze\nrow W..B#*\nplayer white human\n");
    file_put("pack/sound.txt", CHASE);
    Driver *driver = start_level("pack");
    ck_assert(is_selected(driver, "lost"));
    act(driver, ACTION_CONFIRM);
    ck_assert_str_eq(selected_item(driver)->value, "cannot be won");
    think(driver);
    ASSERT_SHOWS(driver, "2 levels cannot be played.");
    ck_assert_str_eq(value_of(driver, "lost"), "cannot be won");
    ck_assert_str_eq(value_of(driver, "bent"), "cannot be read");
    ck_assert_int_eq(strncmp(selected_item(driver)->detail, "bent.txt:2: ", 12), 0);
    choose(driver, "lost");
    ck_assert(driver->play == NULL && notices(driver, "lost.parity: this level cannot be won"));
    choose(driver, "sound");
    ck_assert(driver->play != NULL);

    file_put("pack/bent.txt", SUNDIAL);
    file_put("pack/added.txt", SUNDIAL);
    key(driver, PRESS_ESCAPE);
    ck_assert_str_eq(value_of(driver, "bent"), "☆☆☆");
    ASSERT_SHOWS(driver, "1 level cannot be played.");
    stop(driver);
}
END_TEST

static void assert_only_text(const Driver *driver, const char *shown) {
    const Canvas *canvas = &driver->display.canvas;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        REQUIRE(canvas->dots[i].code >= ' ' && canvas->dots[i].code != 0x9b);
    }
    ASSERT_SHOWS(driver, shown);
}

START_TEST(the_text_of_a_pack_stays_text) {
    file_put(PACKS "x%s\033[2J/a.parity",
             "parity record 1\ngame maze\ntitle %n%s\033[31m\nrow W*..B\nmoral %d\033]0;x\007\n"
             "note %x\xc2\x9b.\n");
    file_put(PACKS "x%s\033[2J/b%n\033[H", "\033[2J");
    Driver *driver = start_pack("X%s");
    assert_only_text(driver, "%n%s");
    select_entry(driver, "b%n");
    assert_only_text(driver, "cannot be read");
    choose(driver, "%n%s");
    assert_only_text(driver, "%x");
    solve(driver);
    assert_only_text(driver, "%d");
    keys(driver, "gs");
    assert_only_text(driver, "%n%s");
    stop(driver);
}
END_TEST

START_TEST(packs_are_found_under_xdg_data_home) {
    file_put("elsewhere/parity/packs/moved/a.txt", CHASE);
    file_put("elsewhere/parity/packs/stray.txt", CHASE);
    file_put(PACKS "usual/a.txt", CHASE);
    setenv("XDG_DATA_HOME", path_absolute("elsewhere").text, 1);
    Driver *driver = start_menu();
    choose(driver, "Training");
    key(driver, PRESS_END);
    ASSERT_SHOWS(driver, "Moved");
    ASSERT_LACKS(driver, "Usual");
    ASSERT_LACKS(driver, "Stray");
    stop(driver);
}
END_TEST

START_TEST(the_shipped_pack_has_six_hard_levels_of_each_game) {
    int32_t mazes = 0;
    Driver *driver = start_pack("Hard nuts");
    ck_assert_int_eq(driver->menu->count, 12);
    for (int32_t i = 0; i < 12; i++) {
        act(driver, ACTION_CONFIRM);
        const Round *round = driver->play->round;
        const BoardDrawing drawing = drawing_of_game(driver->game);
        Appraisal appraisal = {0};
        drawing.editable->appraise(&drawing, APPRAISE_GRADE, &appraisal);
        ck_assert_int_ge(appraisal.measure.grade, 6);
        ck_assert_int_eq(oracle_leader(driver->game), drawing.player);
        ck_assert(round->attempt.moral.length > 0 && *game_note(driver->game, 0) != '\0');
        mazes += strcmp(drawing.type->name, "maze") == 0;
        solve(driver);
    }
    act(driver, ACTION_CONFIRM);
    ASSERT_SHOWS(driver, "36 of 36 stars");
    ck_assert_int_eq(mazes, 6);
    stop(driver);
}
END_TEST

START_TEST(numbered_levels_are_in_the_order_of_their_numbers) {
    static const char *const names[] = {"1", "1-a", "2",    "10",    "10b", "11",
                                        "a", "a2",  "a2-3", "a2-10", "a19", "b1"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        for (int32_t k = 0; k < COUNT_OF(names); k++) {
            const int order = pack_compare(names[i], names[k]);
            ck_assert_msg((order < 0) == (i < k) && (order > 0) == (i > k), "%s, %s", names[i],
                          names[k]);
        }
    }
}
END_TEST

START_TEST(a_level_whose_loading_was_stopped_is_not_called_damaged) {
    Text record = {0};
    text_set(&record, "parity record 1\ngame maze\nrow W*..B\n");
    for (int32_t i = 0; i < 5000; i++) {
        text_add(&record, "note a\n");
    }
    file_put("pack/wordy.parity", text_to_phrase(&record));
    Driver *driver = start_level("pack");
    think_until_stopped(driver);
    think(driver);
    ck_assert_str_eq(value_of(driver, "wordy"), "☆☆☆");
    stop(driver);
}
END_TEST

START_TEST(a_level_made_from_somebodys_attempt_starts_afresh) {
    file_put("theirs.parity", "parity record 4\ngame maze\nrow W.*...B\nplayer white human\n"
                              "guided\nhinted\nmistaken\nundos 3\n");
    Driver *driver = start_level("theirs.parity");
    ck_assert(driver->play->round->attempt.guided);
    solve(driver);
    ASSERT_SHOWS(driver, "★★★");
    stop(driver);
}
END_TEST

TEST_GROUP(packs, a_pack_is_played_in_order_and_has_its_own_stars,
           stars_go_with_the_board_and_not_with_the_name,
           a_half_done_level_is_resumed_and_a_shown_one_gives_no_stars,
           a_faulty_level_is_named_with_its_cause_and_the_rest_play, the_text_of_a_pack_stays_text,
           packs_are_found_under_xdg_data_home, the_shipped_pack_has_six_hard_levels_of_each_game,
           numbered_levels_are_in_the_order_of_their_numbers,
           a_level_whose_loading_was_stopped_is_not_called_damaged,
           a_level_made_from_somebodys_attempt_starts_afresh)
