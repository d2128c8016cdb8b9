/* The board on the canvas: its rulers, and the squares under the mouse. */
#include "app/driver.h"

#include "games/kings/kings.h"
#include "games/list.h"
#include "games/maze/maze.h"
#include "model/words.h"
#include "ui/frame.h"

#include <stdlib.h>

/* The labels of the top ruler, which is the first row of the body, go up in equal steps. */
static void check_top_ruler(const Driver *driver, int32_t most) {
    const char *at = strchr(screen_text(driver), '\n');
    at += strcspn(at, "0123456789");
    long labels[80] = {0};
    int32_t count = 0;
    for (char *end = NULL; is_digit(at[strspn(at, " ")]); at = end) {
        labels[count++] = strtol(at, &end, 10);
    }
    ck_assert_msg(count >= 2 && labels[count - 1] <= most, "%s", screen_text(driver));
    for (int32_t i = 2; i < count; i++) {
        ck_assert_msg(labels[i] - labels[i - 1] == labels[1] - labels[0], "%s",
                      screen_text(driver));
    }
}

START_TEST(rulers_are_whole_and_apart) {
    Driver *driver = start_record("game coloring\nsize 1000");
    for (int32_t column = 996; column <= 1000; column++) {
        keys(driver, (const char *[]){"-", "", "+", "+", "--"}[column - 996]);
        type_line(driver, phrase("look 500 %d", column));
        for (int32_t width = 60; width < 64; width++) {
            resize(driver, width, 24);
            check_top_ruler(driver, 1000);
        }
    }
    stop(driver);
    driver = start_record("game kings\nstart 0 -400 4 -400");
    keys(driver, "--");
    ASSERT_HAS(screen_text(driver), "\n -408 ");
    stop(driver);
}
END_TEST

static const Viewport *viewport(const Driver *driver) {
    return &driver->display.board.viewport;
}

static int32_t code_at(const Driver *driver, int32_t x, int32_t y) {
    return driver->display.canvas.dots[y * driver->size.width + x].code;
}

/* The number that is written through this place, or -1. */
static int32_t number_at(const Driver *driver, int32_t x, int32_t y) {
    int32_t number = -1;
    while (x > 0 && is_digit((char)code_at(driver, x - 1, y)) &&
           is_digit((char)code_at(driver, x, y))) {
        x--;
    }
    for (; code_at(driver, x, y) >= '0' && code_at(driver, x, y) <= '9'; x++) {
        number = 10 * greater(number, 0) + code_at(driver, x, y) - '0';
    }
    return number;
}

static const Rect windows[] = {{0, 0, 40, 12}, {0, 0, 69, 19}, {0, 0, 80, 24}, {0, 0, 131, 41}};

/* With the rulers as the witness: they say which square a click is on. */
START_TEST(a_click_takes_the_cell_that_the_rulers_name_at_every_zoom) {
    Driver *driver = start_record("game coloring\nsize 9\nban 1");
    driver->display.canvas.unicode = false;
    for (int32_t i = 0; i < 10 * COUNT_OF(windows); i++) {
        resize(driver, windows[i / 10].width, windows[i / 10].height);
        keys(driver, i % 10 == 0 ? "+++++++++" : "-");
        const Rect tiles = find_click_area(driver, AREA_BOARD, 0);
        const Rect body = frame_body(&driver->display.canvas);
        ck_assert(tiles.x > body.x && tiles.y > body.y);
        ck_assert(tiles.x + tiles.width <= body.x + body.width &&
                  tiles.y + tiles.height <= body.y + body.height);
        if (viewport(driver)->zoom < 0) {
            continue;
        }
        const Rect cell =
            borders_face(viewport_borders(viewport(driver)),
                         viewport_rect_of(viewport(driver), viewport(driver)->center));
        const Square named = {number_at(driver, cell.x + (cell.width - 1) / 2, tiles.y - 1),
                              number_at(driver, tiles.x - 2, cell.y + (cell.height - 1) / 2)};
        for (int32_t corner = 0; corner < 4; corner++) {
            driver->play->aids.cursor = (Square){0};
            click(driver, cell.x + corner % 2 * (cell.width - 1),
                  cell.y + corner / 2 * (cell.height - 1));
            ck_assert_msg(squares_equal(driver->play->aids.cursor, named), "%s",
                          screen_text(driver));
        }
    }
    stop(driver);
}
END_TEST

START_TEST(a_small_board_is_whole_and_as_large_as_its_room_allows) {
    for (int32_t size = 2; size <= 12; size++) {
        Driver *driver = start_record(phrase("game coloring\nsize %d", size));
        resize(driver, 80 + 7 * (size % 3), 24 + 9 * (size % 2));
        ck_assert(viewport(driver)->columns == size && viewport(driver)->rows == size);
        const int32_t zoom = viewport(driver)->zoom;
        keys(driver, "+");
        ck_assert(viewport(driver)->zoom == zoom || viewport(driver)->rows < size ||
                  viewport(driver)->columns < size);
        stop(driver);
    }
}
END_TEST

