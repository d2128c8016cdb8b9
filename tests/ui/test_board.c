/* The board on the canvas: its rulers, and the squares under the mouse. */
#include "app/driver.h"

#include "games/kings/kings.h"
#include "games/list.h"
#include "table/words.h"
#include "ui/frame.h"

#include <stdlib.h>

/* The labels of the top ruler, which is the first row of the body, go up in equal steps. */
static void check_top_ruler(const Driver *driver, int32_t most) {
    const char *at = strchr(strchr(screen_text(driver), '\n') + 1, '\n');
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
    return &driver->screen.board.viewport;
}

static int32_t code_at(const Driver *driver, int32_t x, int32_t y) {
    return driver->screen.canvas.dots[y * driver->size.width + x].code;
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
    driver->screen.canvas.unicode = false;
    for (int32_t i = 0; i < 10 * COUNT_OF(windows); i++) {
        resize(driver, windows[i / 10].width, windows[i / 10].height);
        keys(driver, i % 10 == 0 ? "+++++++++" : "-");
        const Rect tiles = find_spot(driver, SPOT_BOARD, 0);
        const Rect body = frame_body(&driver->screen.canvas);
        ck_assert(tiles.x > body.x && tiles.y > body.y);
        ck_assert(tiles.x + tiles.width <= body.x + body.width &&
                  tiles.y + tiles.height <= body.y + body.height);
        if (viewport(driver)->zoom < 0) {
            continue;
        }
        const Rect cell = viewport_rect_of(viewport(driver), viewport(driver)->center);
        const Square named = {number_at(driver, cell.x + (cell.width - 1) / 2, tiles.y - 1),
                              number_at(driver, tiles.x - 2, cell.y + cell.height / 2)};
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
        keys(driver, "LK");
        ck_assert(squares_equal(
            view->center, (Square){start.x + view->columns / 4, start.y + up * (view->rows / 4)}));
        send_event(driver, (Event){EVENT_WHEEL, PRESS_LEFT, 9, 9});
        send_event(driver, (Event){EVENT_WHEEL, PRESS_DOWN, 9, 9});
        ck_assert(squares_equal(view->center, start));
        key(driver, PRESS_PAGE_DOWN);
        ck_assert(squares_equal(view->center, (Square){start.x, start.y - up * view->rows}));
        keys(driver, "c");
        ck_assert(squares_equal(view->center, (Square){50, 50}));
        stop(driver);
    }
    Driver *driver = start_record(games[0]);
    for (int32_t i = 0; i < 60; i++) {
        keys(driver, i < 30 ? "LJ" : "HK");
        const Viewport *view = viewport(driver);
        const Square last = viewport_square_in(view, view->columns - 1, view->rows - 1);
        ck_assert(i != 29 || squares_equal(last, (Square){100, 100}));
        ck_assert(i != 59 || squares_equal(viewport_square_in(view, 0, 0), (Square){1, 1}));
    }
    stop(driver);
}
END_TEST

START_TEST(the_view_holds_still_until_a_king_nears_its_edge) {
    static const char *const walks[] = {"ll", "hh", "kk", "jj"};
    Driver *driver = start_record("game kings\nstart 0 0 3 1");
    const Viewport *view = viewport(driver);
    for (int32_t i = 0; i < 12 * COUNT_OF(walks); i++) {
        const Viewport before = *view;
        key(driver, walks[i / 12][0]);
        bool near_edge = false;
        for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
            const Square king = kings_type.piece(driver->game, side);
            const Square place = viewport_place_of(&before, king);
            near_edge |= place.x <= 0 || place.y <= 0 || place.x >= view->columns - 1 ||
                         place.y >= view->rows - 1;
            ck_assert(viewport_shows(view, king));
        }
        ck_assert(squares_equal(view->center, before.center) == !near_edge &&
                  view->zoom == before.zoom);
    }
    stop(driver);
}
END_TEST

TEST_GROUP(board, rulers_are_whole_and_apart,
           a_click_takes_the_cell_that_the_rulers_name_at_every_zoom,
           a_small_board_is_whole_and_as_large_as_its_room_allows,
           panning_moves_a_quarter_or_a_page_and_stops_at_the_edge,
           the_view_holds_still_until_a_king_nears_its_edge)
