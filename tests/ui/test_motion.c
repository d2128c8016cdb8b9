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
        ck_assert_int_le(shift,
                         game_over(driver->game) && driver->play->playback.encore == 0 ? 2 : 1);
        glided += shift;
        edge = first_edge(driver);
    }
    ck_assert_int_ge(glided, (intmax_t)6 * 20);
    stop(driver);
}
END_TEST

static Phrase record_of(Driver *driver) {
    Text record = {0};
    record_write(driver->game, &(Attempt){0}, &record);
    return text_to_phrase(&record);
}

START_TEST(white_runs_on_for_twenty_columns_on_the_screen_alone) {
    static const char *const starts[] = {WATCHED("0 0 5 0"), WATCHED("0 0 2 1"),
                                         WATCHED("0 0 3 -3"), WATCHED("0 0 0 2")};
    for (int32_t i = 0; i < COUNT_OF(starts); i++) {
        Driver *driver = start_record(starts[i]);
        const Square *pieces = driver->view->play.in_view.pieces;
        key(driver, PRESS_END);
        const Square end = pieces[SIDE_FIRST];
        Phrase record = record_of(driver);
        Square before[] = {pieces[0], pieces[1]};
        while (wait_of(driver) >= 0) {
            pass_seconds(driver, wait_of(driver) + 1e-6);
            ck_assert(!squares_touch(pieces[0], pieces[1]) &&
                      viewport(driver)->zoom == ZOOM_MEDIUM);
            for (int32_t side = 0; side < SIDES; side++) {
                ck_assert(squares_touch(before[side], pieces[side]) &&
                          viewport_shows(viewport(driver), pieces[side]));
                before[side] = pieces[side];
            }
        }
        ck_assert(pieces[SIDE_FIRST].x == end.x + 20 &&
                  pieces[SIDE_SECOND].x <= pieces[SIDE_FIRST].x - 6);
        ck_assert(
            kings_type.tile(&driver->view->play.scene, (Square){end.x + 15, pieces[SIDE_FIRST].y})
                .ground == STYLE_WHITE_TRAIL);
        ASSERT_SHOWS(driver, "White wins.");
        ck_assert_str_eq(record_of(driver), record);
        keys(driver, ",.");
        ck_assert(squares_equal(pieces[SIDE_FIRST], end));
        stop(driver);
    }
}
END_TEST

START_TEST(nobody_runs_after_a_hold_or_in_a_review) {
    for (int32_t i = 0; i < 2; i++) {
        Driver *driver = start_record(i == 0 ? WATCHED("0 0 4 0") : WATCHED("0 0 5 0"));
        key(driver, PRESS_END);
        keys(driver, i == 0 ? "" : "v");
        pass_seconds(driver, 20);
        ck_assert(game_over(driver->game) && driver->view->play.scene.encore == 0 &&
                  wait_of(driver) < 0);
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
        Phrase caption = phrase("%s", text_string(&driver->play->playback.caption));
        double since = driver->now;
        int32_t changes = 0;
        for (keys(driver, " "); !game_over(driver->game);
             pass_seconds(driver, wait_of(driver) + 1e-6)) {
            ck_assert(squares_equal(place_of(driver, verdict), badge));
            if (!says(driver, caption)) {
                ck_assert(driver->now - since > (double)strlen(caption) / 30 && ++changes <= 2);
                caption = phrase("%s", text_string(&driver->play->playback.caption));
                since = driver->now;
            }
        }
        stop(driver);
    }
}
END_TEST

TEST_GROUP(motion, a_king_slides_to_his_square_and_then_nothing_wakes_the_program,
           a_key_acts_at_once_and_a_jump_does_not_slide,
           the_floor_glides_to_the_left_a_column_at_a_time,
           white_runs_on_for_twenty_columns_on_the_screen_alone,
           nobody_runs_after_a_hold_or_in_a_review,
           the_badge_holds_still_and_a_caption_stays_long_enough_to_read)
