/* Kings that slide, a view that glides, and White's run after the ending. */
#include "app/driver.h"

#include "games/kings/kings.h"
#include "model/record_write.h"

#define WATCHED(start) "game kings\nplayer white perfect\nplayer black perfect\nstart " start

static const Viewport *viewport(const Driver *driver) {
    return &driver->display.board.viewport;
}

static double wait_of(const Driver *driver) {
    return display_seconds_to_wait(&driver->display, driver->now);
}

/* The leftmost column that has any of the white king. */
static int32_t white_column(const Driver *driver) {
    const Rect tiles = viewport(driver)->tiles;
    const int16_t white = theme_paint(THEME_DARK, DEPTH_256_COLORS, STYLE_WHITE).paper;
    for (int32_t i = 0; i < tiles.width * tiles.height; i++) {
        const int32_t x = tiles.x + i / tiles.height;
        const Paint paint =
            driver->display.canvas.dots[(tiles.y + i % tiles.height) * 80 + x].paint;
        if (paint.ink == white || paint.paper == white) {
            return x;
        }
    }
    return -1;
}

/* Where the color of the floor first changes, along the top of the board. */
static int32_t first_edge(const Driver *driver) {
    const Rect tiles = viewport(driver)->tiles;
    const CanvasCell *row = &driver->display.canvas.dots[tiles.y * 80 + tiles.x];
    int32_t x = 1;
    while (row[x].paint.paper == row[0].paint.paper) {
        x++;
    }
    return x;
}

START_TEST(a_king_slides_to_his_square_and_then_nothing_wakes_the_program) {
    Driver *driver = start_record("game maze\nrow W.....*\nrow .......\nrow ......B");
    const int32_t start = white_column(driver);
    int32_t column = start;
    int32_t stops = 0;
    keys(driver, "l");
    ck_assert(driver->game->ply == 1 && white_column(driver) == start);
    while (wait_of(driver) >= 0) {
        pass_seconds(driver, wait_of(driver) + 1e-6);
        ck_assert(white_column(driver) >= column && white_column(driver) <= column + 2);
        stops += white_column(driver) > column;
        column = white_column(driver);
    }
    ck_assert(column == start + viewport(driver)->across.characters && stops >= 4 &&
              driver->now < 1000.25);
    stop(driver);
}
END_TEST

START_TEST(a_key_acts_at_once_and_a_jump_does_not_slide) {
    Driver *driver = start_record(WATCHED("0 0 9 0"));
    keys(driver, "...");
    ck_assert(driver->game->ply == 3 && wait_of(driver) > 0);
    keys(driver, "?");
    ck_assert(wait_of(driver) < 0);
    keys(driver, "?:go 6\r");
    ck_assert(driver->game->ply == 12 && wait_of(driver) < 0);
    keys(driver, "⇒⇑+");
    ck_assert(wait_of(driver) < 0);
    stop(driver);
}
END_TEST

START_TEST(the_floor_glides_to_the_left_a_column_at_a_time) {
    Driver *driver = start_record(WATCHED("0 0 -3 0"));
    int32_t edge = first_edge(driver);
    int32_t glided = 0;
    keys(driver, " ");
    while (wait_of(driver) >= 0) {
        pass_seconds(driver, wait_of(driver) + 1e-6);
        const int32_t shift = cycle(edge - first_edge(driver), 6);
        ck_assert_int_le(shift, game_over(driver->game) ? 2 : 1);
        glided += shift;
        edge = first_edge(driver);
    }
    ck_assert_int_ge(glided, (intmax_t)6 * 4);
    stop(driver);
}
END_TEST

START_TEST(nobody_moves_after_the_ending) {
    for (int32_t i = 0; i < 2; i++) {
        Driver *driver = start_record(i == 0 ? WATCHED("0 0 4 0") : WATCHED("0 0 5 0"));
        key(driver, PRESS_END);
        ck_assert(game_over(driver->game) && wait_of(driver) < 0);
        stop(driver);
    }
}
END_TEST

/* What a spectator reads, and for how long. */
START_TEST(the_badge_holds_still_and_a_caption_stays_long_enough_to_read) {
    for (int32_t i = 0; i < 24; i++) {
        Driver *driver = start_record(phrase(WATCHED("0 0 %d %d\nseed %d"), 2 + i / 2, i % 2, i));
        const char *verdict =
            oracle_leader(driver->game) == SIDE_FIRST ? "White will win" : "Black will win";
        const Square badge = place_of(driver, verdict);
        Phrase caption = play_caption(driver->play);
        double since = driver->now;
        int32_t changes = 0;
        for (keys(driver, " "); !game_over(driver->game);
             pass_seconds(driver, wait_of(driver) + 1e-6)) {
            ck_assert(squares_equal(place_of(driver, verdict), badge));
            if (!says(driver, caption)) {
                ck_assert(driver->now - since > (double)strlen(caption) / 30 && ++changes <= 2);
                caption = play_caption(driver->play);
                since = driver->now;
            }
        }
        stop(driver);
    }
}
END_TEST

/* The top row that has any of the white king. */
static int32_t white_row(const Driver *driver) {
    const Rect tiles = viewport(driver)->tiles;
    const int16_t white = theme_paint(THEME_DARK, DEPTH_256_COLORS, STYLE_WHITE).paper;
    for (int32_t i = tiles.y * 80; i < (tiles.y + tiles.height) * 80; i++) {
        const Paint paint = driver->display.canvas.dots[i].paint;
        if (paint.ink == white || paint.paper == white) {
            return i / 80;
        }
    }
    return -1;
}

START_TEST(a_king_who_steps_down_sets_out_from_above) {
    Driver *driver = start_record("game maze\nrow W.....*\nrow .......\nrow ......B");
    const int32_t start = white_row(driver);
    keys(driver, "j");
    ck_assert(driver->game->ply == 1 && white_row(driver) == start);
    pass_seconds(driver, 1);
    ck_assert_int_eq(white_row(driver), start + viewport(driver)->down.characters);
    stop(driver);
}
END_TEST

TEST_GROUP(motion, a_king_who_steps_down_sets_out_from_above,
           a_king_slides_to_his_square_and_then_nothing_wakes_the_program,
           a_key_acts_at_once_and_a_jump_does_not_slide,
           the_floor_glides_to_the_left_a_column_at_a_time, nobody_moves_after_the_ending,
           the_badge_holds_still_and_a_caption_stays_long_enough_to_read)