START_TEST(panning_moves_a_quarter_or_a_page_and_stops_at_the_edge) {
    static const char *const games[] = {"game coloring\nsize 100\nban 1",
                                        "game kings\nstart 0 0 4 0"};
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        Driver *driver = start_record(games[i]);
        const Viewport *view = viewport(driver);
        const int64_t up = driver->game->geometry.upwards ? 1 : -1;
        type_line(driver, "look 50 50");
        const Square start = view->center;
        keys(driver, "⇒⇑");
        ck_assert(squares_equal(
            view->center, (Square){start.x + view->columns / 4, start.y + up * (view->rows / 4)}));
        send_event(driver, (Event){EVENT_WHEEL, PRESS_LEFT, 9, 9});
        send_event(driver, (Event){EVENT_WHEEL, PRESS_DOWN, 9, 9});
        ck_assert(squares_equal(view->center, start));
        if (driver->view->play.pad.has_steps) { /* then the key makes one */
            type_line(driver, "page-down");
        } else {
            key(driver, PRESS_PAGE_DOWN);
        }
        ck_assert(squares_equal(view->center, (Square){start.x, start.y - up * view->rows}));
        keys(driver, "c");
        ck_assert(squares_equal(view->center, (Square){50, 50}));
        stop(driver);
    }
    Driver *driver = start_record(games[0]);
    for (int32_t i = 0; i < 60; i++) {
        keys(driver, i < 30 ? "⇒⇓" : "⇐⇑");
        const Viewport *view = viewport(driver);
        const Square last = viewport_square_in(view, view->columns - 1, view->rows - 1);
        ck_assert(i != 29 || squares_equal(last, (Square){100, 100}));
        ck_assert(i != 59 || squares_equal(viewport_square_in(view, 0, 0), (Square){1, 1}));
    }
    stop(driver);
}
END_TEST

START_TEST(the_view_moves_a_square_at_a_time_and_keeps_both_kings_clear_of_its_edge) {
    static const char walks[] = "lhkj";
    Driver *driver = start_record("game kings\nstart 0 0 3 1");
    const Viewport *view = viewport(driver);
    for (int32_t i = 0; i < 24 * 4; i++) {
        const Viewport before = *view;
        key(driver, walks[i / 24]);
        for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
            const Square place = viewport_place_of(view, kings_type.piece(driver->game, side));
            ck_assert(place.x > 0 && place.y > 0 && place.x < view->columns - 1 &&
                      place.y < view->rows - 1);
        }
        ck_assert(squares_touch(view->center, before.center) && view->zoom == before.zoom);
        ck_assert(i < 4 || i >= 24 || i % 2 == 1 || view->center.x == before.center.x + 1);
    }
    stop(driver);
}
END_TEST

START_TEST(the_open_board_takes_the_full_width_with_kings_that_grow_with_the_window) {
    static const int32_t sizes[][3] = {{40, 12, 3}, {80, 24, 6}, {120, 36, 8}, {160, 48, 12}};
    Driver *driver = start_replay("odd-gap");
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        resize(driver, sizes[i][0], sizes[i][1]);
        ck_assert_int_eq(viewport(driver)->across.characters, sizes[i][2]);
        ck_assert_int_gt(viewport(driver)->tiles.width + sizes[i][2], sizes[i][0] - 6);
        ck_assert((find_text(driver, "♔").width > 0) == (i == 0));
    }
    stop(driver);
}
END_TEST

START_TEST(kings_far_apart_are_seen_together_and_the_view_closes_in_as_they_meet) {
    Driver *driver =
        start_record("game kings\nstart -20 0 20 0\nplayer white perfect\nplayer black perfect");
    const Viewport *view = viewport(driver);
    ck_assert_int_eq(view->zoom, ZOOM_DOTS);
    while (!game_over(driver->game)) {
        const int32_t zoom = view->zoom;
        keys(driver, ".");
        ck_assert(view->zoom >= zoom &&
                  viewport_shows(view, kings_type.piece(driver->game, SIDE_FIRST)) &&
                  viewport_shows(view, kings_type.piece(driver->game, SIDE_SECOND)));
    }
    ck_assert_int_eq(view->zoom, ZOOM_MEDIUM);
    stop(driver);
    for (int64_t far = 100; far <= COORDINATE_LIMIT / 10; far *= 10) {
        driver = start_record(phrase("game kings\nstart %lld 0 %lld %lld", (long long)-far * 10,
                                     (long long)far * 10, (long long)far));
        resize(driver, far % 7 < 3 ? 40 : 80, far % 7 < 3 ? 12 : 24);
        ck_assert(viewport(driver)->zoom > 0 && find_text(driver, "♚").width == 0);
        keys(driver, "z");
        ck_assert(place_of(driver, "♚").x >
                  viewport(driver)->tiles.x + viewport(driver)->tiles.width / 2);
        ck_assert(viewport_shows(viewport(driver), kings_type.piece(driver->game, SIDE_FIRST)));
        keys(driver, "z");
        ck_assert_int_gt(viewport(driver)->zoom, 0);
        keys(driver, "z⇒⇒⇒⇒⇒⇒⇑⇑⇑⇑⇑⇑--⇐⇐⇐⇐⇐⇐⇐⇐⇓⇓⇓⇓⇓⇓⇓⇓z"); /* which must not overflow */
        ck_assert(viewport_shows(viewport(driver), kings_type.piece(driver->game, SIDE_FIRST)));
        stop(driver);
    }
}
END_TEST

