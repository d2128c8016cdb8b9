#include "app/driver.h"

#include "games/coloring/coloring.h"
#include "games/kings/kings.h"
#include "games/list.h"
#include "games/maze/maze.h"
#include "support/games.h"

#include <stdlib.h>

#define HEADING "parity record 1\ngame coloring\nsize 2\nplayer alice human\nplayer bob greedy\n"

static int32_t count_of(Driver *driver, const char *text) {
    int32_t count = 0;
    for (const char *at = strstr(screen_text(driver), text); at != NULL;
         at = strstr(at + 1, text)) {
        count++;
    }
    return count;
}

START_TEST(the_first_screen_fits_and_pictures_the_saved_game) {
    file_put(STATE "unfinished/a.parity", HEADING "seed 1\nban 1\nput 3 2 2\n");
    Driver *driver = in_ascii(start_menu());
    const Square token = place_of(driver, "*     3     *");
    const Square caption = place_of(driver, "3-Coloring, 2x2");
    ck_assert_int_gt(token.x, place_of(driver, "grades 1, 1, 1").x);
    ck_assert_int_eq(token.x, caption.x + 7); /* in the right half */
    ck_assert_int_eq(token.y, caption.y - 4); /* and in the lower of two rows, each 6 high */
    ck_assert_int_lt(place_of(driver, "Watch or play Two Kings").y,
                     place_of(driver, "Play a match").y);
    ASSERT_SHOWS(driver, "Progress and library");
    select_entry(driver, "Watch or play");
    ASSERT_LACKS(driver, "*     3     *");
    select_entry(driver, "Continue");
    ASSERT_SHOWS(driver, "*     3     *");
    resize(driver, 60, 24);
    ASSERT_LACKS(driver, "*     3     *");
    ASSERT_SHOWS(driver, "Progress and library");
    stop(driver);
}
END_TEST

/* A hint or the analysis would mark the winning step. */
START_TEST(a_level_is_pictured_at_its_start_without_marks) {
    file_put("data/lessons/1-gap.parity", "parity record 1\ngame kings\ntitle Gap\nstart 0 0 5 0\n"
                                          "player white human\nplayer black perfect\n");
    setenv("PARITY_DATA_DIR", "data", 1);
    Driver *driver = in_ascii(start_menu());
    select_entry(driver, "Campaign");
    ASSERT_SHOWS(driver, "Next: Gap");
    const Square white = place_of(driver, "W ");
    const Square black = place_of(driver, "B ");
    ck_assert_int_eq(white.y, black.y);
    ck_assert_int_eq(black.x - white.x, (int64_t)5 * 4); /* squares, and the width of one */
    ck_assert_int_eq(count_of(driver, "*") + count_of(driver, "+") + count_of(driver, "??"), 0);
    stop(driver);
}
END_TEST

START_TEST(the_library_shows_times_rungs_and_results) {
    file_put(STATE "library/2026-03-04-091500-1.parity",
             HEADING "rung 3\nban 1\nput 2 1 1\nban 1\nput 2 1 2\n");
    file_put(STATE "unfinished/2026-03-05-234559-1.parity", HEADING "ban 1\n");
    Driver *driver = start_menu();
    choose(driver, "Progress and library");
    choose(driver, "Library");
    ck_assert_int_eq(place_of(driver, "2026-03-04 09:15:00  rung 3   You").y,
                     place_of(driver, "Alice won").y);
    ck_assert_int_eq(place_of(driver, "2026-03-05 23:45:59  2×2      You").y,
                     place_of(driver, "unfinished").y);
    stop(driver);
}
END_TEST

START_TEST(the_library_describes_a_game_by_its_start) {
    file_put(STATE "library/2026-03-04-091500-1.parity",
             "parity record 2\ngame kings\nstart 0 0 5 0\nwhite 1 0\nblack 4 0\n");
    Driver *driver = start_menu();
    choose(driver, "Progress and library");
    choose(driver, "Library");
    ASSERT_HAS(selected_item(driver)->detail, "(0,0) (5,0)");
    stop(driver);
}
END_TEST

