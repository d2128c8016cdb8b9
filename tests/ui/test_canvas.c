/* Text, clipping and the places to click, on a canvas of their own. */
#include "support/testing.h"

#include "app/driver.h"
#include "base/unicode.h"
#include "model/keymap.h"
#include "ui/frame.h"
#include "ui/pager.h"
#include "ui/tile.h"

#include <locale.h>

static Canvas new_canvas(int32_t width, int32_t height) {
    Canvas canvas = {DEPTH_256_COLORS, .unicode = true};
    setlocale(LC_CTYPE, "");
    canvas_clear(&canvas, width, height);
    return canvas;
}

/* Its rows with | between them. The canvas is cleared. */
static Phrase drawn(Canvas *canvas) {
    Text text = {0};
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const CanvasCell *dot = &canvas->dots[i];
        char bytes[UTF8_LONGEST];
        text_add_bytes(&text, "|", i > 0 && i % canvas->width == 0);
        text_add_bytes(&text, bytes, dot->code != 0 ? utf8_encode(dot->code, bytes) : 0);
        for (int32_t k = 0; k < MOST_MARKS && dot->marks[k] != 0; k++) {
            text_add_bytes(&text, bytes, utf8_encode(dot->marks[k], bytes));
        }
    }
    canvas_clear(canvas, canvas->width, canvas->height);
    return text_to_phrase(&text);
}

START_TEST(drawing_is_clipped_on_every_side) {
    Canvas canvas = new_canvas(3, 3);
    canvas_fill(&canvas, (Rect){2, -1, 2, 2}, 'a', STYLE_PLAIN);
    canvas_fill(&canvas, (Rect){-1, 2, 2, 2}, 'b', STYLE_PLAIN);
    ck_assert_str_eq(drawn(&canvas), "  a|   |b  ");
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_tiles_labels_stand_at_either_end_of_its_top_row) {
    Canvas canvas = new_canvas(6, 2);
    tile_draw_labels(&canvas, (Rect){0, 0, 6, 2}, &(Tile){STYLE_FLOOR, .labels = {"12", "3"}});
    ck_assert_str_eq(drawn(&canvas), "12   3|      ");
    tile_draw_labels(&canvas, (Rect){1, 0, 4, 2}, &(Tile){STYLE_FLOOR, .labels = {"1", "2,3,4"}});
    ck_assert_str_eq(drawn(&canvas), " 12,… |      ");
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_clip_holds_until_it_is_replaced_and_half_a_character_keeps_the_other) {
    Canvas canvas = new_canvas(4, 2);
    const Rect whole = canvas_clip(&canvas, (Rect){1, -1, 2, 2});
    canvas_fill(&canvas, whole, 'a', STYLE_PLAIN);
    canvas_clip(&canvas, whole);
    canvas_pixel(&canvas, 0, 2, 5);
    canvas_pixel(&canvas, 1, 3, 5);
    for (int32_t half = 2; half <= 3; half++) {
        canvas_pixel(&canvas, 2, half, 5);
        canvas_pixel(&canvas, 3, half, (int16_t)(5 + half));
    }
    ck_assert(canvas.dots[4].paint.ink == 5 && canvas.dots[5].paint.ink == 5);
    ck_assert(canvas_paper(&canvas, 2, 1) == 5 && canvas_paper(&canvas, 3, 1) == 8 &&
              canvas.dots[7].paint.ink == 7);
    ck_assert_str_eq(drawn(&canvas), " aa |▀▄ ▀");
    canvas_free(&canvas);
}
END_TEST

START_TEST(text_flows_on_from_where_the_last_one_ended) {
    Canvas canvas = new_canvas(7, 3);
    Pen pen = {0, 0};
    canvas_flow(&canvas, (Rect){0, 0, 7, 3}, &pen, STYLE_PLAIN, "ab ");
    canvas_flow(&canvas, (Rect){0, 0, 7, 3}, &pen, STYLE_PLAIN, "cd efg");
    canvas_flow(&canvas, (Rect){0, 0, 7, 3}, &pen, STYLE_PLAIN, "hijkl");
    ck_assert(pen.x == 5 && pen.y == 2);
    ck_assert_str_eq(drawn(&canvas), "ab cd  |efg    |hijkl  ");
    canvas_free(&canvas);
}
END_TEST