START_TEST(a_large_grid_opens_whole_and_its_view_does_not_chase_the_tokens) {
    Driver *driver =
        start_record("game coloring\nsize 100\nplayer alice human\nplayer bob perfect");
    const Viewport *view = viewport(driver);
    for (int32_t turn = 0; turn < 12; turn++) {
        keys(driver, turn == 6 ? "z" : "");
        const Viewport before = *view;
        act(driver, (Action)(ACTION_OWN + turn % COLORS));
        ck_assert(viewport_shows_all(view) == (turn < 6) &&
                  squares_equal(view->center, before.center));
    }
    stop(driver);
    driver = start_record("game coloring\nsize 100\nban 1");
    ck_assert(viewport_shows_all(viewport(driver)));
    keys(driver, "l");
    ck_assert(viewport(driver)->zoom > 0 && viewport_shows(viewport(driver), (Square){2, 1}));
    stop(driver);
}
END_TEST

START_TEST(a_chess_position_played_as_black_is_turned_round_with_its_keys) {
    static const char study[] =
        "game maze\nfen 8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 b\nplayer white perfect\nplayer black human";
    static const char *const steps[] = {"h", "4", "a click"};
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        Driver *driver = in_ascii(start_record(study));
        ASSERT_SHOWS(driver, "h   g   f");
        const Square black = place_of(driver, " B ");
        ck_assert(black.y > place_of(driver, " W ").y && black.x > place_of(driver, " c ").x);
        if (i < 2) {
            keys(driver, steps[i]);
        } else {
            click(driver, (int32_t)black.x - 3, (int32_t)black.y);
        }
        ck_assert(squares_equal(maze_type.piece(driver->game, SIDE_SECOND), (Square){2, 7}));
        stop(driver);
    }
    ASSERT_HAS(
        run("right\n", ARGS(PARITY, "maze", "--as=black", "--fen=8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 b"))
            .out,
        "Black stepped right to b7.");
}
END_TEST

START_TEST(each_digit_and_each_key_of_the_pad_steps_where_it_stands) {
    static const char *const pads[][3] = {{"y ↑ u", "← ♔ →", "b ↓ n"}, {"7 8 9", "4 ♔ 6", "1 2 3"}};
    for (int32_t i = 0; i < 27; i++) {
        Driver *driver = start_record("game kings\nstart 0 0 9 0\nplayer black perfect");
        const int32_t row = i % 9 / 3;
        const Square line = place_of(driver, pads[i / 9 % 2][row]);
        if (i < 18) {
            click(driver, (int32_t)line.x + 2 * (i % 3), (int32_t)line.y);
        } else {
            key(driver, "789456123"[i % 9]);
        }
        ck_assert(squares_equal(kings_type.piece(driver->game, SIDE_FIRST),
                                (Square){i % 3 - 1, 1 - row}));
        stop(driver);
    }
}
END_TEST

START_TEST(the_hardest_king_puzzles_start_with_both_kings_in_view) {
    static const Rect sizes[] = {{0, 0, 80, 24}, {0, 0, 40, 12}, {0, 0, 60, 16}, {0, 0, 160, 50}};
    for (int32_t i = 0; i < 40 * COUNT_OF(sizes); i++) {
        const Rect size = sizes[i % COUNT_OF(sizes)];
        const int32_t number = i / COUNT_OF(sizes);
        Driver *driver =
            start_level(phrase("%s-3-%d", number % 2 == 0 ? "break" : "hold", number / 2));
        driver->display.board = (BoardView){0};
        resize(driver, size.width, size.height);
        for (int32_t side = 0; side < SIDES; side++) {
            ck_assert_msg(viewport_shows(&driver->display.board.viewport,
                                         driver->view->play.in_view.pieces[side]),
                          "%s", screen_text(driver));
        }
        stop(driver);
    }
}
END_TEST

TEST_GROUP(board, the_hardest_king_puzzles_start_with_both_kings_in_view,
           rulers_are_whole_and_apart, a_click_takes_the_cell_that_the_rulers_name_at_every_zoom,
           a_small_board_is_whole_and_as_large_as_its_room_allows,
           panning_moves_a_quarter_or_a_page_and_stops_at_the_edge,
           the_view_moves_a_square_at_a_time_and_keeps_both_kings_clear_of_its_edge,
           the_open_board_takes_the_full_width_with_kings_that_grow_with_the_window,
           kings_far_apart_are_seen_together_and_the_view_closes_in_as_they_meet,
           a_large_grid_opens_whole_and_its_view_does_not_chase_the_tokens,
           a_chess_position_played_as_black_is_turned_round_with_its_keys,
           each_digit_and_each_key_of_the_pad_steps_where_it_stands)
