/* Keys, pastes and clicks that are the screen's own to sort out. */
#include "app/driver.h"

#include "ui/frame.h"

#define GREEDY_GAME "game coloring\nsize 5\nplayer alice human\nplayer bob greedy"

static void alt(Driver *driver, Key pressed) {
    send_event(driver, (Event){.kind = EVENT_ALT_KEY, .key = pressed});
}

START_TEST(escape_with_a_key_close_behind_closes_what_is_open) {
    Driver *driver = start_record(GREEDY_GAME);
    alt(driver, '1');
    ck_assert(driver->play != NULL && driver->game->ply == 0);
    for (const char *opener = "?:mv"; *opener != '\0'; opener++) {
        const int32_t ply = driver->game->ply;
        key(driver, *opener);
        alt(driver, '1');
        await_rest(driver);
        ck_assert(driver->display.pager.title == NULL && driver->view->prompt == NULL);
        ck_assert(driver->view->play.review == NULL && driver->game->ply == ply + 2);
    }
    act(driver, ACTION_LEAVE);
    select_entry(driver, "Training");
    const int32_t entry = driver->view->menu.selected;
    act(driver, ACTION_CONFIRM);
    alt(driver, PRESS_DOWN);
    ck_assert(is_on_page(driver, "parity") && driver->view->menu.selected == entry + 1);
    stop(driver);
}
END_TEST

static void paste(Driver *driver, const char *text) {
    send_event(driver, (Event){.kind = EVENT_PASTE_BEGIN});
    keys(driver, text);
    send_event(driver, (Event){.kind = EVENT_PASTE_END});
}

START_TEST(a_paste_waits_for_enter_wherever_it_comes) {
    Driver *driver = start_record(GREEDY_GAME);
    key(driver, '1');
    paste(driver, "2\r");
    ck_assert(driver->view->prompt != NULL && driver->game->ply == 2);
    act(driver, ACTION_CONFIRM);
    ck_assert(driver->game->ply == 4 && driver->game->moves[2].number == 2);
    key(driver, '?');
    paste(driver, "q");
    paste(driver, "\t3");
    ck_assert(driver->display.pager.title == NULL && !driver->app.quitting);
    ck_assert_int_gt(find_text(driver, "q 3_").width, 0);
    stop(driver);
}
END_TEST

START_TEST(the_help_opens_on_the_remedy_for_wide_symbols) {
    Driver *driver = start_menu();
    act(driver, ACTION_HELP);
    ck_assert_int_gt(find_text(driver, "--ascii").width, 0);
    stop(driver);
}
END_TEST

/* The rows of the page's body, as they stand. */
static const char *row(const Driver *driver, int32_t index) {
    const char *at = screen_text(driver);
    for (int32_t y = frame_page(&driver->display.canvas).y + index; y > 0; y--) {
        at = strchr(at, '\n') + 1;
    }
    return phrase("%.*s", (int)strcspn(at, "\n"), at);
}

START_TEST(paging_shows_every_line_that_scrolling_does) {
    Driver *driver = start_record(GREEDY_GAME);
    resize(driver, 50, 12);
    const int32_t height = frame_page(&driver->display.canvas).height;
    const Pager *pager = &driver->display.pager;
    Strings lines = {0};
    keys(driver, "mk");
    for (int32_t top = -1; top != pager->top; key(driver, PRESS_DOWN)) {
        ck_assert_int_eq(pager->top, ++top);
        ck_assert((find_text(driver, "below ↓").width > 0) == (top < pager->last_top));
        strings_add(&lines, row(driver, 0));
    }
    for (int32_t y = 1; y < height; y++) {
        strings_add(&lines, row(driver, y));
    }
    ck_assert_ptr_nonnull(lines.items);
    ASSERT_HAS(lines.items[lines.count - 1], "sound.");
    key(driver, PRESS_HOME);
    for (int32_t top = 0; top + height < lines.count; top += height - 1) {
        ck_assert_str_eq(row(driver, 0), lines.items[top]);
        ck_assert_str_eq(row(driver, height - 1), lines.items[top + height - 1]);
        key(driver, top == 0 ? ' ' : PRESS_PAGE_DOWN);
    }
    keys(driver, "k");
    key(driver, PRESS_END);
    key(driver, PRESS_PAGE_UP);
    ck_assert_str_eq(row(driver, height - 1), lines.items[lines.count - height]);
    strings_free(&lines);
    stop(driver);
}
END_TEST

