/* What the boards show, beyond their words. */
#include "app/driver.h"

#define AGAINST_SLY "game coloring\nplayer alice human\nplayer bob sly\n"

START_TEST(a_digit_grows_with_its_cell_unless_in_ascii) {
    Driver *driver = start_level("regions");
    ASSERT_SHOWS(driver, "▄█▄"); /* the foot of a 1 */
    resize(driver, 160, 48);
    ASSERT_SHOWS(driver, "██████████"); /* the foot of a 2, twice as large */
    resize(driver, 40, 12);
    ASSERT_LACKS(driver, "█");
    stop(driver);
    driver = in_ascii(start_level("regions"));
    ck_assert_ptr_null(strstr(screen_text(driver), "█"));
    stop(driver);
}
END_TEST

/* The paper under the middle character of `text`. */
static int16_t paper_of(const Driver *driver, const char *text) {
    const Square at = place_of(driver, text);
    return driver->screen.canvas.dots[at.y * driver->size.width + at.x + 1].paint.paper;
}

START_TEST(a_token_in_conflict_keeps_its_color) {
    Driver *driver = start_record("game coloring\nsize 4");
    resize(driver, 40, 12);
    keys(driver, "12");
    const int16_t paper = paper_of(driver, "(2)");
    keys(driver, "1l2");
    ck_assert_int_eq(paper_of(driver, "!2!"), paper);
    stop(driver);
}
END_TEST

START_TEST(the_ban_is_seen_before_the_reply) {
    Driver *driver = start_record(AGAINST_SLY "size 5");
    keys(driver, "2");
    ASSERT_SHOWS(driver, "× 2");
    await_rest(driver);
    ASSERT_SHOWS(driver, "Bob put");
    stop(driver);
}
END_TEST

START_TEST(a_path_shows_its_steps_and_a_loss_its_place) {
    Driver *driver = start_level("trap-2-7");
    keys(driver, "ii");
    await_rest(driver);
    ASSERT_SHOWS(driver, "○ ● odd and even steps");
    const Square odd = place_of(driver, " ○  ");
    ck_assert(squares_equal(place_of(driver, " ●  "), (Square){odd.x, odd.y + 3}));
    stop(driver);
    driver = in_ascii(start_record(AGAINST_SLY "size 4\nseed 2"));
    keys(driver, "1231231231231231");
    await_rest(driver);
    ASSERT_SHOWS(driver, "You lose");
    ASSERT_SHOWS(driver, "#2#");
    stop(driver);
}
END_TEST

START_TEST(odd_cells_differ_without_color) {
    Driver *driver = without_color(start_record(AGAINST_SLY "size 5"));
    ASSERT_SHOWS(driver, "·      :      ·      :      ·");
    stop(driver);
}
END_TEST

START_TEST(a_wrong_ban_is_answered_without_the_board_that_is_gone) {
    Driver *driver = start_level("regions");
    ASSERT_SHOWS(driver, "You are Alice, and can win");
    keys(driver, "1");
    await_rest(driver);
    ASSERT_SHOWS(driver, "leaves Bob a repair.");
    ck_assert_ptr_null(strstr(screen_text(driver), "unsound"));
    stop(driver);
}
END_TEST

TEST_GROUP(looks, a_digit_grows_with_its_cell_unless_in_ascii, a_token_in_conflict_keeps_its_color,
           the_ban_is_seen_before_the_reply, a_path_shows_its_steps_and_a_loss_its_place,
           odd_cells_differ_without_color, a_wrong_ban_is_answered_without_the_board_that_is_gone)
