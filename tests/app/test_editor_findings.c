/* What the editor finds out about a board: its verdict, its solution and its advice. */
#include "app/editor_driver.h"

#include "games/chase/chase.h"
#include "model/code.h"

START_TEST(each_stroke_gets_a_verdict) {
    Driver *driver = start_drawn(SUNDIAL);
    ck_assert(says(driver, "White wins in 5 moves.") && says(driver, "Grade 6, with 3 decisions."));
    ck_assert(says(driver, "Ideas: Opposition, Distant opposition, Outflanking."));
    paint_at(driver, (Square){6, 3}, '1');
    paint_at(driver, (Square){6, 2}, '1');
    paint_at(driver, (Square){6, 4}, '1');
    ck_assert(says(driver, "Black holds.") && says(driver, "So you cannot win as White."));
    ck_assert(!says(driver, "Grade") && !says(driver, "Ideas"));
    edit(driver, "o");
    ck_assert(says(driver, "Black holds.") && says(driver, "Grade 1"));
    ASSERT_SHOWS(driver, "You Black");
    stop(driver);
}
END_TEST

static bool is_shaded(Driver *driver, Square square) {
    return tile_at(driver, square).ground == checkered(STYLE_GOOD_STEP, square);
}

START_TEST(the_solution_is_shown_on_request_and_follows_the_strokes) {
    Driver *driver = start_drawn(SUNDIAL);
    ck_assert(!is_shaded(driver, (Square){3, 1}));
    edit(driver, "a");
    ck_assert(is_shaded(driver, (Square){3, 1}) && !is_shaded(driver, (Square){4, 1}));
    ck_assert_str_eq(tile_at(driver, (Square){4, 1}).labels[WHITE], "1");
    ck_assert_str_eq(tile_at(driver, (Square){7, 3}).labels[WHITE], "5");
    ASSERT_HAS(tile_at(driver, (Square){4, 4}).labels[BLACK], "1");
    ASSERT_SHOWS(driver, "White would win");
    edit(driver, "f");
    ck_assert(!is_shaded(driver, (Square){3, 1}) && is_shaded(driver, (Square){4, 1}));
    edit(driver, "\033");
    ck_assert(!is_shaded(driver, (Square){4, 1}) && is_on_page(driver, "Editor"));
    stop(driver);
}
END_TEST

START_TEST(one_key_puts_the_kings_where_it_is_hardest) {
    Driver *driver = start_drawn("##B..##/#.....#/...#.W*/#.....#/##...##");
    ck_assert(says(driver, "Grade 1"));
    edit(driver, "p");
    ck_assert(says(driver, "Grade 6") && !notices(driver, "start"));
    edit(driver, "p");
    ck_assert(notices(driver, "No harder start was found."));
    edit(driver, ",");
    ASSERT_ROWS(driver, "##B..##/#.....#/...#.W*/#.....#/##...##");
    stop(driver);
    driver = start_drawn("W..B#*");
    edit(driver, "p");
    ck_assert(notices(driver, "No start was found"));
    stop(driver);
}
END_TEST

START_TEST(a_change_that_makes_it_harder_can_be_taken_or_left) {
    Driver *driver = start_editor(&chase_type, NULL);
    edit(driver, "i");
    ck_assert_str_eq(paragraph(driver, STYLE_SELECTED), "A 3 at 3,4: grade 3");
    ck_assert_int_eq(tile_at(driver, (Square){4, 3}).frame, FRAME_HINT);
    edit(driver, "\t\033");
    ASSERT_ROWS(driver, "#####/1...#/#...#/#####");
    edit(driver, "i\t\t\t\t\t\t");
    ck_assert_str_eq(paragraph(driver, STYLE_SELECTED), "A 3 at 3,4: grade 3");
    edit(driver, "\t\r");
    ASSERT_ROWS(driver, "#####/1..1#/#...#/#####");
    ck_assert(says(driver, "Grade 3") && driver->play == NULL);
    stop(driver);
}
END_TEST

START_TEST(advice_marks_the_walls_that_change_nothing) {
    Driver *driver = start_drawn("W*##B");
    edit(driver, "i");
    ck_assert_str_eq(tile_at(driver, (Square){3, 1}).labels[BLACK], "×");
    ck_assert_str_eq(tile_at(driver, (Square){2, 1}).labels[BLACK], "");
    ASSERT_SHOWS(driver, "changes nothing");
    ck_assert(says(driver, "No single change makes it harder."));
    edit(driver, "\r");
    ck_assert(notices(driver, "no change to take"));
    stop(driver);
    driver = start_drawn("W..B##*");
    edit(driver, "i");
    ck_assert(says(driver, "Black holds.") && says(driver, "White's flag on 2,1: grade 1"));
    ASSERT_LACKS(driver, "changes nothing");
    stop(driver);
}
END_TEST