START_TEST(the_whole_campaign_is_one_map) {
    file_put(STATE "progress", "parity progress 2\nfastest rung 3\nrung 4\n");
    Driver *driver = start_menu();
    choose(driver, "Campaign");
    ck_assert_int_eq(place_of(driver, "★●").y, place_of(driver, "The ladder").y);
    ASSERT_SHOWS(driver, "Chess studies");
    select_entry(driver, "3-Coloring: The ladder");
    const Square left = place_of(driver, "▸");
    key(driver, PRESS_RIGHT);
    ASSERT_LACKS(driver, "5 of 6 stars");
    ck_assert_int_eq(place_of(driver, "▸").y, left.y);
    ck_assert_int_gt(place_of(driver, "▸").x, left.x);
    key(driver, PRESS_LEFT);
    ASSERT_SHOWS(driver, "▸ 3-Coloring: The ladder");
    stop(driver);
}
END_TEST

START_TEST(the_map_shows_each_star) {
    file_put("state/parity/progress",
             "parity progress 2\nlesson conflicts\nhinted lesson trap-a-cell\n"
             "hinted fastest lesson checkerboard\nfastest lesson catch-a-slip\n");
    Driver *driver = start_menu();
    choose(driver, "Campaign");
    ASSERT_SHOWS(driver, "●●●★");
    ASSERT_SHOWS(driver, "8 of ");
    choose(driver, "3-Coloring: First conflicts");
    ASSERT_SHOWS(driver, "★★☆");
    ASSERT_SHOWS(driver, "★☆☆");
    ASSERT_SHOWS(driver, "★☆★");
    ASSERT_SHOWS(driver, "★★★");
    stop(driver);
}
END_TEST

