/* What the boards show, beyond their words. */
#include "app/driver.h"

#define AGAINST_SLY "game coloring\nplayer alice human\nplayer bob sly\n"

static const CanvasCell *dot_at(const Driver *driver, int32_t x, int32_t y) {
    return &driver->display.canvas.dots[y * driver->size.width + x];
}

static Rect rect_of(const Driver *driver, int64_t x, int64_t y) {
    return viewport_rect_of(&driver->display.board.viewport, (Square){x, y});
}

static int16_t paper_of(Style style) {
    return theme_paint(THEME_DARK, DEPTH_256_COLORS, style).paper;
}

/* `half_y` counts half rows. */
static int16_t pixel_at(const Driver *driver, int32_t x, int32_t half_y) {
    const CanvasCell *dot = dot_at(driver, x, half_y / 2);
    const bool inked = dot->code == (int32_t)(half_y % 2 == 0 ? U'▀' : U'▄');
    return (int16_t)(inked ? dot->paint.ink : dot->paint.paper);
}

/* A cell with its gutter, pixel by pixel: F for the frame, . for its token's color, # for others.
 */
static Phrase pixels_of(const Driver *driver, Square cell, Style frame, Style token) {
    const Rect rect = rect_of(driver, cell.x, cell.y);
    Text text = {0};
    for (int32_t y = 2 * rect.y; y <= 2 * (rect.y + rect.height); y++) {
        for (int32_t x = rect.x; x <= rect.x + rect.width; x++) {
            const int16_t color = pixel_at(driver, x, y);
            text_add(&text, "%c",
                     color == paper_of(frame)   ? 'F'
                     : color == paper_of(token) ? '.'
                                                : '#');
        }
        text_add(&text, " ");
    }
    return text_to_phrase(&text);
}

START_TEST(a_token_is_a_square_tile_with_a_drawn_digit_and_its_gutter_carries_the_frame) {
    static const char two[] = "FFFFFFFFF F.......F F..###..F F....#..F F..###..F F..#....F "
                              "F..###..F F.......F FFFFFFFFF ";
    Driver *driver = start_record("game coloring\nsize 5");
    keys(driver, "1:2 3 3\r");
    ck_assert_str_eq(pixels_of(driver, (Square){3, 3}, STYLE_FRAME_LAST, STYLE_TOKEN_2), two);
    keys(driver, "1:3 1 1\r");
    ck_assert_str_eq(pixels_of(driver, (Square){3, 3}, STYLE_GUTTER, STYLE_TOKEN_2), two);
    keys(driver, "1:3 3\r");
    ck_assert_str_eq(pixels_of(driver, (Square){3, 3}, STYLE_FRAME_CURSOR, STYLE_TOKEN_2), two);
    keys(driver, "l2");
    for (int64_t x = 3; x <= 4; x++) {
        ck_assert_str_eq(pixels_of(driver, (Square){x, 3}, STYLE_FRAME_CONFLICT, STYLE_TOKEN_2),
                         two);
    }
    stop(driver);
}
END_TEST

START_TEST(a_digit_grows_with_its_cell_unless_in_ascii) {
    Driver *driver = start_record("game coloring\nsize 5\nban 1 put 2 1 1");
    resize(driver, 160, 48);
    ASSERT_HAS(pixels_of(driver, (Square){1, 1}, STYLE_FRAME_LAST, STYLE_TOKEN_2),
               " F....#######....F ");
    resize(driver, 120, 36);
    ASSERT_HAS(pixels_of(driver, (Square){1, 1}, STYLE_FRAME_LAST, STYLE_TOKEN_2),
               " F...#####...F ");
    resize(driver, 40, 12);
    ASSERT_SHOWS(driver, "( 2 )");
    resize(in_ascii(driver), 80, 24);
    ASSERT_SHOWS(driver, "*   2   *");
    stop(driver);
}
END_TEST

START_TEST(without_color_the_grid_has_lines_and_each_frame_its_own_kind) {
    Driver *driver =
        without_color(start_record("game coloring\nsize 5\nban 1 put 2 1 1 ban 1 put 3 1 4"));
    ASSERT_SHOWS(driver, "├───────┼───────┼");
    ASSERT_SHOWS(driver, "└───────┴───────┴");
    ASSERT_SHOWS(driver, "│·······│       │·······│");
    ASSERT_SHOWS(driver, "╔═══════╗");
    keys(driver, "1:3 3\r");
    ASSERT_SHOWS(driver, "▗▄▄▄▄▄▄▄▖");
    keys(driver, ":2 4 5\ri");
    ASSERT_SHOWS(driver, "◆╍╍╍╍╍╍╍◆");
    ASSERT_SHOWS(driver, "░░░░░░░");
    keys(driver, "1:2 2 1\r");
    ASSERT_SHOWS(driver, "█████████");
    stop(driver);
    driver = without_color(start_record("game chase\nrow #..\nrow ..#"));
    ASSERT_SHOWS(driver, "┌───────────┼───────────┼───────────┘");
    stop(driver);
}
END_TEST

