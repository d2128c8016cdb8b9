/* What has to stand out: the cursor for a magnifier, a king from the page, a choice from the next.
 */
#include "app/driver.h"

#include "games/maze/maze.h"
#include "support/light.h"

#include <wchar.h>

static const CanvasCell *cell_at(const Driver *driver, int32_t x, int32_t y) {
    return &driver->display.canvas.dots[y * driver->display.canvas.width + x];
}

static void expect_cursor_on_square(const Driver *driver, Square square) {
    const Pen cursor = driver->display.canvas.cursor;
    ck_assert(squares_equal(viewport_square_at(&driver->display.board.viewport, cursor.x, cursor.y),
                            square));
}

static void expect_cursor_on_text(const Driver *driver, const char *text, int32_t dx) {
    const Square place = place_of(driver, text);
    ck_assert_int_eq(driver->display.canvas.cursor.x, place.x + dx);
    ck_assert_int_eq(driver->display.canvas.cursor.y, place.y);
}

START_TEST(the_cursor_is_on_the_selected_square_or_on_the_players_king) {
    Driver *driver = start_record("game coloring\nsize 5\nplayer alice perfect\nban 1");
    keys(driver, "llj");
    expect_cursor_on_square(driver, (Square){3, 2});
    keys(driver, "?");
    expect_cursor_on_text(driver, "1 2 3", 0);
    stop(driver);
    file_put(SETTINGS, "pieces symbols\n");
    driver = start_record("game kings\nstart 0 0 6 1\nfirst black\nplayer white perfect");
    expect_cursor_on_text(driver, "♚", 0);
    keys(driver, "⇒⇒⇒⇒⇒⇒⇒⇒");
    expect_cursor_on_square(driver, driver->display.board.viewport.center);
    stop(driver);
    driver = start_editor(&maze_type, NULL);
    keys(driver, "lk");
    expect_cursor_on_square(driver, driver->view->play.scene.cursor);
    stop(driver);
}
END_TEST

START_TEST(the_cursor_is_on_a_picked_button_and_on_the_step_of_an_explanation) {
    Driver *driver = start_level("bob-2");
    keys(driver, "ll");
    const Pen cursor = driver->display.canvas.cursor;
    const ClickArea *button = canvas_click_area_at(&driver->display.canvas, cursor.x, cursor.y);
    ck_assert_int_eq(button->value, ACTION_OWN + driver->play->aids.considered.number - 1);
    stop(driver);
    driver = start_match("maze", false, 1, 1);
    keys(driver, "2");
    expect_cursor_on_text(driver, "‹Black›", 3);
    stop(driver);
    driver = start_replay("maze-run");
    keys(driver, "wl");
    expect_cursor_on_text(driver, phrase("▸ %s", driver->view->play.outline[1]), 2);
    stop(driver);
}
END_TEST

/* The color of the upper or the lower half of a character, at the side where a block is drawn. */
static int16_t color_at(const Driver *driver, int32_t x, int32_t half_y) {
    const Canvas *canvas = &driver->display.canvas;
    const CanvasCell *cell = cell_at(driver, x, half_y / 2);
    const Paint paint = theme_resolve(canvas->appearance.theme, canvas->color_depth, cell->paint);
    const wchar_t *inked = half_y % 2 == 0 ? L"▘▝▀▌▞▛▚▐▜▙▟█" : L"▖▌▞▛▗▚▐▜▄▙▟█";
    return (int16_t)(wcschr(inked, (wchar_t)cell->code) != NULL ? paint.ink : paint.paper);
}