static void check_stopped_work(Driver *driver) {
    const int32_t after_notice = driver->app.notice.length > 0 ? 1 : 0;
    Phrase verdict = phrase("%s", driver->view->story.paragraphs[after_notice].text);
    keys(driver, "oo");
    think_until_stopped(driver);
    ck_assert(says(driver, "Solving…") && !says(driver, verdict));
    ck_assert(control_prepare(&driver->app));
    resize(driver, 80, 24);
    ck_assert(says(driver, verdict));
    think(driver);
    ck_assert(says(driver, verdict) && !says(driver, "Grading…"));

    const BoardDrawing before = *drawn(driver);
    keys(driver, "p");
    think_until_stopped(driver);
    ck_assert(says(driver, "Trying every start…"));
    edit(driver, "\033");
    ck_assert(is_on_page(driver, "Editor") && drawings_equal(drawn(driver), &before));
    stop(driver);
}

START_TEST(stopped_work_shows_no_verdict_and_changes_nothing) {
    Random random = random_stream(24, 5);
    const BoardDrawing map = random_map(&random, 64, 64);
    check_stopped_work(start_editor(NULL, code_of(&map)));
    check_stopped_work(start_drawn("..#3.......3/..1##.#.#.##/1####2######/###.#####.2#"));
}
END_TEST

START_TEST(advice_on_a_large_map_follows_the_cursor) {
    BoardDrawing map = drawing_drawn("W...B");
    drawing_resize(&map, 64, 5, (Step){0});
    drawing_paint(&map, 2, (Square){64, 1});
    Driver *driver = start_editor(NULL, code_of(&map));
    const Suggestions *suggestions = &driver->editor->findings.suggestions;
    edit(driver, "ill");
    ck_assert(says(driver, "around the cursor") && suggestions->window.x == 30);
    edit(driver, "l");
    ck_assert_int_eq(suggestions->window.x, 33);
    stop(driver);
}
END_TEST

/* A corridor that winds over the whole map, and a cell for Black to walk in. */
START_TEST(a_win_that_is_too_long_to_grade_is_still_a_win) {
    BoardDrawing map = drawing_drawn("B..#*/#####/W....");
    drawing_resize(&map, 64, 40, (Step){0});
    for (int32_t i = 0; i < drawing_area(&map); i++) {
        const Square at = drawing_square(&map, i);
        const bool is_gap = at.y < 38 && at.x == (at.y % 4 == 2 ? 64 : 1);
        drawing_paint(&map, at.y % 2 == 1 || is_gap, at);
    }
    drawing_paint(&map, 2, (Square){32, 37});
    map.pieces[BLACK] = (Square){1, 39};
    Driver *driver = start_editor(NULL, code_of(&map));
    ck_assert(says(driver, "White wins in 1165 moves.") && says(driver, "too long to grade"));
    stop(driver);
}
END_TEST

START_TEST(a_map_with_too_many_best_lines_has_no_grade_and_no_advice) {
    /* Each king has a hall of his own, and a long time to roam it before they meet in this corner.
     */
    static const char *const corner[] = {"-...+", "#+.#-", "+-++*", "..##.", ".#..-"};
    static const char marks[] = "#.*+-";
    BoardDrawing map = drawing_drawn("W.B");
    drawing_resize(&map, 64, 64, (Step){0});
    for (int32_t i = 0; i < drawing_area(&map); i++) {
        const Square at = drawing_square(&map, i);
        const char *hall = at.y < 33 ? "+" : at.y == 33 ? "#" : ".";
        const bool in_corner = at.x >= 60 && at.y >= 29 && at.y <= 33;
        const char *mark = in_corner ? &corner[at.y - 29][at.x - 60] : hall;
        drawing_paint(&map, (int32_t)(strchr(marks, *mark) - marks), at);
    }
    map.pieces[WHITE] = (Square){1, 16};
    map.pieces[BLACK] = (Square){40, 50};
    Driver *driver = start_editor(NULL, code_of(&map));
    edit(driver, "i");
    ck_assert(says(driver, "White wins in 76 moves.") && says(driver, "too long to grade"));
    ck_assert(!says(driver, "makes it harder") && !driver->editor->findings.has_suggestions);
    stop(driver);
}
END_TEST

TEST_GROUP(editor_findings, each_stroke_gets_a_verdict,
           the_solution_is_shown_on_request_and_follows_the_strokes,
           one_key_puts_the_kings_where_it_is_hardest,
           a_change_that_makes_it_harder_can_be_taken_or_left,
           advice_marks_the_walls_that_change_nothing,
           stopped_work_shows_no_verdict_and_changes_nothing,
           advice_on_a_large_map_follows_the_cursor, a_win_that_is_too_long_to_grade_is_still_a_win,
           a_map_with_too_many_best_lines_has_no_grade_and_no_advice)