START_TEST(a_large_board_is_pictured_whole_but_far_kings_apart) {
    static const struct {
        const char *lines, *shown, *hidden;
    } cases[] = {{"coloring\nsize 99\nban 1 put 2 1 1 ban 1 put 3 90 80\n", "3)", "2)"},
                 {"kings\nstart 0 0 15 0\n", "B", "White"},
                 {"kings\nstart 0 0 16 0\n", "White", "B"},
                 {"maze\nrow B.............................................................W.\n",
                  "W", "White"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        file_put(STATE "unfinished/a.parity", phrase("parity record 1\ngame %s", cases[i].lines));
        Driver *driver = in_ascii(start_menu());
        Text picture = {0};
        for (int32_t dot = 80; dot < 80 * 23; dot++) {
            text_add(&picture, "%c", dot % 80 > 48 ? driver->display.canvas.dots[dot].code : ' ');
        }
        ASSERT_HAS(picture.bytes, cases[i].shown);
        ck_assert_ptr_null(strstr(picture.bytes, cases[i].hidden));
        text_free(&picture);
        ck_assert((strstr(driver->view->menu.caption, "×") != NULL) == (cases[i].lines[0] != 'k'));
        stop(driver);
    }
}
END_TEST

static void assert_lines_in_order(const Driver *driver, const char *const *texts) {
    for (int32_t i = 1; texts[i] != NULL; i++) {
        ck_assert_msg(place_of(driver, texts[i]).y == place_of(driver, texts[i - 1]).y + 1, "%s",
                      screen_text(driver));
    }
}

START_TEST(the_first_menu_has_groups_and_its_advice_goes_with_the_cursor) {
    Driver *driver = start_menu();
    assert_lines_in_order(driver, ARGS("Two contest games ─", "▸ Play 3-Coloring", "Watch or play",
                                       "Going deeper ─", "Play a match", "Campaign", "Training",
                                       "Yours ─", "Workshop", "Progress", "Settings"));
    ASSERT_SHOWS(driver, "New here? Start with the first game.");
    key(driver, PRESS_DOWN);
    ASSERT_LACKS(driver, "New here?");
    click(driver, find_text(driver, "Workshop").x, find_text(driver, "Workshop").y);
    ck_assert(is_on_page(driver, "Workshop"));
    act(driver, ACTION_LEAVE);
    resize(driver, 40, 12);
    ASSERT_LACKS(driver, "─");
    stop(driver);
    ck_assert_ptr_null(strstr(run("", ARGS(PARITY)).out, "contest games"));
}
END_TEST

START_TEST(each_thing_is_in_one_place) {
    Driver *driver = start_menu();
    Strings seen = {0};
    for (int32_t page = 0; page < 8; page++) {
        choose_nth(driver, page);
        const MenuView *shown = &driver->view->menu;
        for (int32_t i = 0; i < shown->count; i++) {
            const char *label = shown->items[i].label;
            const bool sets_a_game_up = strcmp(label, "Start") == 0 ||
                                        strcmp(label, "You play") == 0 ||
                                        strcmp(label, "Grade") == 0;
            const bool is_named_for_a_chapter =
                page == 3 && strncmp(label, "Maze: ", 6) == 0; /* as its replay is */
            ck_assert_msg(sets_a_game_up || is_named_for_a_chapter || !strings_have(&seen, label),
                          "%s", label);
            strings_add(&seen, label);
        }
        act(driver, ACTION_LEAVE);
    }
    ck_assert(strings_have(&seen, "Daily puzzle") && strings_have(&seen, "Due today"));
    strings_free(&seen);
    stop(driver);
}
END_TEST

START_TEST(each_replay_is_on_the_page_of_its_game) {
    Strings paths = {0};
    int32_t listed = 0;
    store_list(source_store(), SHELF_SHIPPED, &paths);
    const GameType *const types[] = {&coloring_type, &kings_type, &maze_type};
    for (int32_t i = 0; i < COUNT_OF(types); i++) {
        const GameType *type = types[i];
        Driver *driver = start_menu();
        follow(driver, path_of_game(type));
        keys(driver, type->opponents != NULL ? "\033" : "");
        const MenuView *shown = &driver->view->menu;
        bool is_replay = false;
        for (int32_t k = 0; k < shown->count; k++) {
            is_replay |= shown->items[k].heading != NULL;
            if (is_replay) {
                ASSERT_SHOWS(driver, "Replays ─");
                choose_nth(driver, k);
                ck_assert(driver->game->setup.type == type && driver->view->play.spectating);
                act(driver, ACTION_LEAVE);
                ck_assert_int_eq(shown->selected, k);
                listed++;
            }
        }
        stop(driver);
    }
    ck_assert_int_eq(listed, paths.count);
    strings_free(&paths);
}
END_TEST

START_TEST(an_entrys_detail_keeps_to_its_column_beside_a_tall_picture) {
    const int16_t ink = theme_paint(THEME_DARK, DEPTH_256_COLORS, STYLE_HINT).ink;
    Driver *driver = start_menu();
    const Canvas *canvas = &driver->display.canvas;
    choose(driver, "Play 3-Coloring");
    for (int32_t i = 0; i < 5 * 20; i++) {
        resize(driver, 80 + i / 5, 30);
        select_nth(driver, i % 5);
        const Rect item = find_click_area(driver, AREA_ITEM, 0);
        int32_t letters = 0;
        for (int32_t at = 0; at < canvas->width * canvas->height; at++) {
            const bool is_detail = canvas->dots[at].paint.ink == ink;
            REQUIRE(!is_detail || at % canvas->width < item.x + item.width);
            letters += is_detail;
        }
        REQUIRE(letters > 0);
    }
    stop(driver);
}
END_TEST

TEST_GROUP(menu_layout, the_first_screen_fits_and_pictures_the_saved_game,
           a_level_is_pictured_at_its_start_without_marks,
           the_library_shows_times_rungs_and_results, the_library_describes_a_game_by_its_start,
           the_whole_campaign_is_one_map, the_map_shows_each_star,
           a_large_board_is_pictured_whole_but_far_kings_apart,
           the_first_menu_has_groups_and_its_advice_goes_with_the_cursor,
           each_thing_is_in_one_place, each_replay_is_on_the_page_of_its_game,
           an_entrys_detail_keeps_to_its_column_beside_a_tall_picture)