/* Returns how many halves of characters on the board have his color. */
static int32_t expect_clear_of_page(const Driver *driver, int16_t king, int16_t page) {
    const Rect tiles = driver->display.board.viewport.tiles;
    int32_t count = 0;
    for (int32_t y = 2 * tiles.y; y < 2 * (tiles.y + tiles.height); y++) {
        for (int32_t x = tiles.x; x < tiles.x + tiles.width; x++) {
            const bool is_his = color_at(driver, x, y) == king;
            count += is_his;
            for (int32_t i = 0; i < 4 && is_his; i++) {
                const int32_t to_x = x + (i == 0) - (i == 1);
                const int32_t to_y = y + (i == 2) - (i == 3);
                const bool is_outside = to_x < tiles.x || to_x >= tiles.x + tiles.width ||
                                        to_y < 2 * tiles.y || to_y >= 2 * (tiles.y + tiles.height);
                const int16_t beside = color_at(driver, to_x, to_y);
                ck_assert_msg(page == DEFAULT_COLOR
                                  ? beside != page
                                  : !is_outside || color_contrast(king, beside) > 2,
                              "at %d,%d of:\n%s", x, y / 2, screen_text(driver));
            }
        }
    }
    return count;
}

static Driver *start_in_corners(int32_t rows, bool turned) {
    Text map = {0};
    for (int32_t row = 0; row < rows; row++) {
        text_add(&map, "row %s\n",
                 row == 0         ? (turned ? "W..*" : "*..B")
                 : row < rows - 1 ? "...."
                                  : (turned ? "...B" : "W..."));
    }
    return start_record(phrase("game maze\n%s", text_to_phrase(&map)));
}

START_TEST(a_king_on_the_edge_never_touches_a_page_of_his_color) {
    static const struct {
        const char *theme;
        int16_t king, page;
    } cases[] = {{"light", 231, 231},
                 {"dark", 16, 232},
                 {"high-contrast", 16, 16},
                 {"terminal", 15, DEFAULT_COLOR},
                 {"terminal", 0, DEFAULT_COLOR}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        file_put(SETTINGS, phrase("theme %s\n", cases[i].theme));
        for (int32_t rows = 3; rows <= 7; rows++) { /* of which the last leave no row below */
            for (int32_t turned = 0; turned < 2; turned++) {
                Driver *driver = start_in_corners(rows, turned == 1);
                const bool is_drawn = cases[i].page != DEFAULT_COLOR || rows < 7;
                ck_assert(!is_drawn ||
                          expect_clear_of_page(driver, cases[i].king, cases[i].page) > 0);
                stop(driver);
            }
        }
    }
}
END_TEST

START_TEST(with_eight_colors_the_floor_is_the_terminals_own_and_its_squares_still_show) {
    Driver *driver = start_record("game maze\nrow W.....\nrow ......\nrow ......\nrow *....B");
    driver->display.color_depth = DEPTH_8_COLORS;
    redraw(driver);
    const Rect square = viewport_rect_of(&driver->display.board.viewport, (Square){3, 2});
    ck_assert_int_eq(cell_at(driver, square.x + 1, square.y + 1)->paint.paper, DEFAULT_COLOR);
    ASSERT_SHOWS(driver, "─┼─");
    ASSERT_LACKS(driver, "·");
    resize(driver, 40, 12);
    ASSERT_SHOWS(driver, "·  ·  ·  ·  ·  ·");
    stop(driver);
}
END_TEST

START_TEST(in_the_smallest_window_each_suggestion_has_a_line_of_its_own) {
    file_put("map", "B....*\n..#.+*\n..#-.*\nW....*\n");
    Driver *driver = start_editor(NULL, "map");
    resize(driver, 40, 12);
    keys(driver, "i");
    think(driver);
    int32_t count = 0;
    for (int32_t i = 0; i < driver->view->story.paragraph_count; i++) {
        const Paragraph *choice = &driver->view->story.paragraphs[i];
        if (choice->kind == PARAGRAPH_CHOICE) {
            ASSERT_SHOWS(driver, phrase(" %s", padded(choice->text, 39)));
            ck_assert_int_eq(place_of(driver, choice->text).y, 8 + count++);
        }
    }
    ck_assert_int_eq(count, 3);
    stop(driver);
}
END_TEST

TEST_GROUP(seeing, the_cursor_is_on_the_selected_square_or_on_the_players_king,
           the_cursor_is_on_a_picked_button_and_on_the_step_of_an_explanation,
           a_king_on_the_edge_never_touches_a_page_of_his_color,
           with_eight_colors_the_floor_is_the_terminals_own_and_its_squares_still_show,
           in_the_smallest_window_each_suggestion_has_a_line_of_its_own)
