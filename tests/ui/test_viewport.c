#include "app/driver.h"

#include "base/random.h"

static Driver *start_kings(const char *black) {
    return start_record(phrase("game kings\nstart 0,0 %s", black));
}

static Driver *start_grid(int32_t size) {
    return start_record(phrase("game coloring\nsize %d", size));
}

/* At this zoom a square is three characters wide and one high. */
START_TEST(a_pointer_lies_on_the_ray_to_its_king) {
    static const Square blacks[] = {{5000, 417},  {5000, 0},    {5000, -2500}, {-900, 600},
                                    {-700, -700}, {1000, 4000}, {0, -300}};
    for (int32_t i = 0; i < COUNT_OF(blacks); i++) {
        const Square black = blacks[i];
        const char *place = phrase("%d,%d", (int)black.x, (int)black.y);
        Driver *driver = in_ascii(start_kings(place));
        keys(driver, "--");
        const Square white = place_of(driver, " W ");
        const Square label = place_of(driver, phrase(" Black %s ", place));
        if (2 * magnitude(black.x) >= 3 * magnitude(black.y)) {
            const int64_t rise =
                24 * black.y / magnitude(black.x); /* in half squares, at the edge */
            ck_assert_msg(magnitude(2 * (white.y - label.y) - rise) <= 1, "%s",
                          screen_text(driver));
            ck_assert((label.x > white.x) == (black.x > 0));
        } else {
            ck_assert_int_eq(label.y, black.y > 0 ? 2 : 19);
            const int64_t run = 3 * black.x * (white.y - label.y) / black.y;
            ck_assert_msg(magnitude(label.x + 6 - white.x - run) <= 2, "%s", screen_text(driver));
        }
        stop(driver);
    }
}
END_TEST

START_TEST(a_pointer_leaves_the_row_of_a_king_that_is_not_level) {
    Driver *driver = start_level("hold-3-1");
    keys(driver, "+++");
    ck_assert_int_ne(
        place_of(driver, "← White 26,-5").y,
        viewport_rect_of(&driver->display.board.viewport, driver->view->play.in_view.pieces[1]).y +
            1);
    stop(driver);
}
END_TEST

START_TEST(pointers_hide_neither_a_king_nor_each_other) {
    Driver *driver = start_kings("1000000000000000000,0");
    keys(driver, "--");
    ck_assert_int_eq(
        magnitude(place_of(driver, "Black 1000000000000000000,0 →").y - place_of(driver, "♔").y),
        0);
    keys(driver, "⇐⇐⇐⇐⇐⇐⇐⇐");
    await_rest(driver);
    ASSERT_SHOWS(driver, "White 0,0 →");
    ASSERT_SHOWS(driver, "Black 1000000000000000000,0 →");
    click(driver, find_text(driver, "White 0,0").x, find_text(driver, "White 0,0").y);
    ASSERT_LACKS(driver, "White 0,0");
    stop(driver);
}
END_TEST

START_TEST(scroll_bars_follow_the_view) {
    Driver *driver = start_grid(100);
    keys(driver, "1:2 1 1\r1z");
    ck_assert_int_eq(place_of(driver, "┃").y, driver->display.board.viewport.tiles.y);
    ck_assert_int_eq(place_of(driver, "━").x, driver->display.board.viewport.tiles.x);
    keys(driver, ":50,50\r");
    ck_assert_int_le(magnitude(place_of(driver, "┃").y * 2 + 2 - place_of(driver, "↑").y -
                               place_of(driver, "↓").y),
                     2);
    keys(driver, ":100,100\r");
    ck_assert_ptr_null(strstr(screen_text(driver), "↓"));
    ASSERT_SHOWS(driver, "↖ last move 1,1");
    keys(driver, "⇐⇐⇐⇐⇐⇐");
    await_rest(driver);
    ASSERT_SHOWS(driver, "cursor 100,100");
    stop(driver);
}
END_TEST

START_TEST(the_overview_has_a_half_character_for_each_cell) {
    static const char *const corners[] = {"▀·▄·█···", "\".o.3..."};
    for (int32_t i = 0; i < COUNT_OF(corners); i++) {
        Driver *driver = (i == 0 ? without_color : in_ascii)(start_grid(30));
        keys(driver, "1:2 1 1\r1:2 2 3\r1:3 1 5\r1:2 2 5\r1:2 30 30\r-----");
        const Square corner = place_of(driver, corners[i]);
        const Square last = place_of(driver, "(2)");
        ck_assert(squares_equal(last, (Square){corner.x + 28, corner.y + 14}));
        keys(driver, "1");
        click(driver, (int32_t)corner.x + 9, (int32_t)corner.y + 4);
        keys(driver, "j3");
        await_rest(driver);
        ck_assert(says(driver, "3 at row 10, column 10"));
        stop(driver);
    }
}
END_TEST