START_TEST(text_is_measured_cut_and_wrapped_by_columns) {
    static const struct {
        const char *text;
        int32_t room;
        const char *cut, *wrapped;
    } cases[] = {
        {"ab~ d", 5, "ab~ d|     |     ", "ab~ d|     |     "},
        {"ab cde", 5, "ab c…|     |     ", "ab   |cde  |     "},
        {"abcdefg", 2, "a…   |     |     ", "ab   |cd   |ef   "},
        {"abc", 1, "a    |     |     ", "ab   |c    |     "},
        {"a\n\nb", 5, "a??b |     |     ", "a    |     |b    "},
        {"王様です", 5, "王様…|     |     ", "王様 |です |     "},
        {"1 白王走", 5, "1 白…|     |     ", "1 白 |王走 |     "},
        {"白王。走", 5, "白王…|     |     ", "白   |王。 |走   "},
        {"白（王）", 5, "白（…|     |     ", "白   |（王 |）   "},
        {"白Enter", 5, "白En…|     |     ", "白   |Enter|     "},
        {"abc白王", 5, "abc… |     |     ", "abc白|王   |     "},
        {"e\u0301\u0302\u0303\u0304\u200b\ufe0f\u2060\ufeff\u061cx", 2,
         "e\u0301\u0302\u0303x   |     |     ", "e\u0301\u0302\u0303x   |     |     "},
        {"a\u200b\u206f\ufe00\ufe0f\ufeff\u061c\033", 2, "a?   |     |     ", "a?   |     |     "}};
    Canvas canvas = new_canvas(5, 3);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        canvas_text(&canvas, 0, 0, cases[i].room, STYLE_PLAIN, cases[i].text);
        ck_assert_str_eq(drawn(&canvas), cases[i].cut);
        canvas_wrap(&canvas, (Rect){0, 0, cases[i].room, 3}, 0, STYLE_PLAIN, cases[i].text);
        ck_assert_str_eq(drawn(&canvas), cases[i].wrapped);
    }
    ck_assert_int_eq(canvas_wrap(&canvas, (Rect){1, 1, 2, 1}, 0, STYLE_PLAIN, "a b c"), 3);
    ck_assert_str_eq(drawn(&canvas), "     | b   |     ");
    canvas_text(&canvas, 0, 0, 5, STYLE_PLAIN, "a bcd");
    canvas_erase_word(&canvas, 0, 3, 0);
    canvas_text(&canvas, 0, 2, 5, STYLE_PLAIN, "abcd");
    canvas_erase_word(&canvas, 1, 2, 2);
    ck_assert_str_eq(drawn(&canvas), "a   d|     |a  d ");
    canvas_free(&canvas);
}
END_TEST

START_TEST(an_accent_takes_no_room_even_in_the_c_locale) {
    Canvas canvas = {.unicode = false};
    setlocale(LC_CTYPE, "C");
    canvas_clear(&canvas, 4, 1);
    canvas_text(&canvas, 0, 0, 4, STYLE_PLAIN, "e\u0301é!");
    ck_assert_str_eq(drawn(&canvas), "ee! ");
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_spot_covers_just_its_rectangle_and_the_last_wins) {
    Canvas canvas = new_canvas(5, 5);
    canvas_click_area(&canvas, (Rect){1, 1, 3, 2}, AREA_ITEM, 1);
    canvas_click_area(&canvas, (Rect){2, 2, 1, 2}, AREA_ITEM, 2);
    for (int32_t i = 0; i < 25; i++) {
        const ClickArea *spot = canvas_click_area_at(&canvas, i % 5, i / 5);
        canvas_fill(&canvas, (Rect){i % 5, i / 5, 1, 1}, spot != NULL ? '0' + spot->value : '.',
                    STYLE_PLAIN);
    }
    ck_assert_str_eq(drawn(&canvas), ".....|.111.|.121.|..2..|.....");
    ck_assert_ptr_null(canvas_click_area_at(&canvas, 2, 2));
    canvas_free(&canvas);
}
END_TEST