START_TEST(a_king_is_drawn_in_his_color_on_the_floors_own) {
    Driver *driver = start_record("game kings\nstart 0 0 3 0");
    for (int64_t x = 0; x <= 3; x += 3) {
        const Rect rect = rect_of(driver, x, 0);
        const int16_t floor = paper_of(x == 0 ? STYLE_FLOOR : STYLE_FLOOR_ODD);
        const int16_t color = paper_of(x == 0 ? STYLE_WHITE : STYLE_BLACK);
        const CanvasCell *cross = dot_at(driver, rect.x + 2, rect.y);
        ck_assert(cross->code == U'▟' && cross->paint.ink == color && cross->paint.paper == floor);
        ck_assert_int_eq(dot_at(driver, rect.x, rect.y)->paint.paper, floor);
        ck_assert_int_eq(dot_at(driver, rect.x + 2, rect.y + 2)->paint.paper, color);
    }
    without_color(driver);
    ASSERT_SHOWS(driver, "gap: 3 steps");
    stop(driver);
}
END_TEST

START_TEST(the_ban_is_seen_before_the_reply_and_the_text_holds_still) {
    Driver *driver = start_record(AGAINST_SLY "size 5");
    const Square lead = place_of(driver, "Ban a color.");
    keys(driver, "2");
    ASSERT_SHOWS(driver, "× 2");
    ck_assert(squares_equal(place_of(driver, "Ban a color."), lead));
    await_rest(driver);
    ck_assert(squares_equal(place_of(driver, "Ban a color."), lead));
    ASSERT_LACKS(driver, "× 2");
    ASSERT_LACKS(driver, "Bob put");
    keys(driver, "m");
    ASSERT_SHOWS(driver, "Bob put");
    stop(driver);
}
END_TEST

START_TEST(a_hint_takes_the_place_of_the_task_and_a_loss_is_framed) {
    Driver *driver = start_level("regions");
    ASSERT_SHOWS(driver, "The empty row");
    keys(driver, "i");
    ASSERT_LACKS(driver, "The empty row");
    ASSERT_SHOWS(driver, "lit path");
    stop(driver);
    driver = in_ascii(start_record(AGAINST_SLY "size 4\nseed 2"));
    keys(driver, "1231231231231231");
    await_rest(driver);
    ASSERT_SHOWS(driver, "You lose");
    ASSERT_SHOWS(driver, "?   2   ?");
    stop(driver);
}
END_TEST

START_TEST(a_wrong_ban_is_answered_without_the_board_that_is_gone) {
    Driver *driver = start_level("regions");
    ASSERT_SHOWS(driver, "You are Alice, and can win");
    keys(driver, "1");
    await_rest(driver);
    ck_assert(says(driver, "leaves Bob a repair.") && !says(driver, "unsound") &&
              !says(driver, "lit path"));
    stop(driver);
}
END_TEST

static bool is_dimmed(const Driver *driver, int32_t ply) {
    const Rect move = find_click_area(driver, AREA_PLY, ply);
    ck_assert_int_gt(move.width, 0);
    return dot_at(driver, move.x + 1, move.y)->paint.ink ==
           theme_paint(THEME_DARK, DEPTH_256_COLORS, STYLE_QUIET).ink;
}

START_TEST(the_list_of_moves_dims_those_to_come) {
    Driver *driver = start_replay("checkerboard-endgame");
    resize(driver, 140, 50);
    key(driver, PRESS_HOME);
    for (int32_t made = 0; made < 4; made++) {
        for (int32_t ply = 1; ply <= 4; ply++) {
            ck_assert_int_eq(is_dimmed(driver, ply), ply > made);
        }
        key(driver, PRESS_RIGHT);
    }
    stop(driver);
}
END_TEST

TEST_GROUP(looks, a_token_is_a_square_tile_with_a_drawn_digit_and_its_gutter_carries_the_frame,
           a_digit_grows_with_its_cell_unless_in_ascii,
           without_color_the_grid_has_lines_and_each_frame_its_own_kind,
           a_king_is_drawn_in_his_color_on_the_floors_own,
           the_ban_is_seen_before_the_reply_and_the_text_holds_still,
           a_hint_takes_the_place_of_the_task_and_a_loss_is_framed,
           a_wrong_ban_is_answered_without_the_board_that_is_gone,
           the_list_of_moves_dims_those_to_come)