START_TEST(a_scaled_grid_keeps_tokens_cursor_and_conflict) {
    Driver *driver = without_color(start_grid(1000));
    keys(driver, "1:2 123 457\r1:2 777 333\r1:999,999\r------------");
    ck_assert_ptr_null(strstr(screen_text(driver), "↑"));
    ASSERT_SHOWS(driver, "·▀·");
    const Square last = place_of(driver, "(2)");
    ck_assert_int_gt(place_of(driver, "·[").y, last.y);
    keys(driver, ":2 777 334\r");
    ck_assert(squares_equal(place_of(driver, "!2!"), last));
    stop(driver);
}
END_TEST

START_TEST(kings_stay_in_the_overview) {
    Driver *driver = without_color(start_kings("5000,417"));
    keys(driver, "--------------");
    ck_assert_ptr_null(strstr(screen_text(driver), "5000,417"));
    ck_assert(squares_equal(place_of(driver, "·B·"), (Square){place_of(driver, "·W·").x + 5,
                                                              place_of(driver, "·W·").y - 1}));
    stop(driver);
    driver = start_kings("2,0");
    keys(driver, "--------------");
    ASSERT_SHOWS(driver, "♔♚");
    stop(driver);
}
END_TEST

START_TEST(a_large_window_holds_100_by_100_unscaled) {
    Driver *driver = without_color(start_grid(100));
    resize(driver, 160, 56);
    keys(driver, "1:2 1 1\r1:2 100 100\r------------");
    const Square corner = place_of(driver, "▀");
    ck_assert(squares_equal(place_of(driver, "(2)"), (Square){corner.x + 98, corner.y + 49}));
    stop(driver);
}
END_TEST

START_TEST(a_board_that_fits_has_no_overview) {
    Driver *driver = start_grid(5);
    keys(driver, "--------------");
    ASSERT_SHOWS(driver, "1 2 3 4 5");
    stop(driver);
}
END_TEST

static bool overlap(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* The arrow for a way to go, in which a small sideways part does not count. */
static const char *arrow_for(Square way) {
    static const char *const arrows[] = {"↙", "↓", "↘", "←", "", "→", "↖", "↑", "↗"};
    const int32_t dx = 2 * magnitude(way.x) + 1 < magnitude(way.y) ? 0 : clamp(way.x, -1, 1);
    const int32_t dy = 2 * magnitude(way.y) + 1 < magnitude(way.x) ? 0 : clamp(way.y, -1, 1);
    return arrows[3 * dy + dx + 4];
}

START_TEST(every_king_out_of_view_has_a_whole_label_of_its_own_on_the_board) {
    Random random = {8};
    for (int32_t round = 0; round < 60; round++) {
        const int64_t sign = round % 2 == 0 ? -1 : 1;
        const Square black = {random_between(&random, -30, 30),
                              sign * random_between(&random, 2, 30)};
        const Square kings[] = {{0, 0}, black};
        Driver *driver = start_kings(phrase("%d %d", (int)black.x, (int)black.y));
        const Viewport *view = &driver->display.board.viewport;
        resize(driver, round % 3 == 0 ? 40 : 80, round % 3 == 0 ? 12 : 24);
        for (int32_t pans = 0; pans < 8; pans++) {
            Rect labels[SIDES] = {0};
            for (int32_t side = 0; side < SIDES; side++) {
                const char *name = phrase("%s %d,%d ", side == 0 ? "White" : "Black",
                                          (int)kings[side].x, (int)kings[side].y);
                const Square other = kings[1 - side];
                const Square from = viewport_shows(view, other) ? other : view->center;
                const char *arrow =
                    arrow_for((Square){kings[side].x - from.x, kings[side].y - from.y});
                const Rect before = find_text(driver, phrase(" %s %s", arrow, name));
                labels[side] =
                    before.width > 0 ? before : find_text(driver, phrase(" %s%s ", name, arrow));
                const Rect label = labels[side];
                ck_assert_msg((label.width == 0) == viewport_shows(view, kings[side]), "%s",
                              screen_text(driver));
                REQUIRE(label.width == 0 ||
                        (label.y >= view->tiles.y - 1 &&
                         label.y < view->tiles.y + view->tiles.height && label.x >= view->tiles.x &&
                         label.x + label.width <= view->tiles.x + view->tiles.width));
                REQUIRE(!viewport_shows(view, other) ||
                        !overlap(label, viewport_rect_of(view, other)));
            }
            REQUIRE(!overlap(labels[0], labels[1]));
            keys(driver, (const char *[]){"⇐", "⇓", "⇑", "⇒", "⇒", "⇑"}[random_below(&random, 6)]);
        }
        stop(driver);
    }
}
END_TEST

TEST_GROUP(viewport, a_pointer_lies_on_the_ray_to_its_king,
           a_pointer_leaves_the_row_of_a_king_that_is_not_level,
           pointers_hide_neither_a_king_nor_each_other, scroll_bars_follow_the_view,
           the_overview_has_a_half_character_for_each_cell,
           a_scaled_grid_keeps_tokens_cursor_and_conflict, kings_stay_in_the_overview,
           a_large_window_holds_100_by_100_unscaled, a_board_that_fits_has_no_overview,
           every_king_out_of_view_has_a_whole_label_of_its_own_on_the_board)