START_TEST(the_progress_bar_shows_a_share_or_else_the_time) {
    Canvas canvas = new_canvas(40, 1);
    frame_progress(&canvas, 0, 1);
    ASSERT_HAS(drawn(&canvas), "  ────────────────────  0%");
    frame_progress(&canvas, 25, 1);
    ck_assert_str_eq(drawn(&canvas), " Esc stops  ━━━━━───────────────  25%   ");
    frame_progress(&canvas, -1, 2.25);
    ASSERT_HAS(drawn(&canvas), "  ──━─────────────────  2 s");
    canvas_free(&canvas);
}
END_TEST

START_TEST(the_keys_are_one_line_of_at_most_six_and_each_can_be_clicked) {
    static const Offer offers[] = {
        {ACTION_HINT, 1, "aaaaaaaaaaaaaaaa"}, {ACTION_UNDO, 2, "bbbbbbbbb"},
        {ACTION_LEFT, 1, "cccccc"},           {ACTION_SKIP, 1, "dddd"},
        {ACTION_SAVE, 1, "eeeeeeeeeeee"},     {ACTION_LEAVE, 1, "menu"}};
    for (int32_t width = LEAST_WIDTH; width < 120; width++) {
        Canvas canvas = new_canvas(width, 2);
        frame_offers(&canvas, (OwnKeys){0}, offers, COUNT_OF(offers));
        for (const ClickArea *spot = canvas.click_areas;
             spot < canvas.click_areas + canvas.click_area_count; spot++) {
            const CanvasCell *first = &canvas.dots[spot->rect.y * width + spot->rect.x];
            REQUIRE(first->code == (unsigned char)key_label(bindings[spot->value].keys[0])[0] &&
                    spot->value != ACTION_LEFT);
            REQUIRE(first[-1].code == ' ' && spot->rect.x + spot->rect.width < width &&
                    spot->rect.y == 1);
            REQUIRE(spot == canvas.click_areas ||
                    spot->rect.x >= spot[-1].rect.x + spot[-1].rect.width);
        }
        Phrase footer = drawn(&canvas);
        ASSERT_HAS(footer, "| i aaaaaaaaaaaaaaaa  ");
        ASSERT_HAS(footer, " Esc menu  ");
        ASSERT_HAS(footer, "  ? help ");
        for (int32_t i = 0; i < COUNT_OF(offers); i++) {
            const bool whole = strstr(footer, phrase(" %s ", offers[i].label)) != NULL;
            REQUIRE(whole || strstr(footer, phrase("%.2s", offers[i].label)) == NULL);
            REQUIRE(width < 73 || whole == (offers[i].action != ACTION_SAVE));
        }
        canvas_free(&canvas);
    }
}
END_TEST

START_TEST(the_heading_gives_way_to_the_status_and_the_prompt_hides_the_keys) {
    Canvas canvas = new_canvas(24, 1);
    frame_heading(&canvas, "a title that is too long", "sub", "end");
    ck_assert_str_eq(drawn(&canvas), " a title that is t… end ");
    frame_heading(&canvas, "title", "ten chars.", "end");
    ck_assert_str_eq(drawn(&canvas), " title   ten chars. end ");
    frame_heading(&canvas, "title", "eleven now.", "end");
    ck_assert_str_eq(drawn(&canvas), " title              end ");
    canvas_clear(&canvas, 8, 20);
    canvas_fill(&canvas, (Rect){0, 0, 8, 20}, '#', STYLE_PLAIN);
    frame_prompt(&canvas, "L", "abc", "");
    ASSERT_HAS(drawn(&canvas), "|########|########| L: bc_ ");
    canvas_free(&canvas);
}
END_TEST

