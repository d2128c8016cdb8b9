/* What the boards show, beyond their words. */
#include "pty/steps.h"

START_TEST(a_digit_grows_with_its_cell_unless_in_ascii) {
    Pty *pty = START("puzzle", "regions");
    EXPECT(pty, "▄█▄"); /* the foot of a 1 */
    pty_resize(pty, 160, 48);
    EXPECT(pty, "██████████"); /* the foot of a 2, twice as large */
    pty_resize(pty, 40, 12);
    EXPECT_GONE(pty, "█");
    quit(pty);
    pty = START("puzzle", "regions", "--ascii");
    ck_assert_ptr_null(strstr(pty_screen(pty), "█"));
    quit(pty);
}
END_TEST

/* The paper under the middle character of `text`. */
static uint8_t paper_of(Pty *pty, const char *text) {
    int32_t x = 0;
    int32_t y = 0;
    VTermScreenCell cell;
    EXPECT(pty, text);
    ck_assert(pty_find(pty, text, &x, &y));
    vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), (VTermPos){y, x + 1}, &cell);
    return cell.bg.indexed.idx;
}

START_TEST(a_token_in_conflict_keeps_its_color) {
    Pty *pty = start_at(40, 12, ARGS(PARITY, "color", "-n4", "--as=both"));
    press(pty, "12");
    const uint8_t paper = paper_of(pty, "(2)");
    press(pty, "1" RIGHT "2");
    ck_assert_int_eq(paper_of(pty, "!2!"), paper);
    quit(pty);
}
END_TEST

START_TEST(the_ban_is_seen_before_the_reply) {
    Pty *pty = START("color");
    press(pty, "2");
    ck_assert(pty_glimpse(pty, "× 2"));
    EXPECT(pty, "Bob put");
    quit(pty);
}
END_TEST

START_TEST(a_path_shows_its_steps_and_a_loss_its_place) {
    Pty *pty = START("puzzle", "trap-2-7");
    PRESS(pty, "ii", "○ ● odd and even steps");
    int32_t odd_x = 0;
    int32_t odd_y = 0;
    int32_t even_x = 0;
    int32_t even_y = 0;
    ck_assert(pty_find(pty, " ○  ", &odd_x, &odd_y) && pty_find(pty, " ●  ", &even_x, &even_y));
    ck_assert(odd_x == even_x && even_y == odd_y + 3);
    quit(pty);
    pty = START("color", "-n4", "--seed=2", "--ascii");
    PRESS(pty, "1231231231231231", "You lose");
    EXPECT(pty, "#2#");
    quit(pty);
}
END_TEST

START_TEST(odd_cells_differ_without_color) {
    Pty *pty = START("color", "--no-color");
    EXPECT(pty, "·      :      ·      :      ·");
    quit(pty);
}
END_TEST

START_TEST(a_wrong_ban_is_answered_without_the_board_that_is_gone) {
    Pty *pty = START("puzzle", "regions");
    EXPECT(pty, "You are Alice, and can win");
    PRESS(pty, "1", "leaves Bob a repair.");
    ck_assert_ptr_null(strstr(pty_screen(pty), "unsound"));
    quit(pty);
}
END_TEST

TEST_GROUP(looks, a_digit_grows_with_its_cell_unless_in_ascii, a_token_in_conflict_keeps_its_color,
           the_ban_is_seen_before_the_reply, a_path_shows_its_steps_and_a_loss_its_place,
           odd_cells_differ_without_color, a_wrong_ban_is_answered_without_the_board_that_is_gone)
