#include "pty/steps.h"

#include "base/geometry.h"
#include "base/memory.h"

static Square find(Pty *pty, const char *text) {
    int32_t x = 0;
    int32_t y = 0;
    EXPECT(pty, text);
    ck_assert(pty_find(pty, text, &x, &y));
    return (Square){x, y};
}

/* Once the prompt has come and gone, the frame for the keys is whole. */
static void settle(Pty *pty, const char *keys) {
    PRESS(pty, phrase("%s:settled", keys), "settled_");
    PRESS(pty, ESC, "? help");
    EXPECT_GONE(pty, "settled_");
}

static Pty *start_kings(const char *black, const char *flag) {
    return START("kings", "--as=both", "--white=0,0", phrase("--black=%s", black), flag);
}

/* At this zoom a square is three characters wide and one high. */
START_TEST(a_pointer_lies_on_the_ray_to_its_king) {
    static const Square blacks[] = {{5000, 417},  {5000, 0},    {5000, -2500}, {-900, 600},
                                    {-700, -700}, {1000, 4000}, {0, -300}};
    for (int32_t i = 0; i < COUNT_OF(blacks); i++) {
        const Square black = blacks[i];
        const char *place = phrase("%d,%d", (int)black.x, (int)black.y);
        Pty *pty = start_kings(place, "--ascii");
        settle(pty, "--------------"
                    "++++++++++"
                    "+");
        const Square white = find(pty, " W ");
        const Square label = find(pty, phrase(" B %s ", place));
        if (magnitude(black.x) >= magnitude(black.y)) {
            const int64_t rise =
                13 * black.y / magnitude(black.x); /* in half squares, at the edge */
            ck_assert_msg(magnitude(2 * (white.y - label.y) - rise) <= 1, "%s", pty_screen(pty));
            ck_assert((label.x > white.x) == (black.x > 0));
        } else {
            ck_assert_int_eq(label.y, black.y > 0 ? 3 : 21);
            const int64_t run = 3 * black.x * (white.y - label.y) / black.y;
            ck_assert_msg(magnitude(label.x + 4 - white.x - run) <= 2, "%s", pty_screen(pty));
        }
        quit(pty);
    }
}
END_TEST

START_TEST(a_pointer_leaves_the_row_of_a_king_that_is_not_level) {
    Pty *pty = START("puzzle", "hold-3-1");
    ck_assert_int_eq(find(pty, "← ♔ 26,-5").y, find(pty, " -5  ").y);
    quit(pty);
}
END_TEST

START_TEST(pointers_hide_neither_a_king_nor_each_other) {
    Pty *pty = start_kings("1000000000000000000,0", "--seed=1");
    ck_assert_int_eq(magnitude(find(pty, "♚ 1000000000000000000,0 →").y - find(pty, "♔").y), 1);
    PRESS(pty, "HHHHHHHH", "♔ 0,0 →");
    EXPECT(pty, "♚ 1000000000000000000,0 →");
    click_on(pty, "♔ 0,0", 0);
    EXPECT_GONE(pty, "♔ 0,0");
    quit(pty);
}
END_TEST

START_TEST(scroll_bars_follow_the_view) {
    Pty *pty = START("color", "-n100", "--as=both");
    settle(pty, "1:2 1 1\r1");
    ck_assert_int_eq(find(pty, "┃").y, 3);
    ck_assert_int_eq(find(pty, "━").x, 5);
    settle(pty, ":50,50\r");
    ck_assert_int_le(magnitude(find(pty, "┃").y * 2 + 2 - find(pty, "↑").y - find(pty, "↓").y), 2);
    settle(pty, ":100,100\r");
    ck_assert_ptr_null(strstr(pty_screen(pty), "↓"));
    EXPECT(pty, "↖ last move 1,1");
    PRESS(pty, "HHHHHH", "cursor 100,100");
    quit(pty);
}
END_TEST

START_TEST(the_overview_has_a_half_character_for_each_cell) {
    static const char *const looks[][2] = {{"--no-color", "▀·▄·█···"}, {"--ascii", "\".o.3..."}};
    for (int32_t i = 0; i < COUNT_OF(looks); i++) {
        Pty *pty = START("color", "-n30", "--as=both", looks[i][0]);
        settle(pty, "1:2 1 1\r1:2 2 3\r1:3 1 5\r1:2 2 5\r1:2 30 30\r-----");
        const Square corner = find(pty, looks[i][1]);
        const Square last = find(pty, "(2)");
        ck_assert(squares_equal(last, (Square){corner.x + 28, corner.y + 14}));
        settle(pty, "1");
        pty_click(pty, (int32_t)corner.x + 9, (int32_t)corner.y + 4);
        PRESS(pty, "j3", "3 at 10,10");
        quit(pty);
    }
}
END_TEST

START_TEST(a_scaled_grid_keeps_tokens_cursor_and_conflict) {
    Pty *pty = START("color", "-n1000", "--as=both", "--no-color");
    settle(pty, "1:2 123 457\r1:2 777 333\r1:999,999\r------------");
    ck_assert_ptr_null(strstr(pty_screen(pty), "↑"));
    EXPECT(pty, "·▀·");
    const Square last = find(pty, "(2)");
    ck_assert_int_gt(find(pty, "·[").y, last.y);
    settle(pty, ":2 777 334\r");
    ck_assert(squares_equal(find(pty, "!2!"), last));
    quit(pty);
}
END_TEST

START_TEST(kings_stay_in_the_overview) {
    Pty *pty = start_kings("5000,417", "--no-color");
    settle(pty, "--------------");
    ck_assert_ptr_null(strstr(pty_screen(pty), "5000,417"));
    EXPECT(pty, "·W····B·");
    quit(pty);
    pty = start_kings("2,0", "--seed=1");
    settle(pty, "--------------");
    EXPECT(pty, "♔♚");
    quit(pty);
}
END_TEST

START_TEST(a_large_window_holds_100_by_100_unscaled) {
    Pty *pty = start_at(160, 56, ARGS(PARITY, "color", "-n100", "--as=both", "--no-color"));
    settle(pty, "1:2 1 1\r1:2 100 100\r------------");
    const Square corner = find(pty, "▀");
    ck_assert(squares_equal(find(pty, "(2)"), (Square){corner.x + 98, corner.y + 49}));
    quit(pty);
}
END_TEST

START_TEST(a_board_that_fits_has_no_overview) {
    Pty *pty = START("color", "-n5");
    settle(pty, "--------------");
    EXPECT(pty, "1 2 3 4 5");
    quit(pty);
}
END_TEST

TEST_GROUP(viewport, a_pointer_lies_on_the_ray_to_its_king,
           a_pointer_leaves_the_row_of_a_king_that_is_not_level,
           pointers_hide_neither_a_king_nor_each_other, scroll_bars_follow_the_view,
           the_overview_has_a_half_character_for_each_cell,
           a_scaled_grid_keeps_tokens_cursor_and_conflict, kings_stay_in_the_overview,
           a_large_window_holds_100_by_100_unscaled, a_board_that_fits_has_no_overview)