static Phrase row_text(const Canvas *canvas, int32_t y, int32_t x, int32_t length) {
    Text text = {0};
    for (int32_t i = 0; i < length; i++) {
        text_add(&text, "%c", canvas->dots[y * canvas->width + x + i].code);
    }
    return text_to_phrase(&text);
}

START_TEST(a_page_has_headings_tables_and_as_many_columns_as_it_needs) {
    Pager pager = {.title = "title"};
    Canvas canvas = new_canvas(40, 12);
    text_add(&pager.text, "#Head\nshort\tone\n\neight ch\ttwo\nnine char\tthree\n");
    pager_draw(&pager, &canvas);
    static const char *const rows[] = {"Head           ", "short    one   ", "               ",
                                       "eight ch two   ", "nine char      ", "         three "};
    for (int32_t y = 0; y < COUNT_OF(rows); y++) {
        ck_assert_str_eq(row_text(&canvas, 1 + y, 1, 15), rows[y]);
    }
    ck_assert(canvas.dots[41].paint.bold && !canvas.dots[2 * 40 + 10].paint.bold);
    ck_assert_int_eq(pager.last_top, 0);
    for (int32_t lines = 20; lines <= 50; lines += lines == 20 ? 1 : 29) {
        text_clear(&pager.text);
        for (int32_t line = 0; line < lines; line++) {
            text_add(&pager.text, "%02d\tx\n", line);
        }
        pager.top = 99;
        canvas_clear(&canvas, 160, 23);
        pager_draw(&pager, &canvas);
        const int32_t first = greater(lines - 40, 0);
        ck_assert_str_eq(row_text(&canvas, 2, lines == 20 ? 42 : 2, 25),
                         phrase("%02d%22sx", first, ""));
        ck_assert(lines == 20 ||
                  strcmp(row_text(&canvas, 2, 82, 2), lines == 21 ? "11" : "30") == 0);
        ck_assert((strstr(drawn(&canvas), "PgDn") != NULL) == (lines == 50));
    }
    pager_close(&pager);
    canvas_free(&canvas);
}
END_TEST

START_TEST(half_of_a_wide_letter_is_never_left_standing) {
    Canvas canvas = new_canvas(6, 1);
    canvas_text(&canvas, 0, 0, 6, STYLE_PLAIN, "白王走");
    canvas_text(&canvas, 1, 0, 6, STYLE_PLAIN, "ab");
    ck_assert_str_eq(drawn(&canvas), " ab 走");
    canvas_text(&canvas, 0, 0, 6, STYLE_PLAIN, "白王走");
    canvas_text(&canvas, 1, 0, 6, STYLE_PLAIN, "黑");
    ck_assert_str_eq(drawn(&canvas), " 黑 走");
    canvas_text(&canvas, -1, 0, 8, STYLE_PLAIN, "白王走黑");
    ck_assert_str_eq(drawn(&canvas), " 王走 ");
    canvas_text(&canvas, 0, 0, 6, STYLE_PLAIN, "白王ab");
    canvas_erase_word(&canvas, 0, 5, 0);
    ck_assert_str_eq(drawn(&canvas), "白王  ");
    canvas_free(&canvas);
}
END_TEST

TEST_GROUP(canvas, drawing_is_clipped_on_every_side,
           a_tiles_labels_stand_at_either_end_of_its_top_row,
           a_clip_holds_until_it_is_replaced_and_half_a_character_keeps_the_other,
           text_flows_on_from_where_the_last_one_ended, text_is_measured_cut_and_wrapped_by_columns,
           an_accent_takes_no_room_even_in_the_c_locale,
           a_spot_covers_just_its_rectangle_and_the_last_wins,
           the_progress_bar_shows_a_share_or_else_the_time,
           the_keys_are_one_line_of_at_most_six_and_each_can_be_clicked,
           the_heading_gives_way_to_the_status_and_the_prompt_hides_the_keys,
           a_page_has_headings_tables_and_as_many_columns_as_it_needs,
           half_of_a_wide_letter_is_never_left_standing)