START_TEST(a_page_of_text_closes_by_its_own_key_and_takes_no_move) {
    Driver *driver = start_record(GREEDY_GAME);
    for (const char *closer = "\033\r?m"; *closer != '\0'; closer++) {
        const char *first = phrase("%.30s", driver->view->story.paragraphs[0].text);
        keys(driver, "m1");
        ASSERT_HAS(screen_text(driver), first);
        ck_assert_int_eq(find_click_area(driver, AREA_BOARD, 0).width, 0);
        key(driver, *closer);
        ck_assert(driver->display.pager.title == NULL && driver->game->ply == 0);
    }
    keys(driver, "?q");
    ck_assert(driver->app.quitting);
    stop(driver);
}
END_TEST

START_TEST(the_prompt_is_edited_and_keeps_its_end_in_view) {
    Driver *driver = start_record(GREEDY_GAME);
    keys(driver, ":aé\177b\001");
    key(driver, PRESS_UP);
    click(driver, 10, 10);
    ASSERT_HAS(screen_text(driver), ": ab_");
    keys(driver, "\025");
    for (int32_t i = 0; i < 30; i++) {
        keys(driver, "long ");
    }
    keys(driver, "end");
    const Rect end = find_text(driver, "long end_");
    ck_assert(end.y == 23 && end.x + end.width == 79);
    keys(driver, "\0252\033");
    ck_assert(driver->game->ply == 0 && driver->view->prompt == NULL);
    stop(driver);
}
END_TEST

static void click_spot(Driver *driver, ClickAreaKind kind, int32_t value) {
    const Rect spot = find_click_area(driver, kind, value);
    ck_assert_int_gt(spot.width, 0);
    click(driver, spot.x, spot.y);
}

START_TEST(entries_arrows_buttons_and_keys_can_be_clicked) {
    Driver *driver = start_menu();
    click(driver, find_text(driver, "Play 3-Coloring").x, find_text(driver, "Play 3-Coloring").y);
    click(driver, find_text(driver, "Set up").x, find_text(driver, "Set up").y);
    for (int32_t i = 0; i < 3; i++) {
        const Rect size = find_text(driver, phrase("‹ %d×%d ›", 5 + i % 3, 5 + i % 3));
        click(driver, i < 2 ? size.x + size.width - 1 : size.x, size.y);
    }
    click_spot(driver, AREA_ITEM, 0);
    ck_assert_int_eq(driver->game->geometry.rows, 6);
    for (int32_t color = 1; color <= COLORS; color++) {
        const Rect button = find_text(driver, phrase("ban %d", color));
        click(driver, button.x, button.y);
        ck_assert_int_eq(driver->game->moves[driver->game->ply - 1].number, color);
        await_rest(driver);
    }
    const Rect undo = find_text(driver, ", undo");
    click(driver, undo.x, undo.y);
    ck_assert_int_eq(driver->game->ply, 4);
    const Rect digits = find_text(driver, "1 2 3 ban");
    click(driver, digits.x + 2, digits.y);
    ck_assert_int_eq(driver->game->moves[4].number, 2);
    click_spot(driver, AREA_ACTION, ACTION_LEAVE);
    click_spot(driver, AREA_ACTION, ACTION_QUIT);
    ck_assert(driver->app.quitting);
    stop(driver);
}
END_TEST

START_TEST(the_page_of_a_position_has_its_heading_and_all_its_text) {
    Driver *driver = start_level("first-flag");
    resize(driver, 40, 12);
    act(driver, ACTION_MORE);
    const char *page = text_string(&driver->display.pager.text);
    ASSERT_HAS(page, driver->view->story.title);
    ASSERT_HAS(page, driver->view->story.subtitle);
    for (int32_t i = 0; i < driver->view->story.paragraph_count; i++) {
        ASSERT_HAS(page, driver->view->story.paragraphs[i].text);
    }
    stop(driver);
}
END_TEST

TEST_GROUP(input, escape_with_a_key_close_behind_closes_what_is_open,
           a_paste_waits_for_enter_wherever_it_comes, the_help_opens_on_the_remedy_for_wide_symbols,
           paging_shows_every_line_that_scrolling_does,
           a_page_of_text_closes_by_its_own_key_and_takes_no_move,
           the_prompt_is_edited_and_keeps_its_end_in_view,
           entries_arrows_buttons_and_keys_can_be_clicked,
           the_page_of_a_position_has_its_heading_and_all_its_text)
