/* Drawing in the editor, with keys and with the mouse. */
#include "app/editor_driver.h"

#include "games/chase/chase.h"

START_TEST(a_new_board_is_a_level_already) {
    Driver *driver = start_editor(NULL, NULL);
    ASSERT_ROWS(driver, "......../.B....../......../......../..W....*/........");
    ck_assert(says(driver, "White wins in 5 moves.") && says(driver, "Grade 1, with 0 decisions."));
    stop(driver);
    driver = start_editor(&chase_type, NULL);
    ck_assert(says(driver, "Alice wins in 5 turns.") && offers(driver, edit_action(EDIT_PLAY)));
    ASSERT_LACKS(driver, "draft");
    ck_assert(says(driver, "Paint with"));
    edit(driver, "5");
    ck_assert(!says(driver, "Paint with"));
    stop(driver);
}
END_TEST

START_TEST(an_unfinished_board_says_what_it_lacks_and_can_be_mended) {
    Driver *driver = start_drawn("W..*/...B");
    paint_at(driver, (Square){4, 2}, '2');
    ck_assert(says(driver, "Not a level yet.") && says(driver, "It lacks a flag."));
    paint_at(driver, (Square){1, 2}, '6');
    ck_assert(says(driver, "It lacks a white king.") && !says(driver, "holds"));
    for (const char *pressed = "\rpc"; *pressed != '\0'; pressed++) {
        edit(driver, phrase("%c", *pressed));
        ck_assert(notices(driver, "Finish the board first") && is_on_page(driver, "Editor"));
    }
    paint_at(driver, (Square){3, 1}, '6');
    ck_assert(says(driver, "a square between them"));
    ck_assert_int_eq(tile_at(driver, (Square){4, 1}).frame, FRAME_CONFLICT);
    paint_at(driver, (Square){4, 1}, '1');
    ck_assert(says(driver, "Black cannot start on this square"));
    edit(driver, ",,,,");
    ASSERT_ROWS(driver, "W..*/...B");
    ck_assert(!says(driver, "Not a level") && text_string(&driver->app.fault)[0] == '\0');
    stop(driver);
}
END_TEST

START_TEST(a_pen_stroke_is_undone_and_redone_as_one) {
    Driver *driver = start_drawn("W....*/....../.....B");
    go_to(driver, (Square){2, 2});
    edit(driver, " llk");
    ck_assert(offers(driver, edit_action(EDIT_PEN)));
    edit(driver, " l4");
    ASSERT_ROWS(driver, "W..#+*/.###../.....B");
    edit(driver, ",");
    ASSERT_ROWS(driver, "W..#.*/.###../.....B");
    edit(driver, ",,");
    ASSERT_ROWS(driver, "W....*/....../.....B");
    ck_assert(notices(driver, "nothing to undo"));
    edit(driver, ".5.");
    ASSERT_ROWS(driver, "W..#-*/.###../.....B");
    ck_assert(notices(driver, "nothing to redo"));

    /* Esc lifts the pen, and does not leave. */
    edit(driver, "jj \033h");
    ASSERT_ROWS(driver, "W..#-*/.###../....-B");
    ck_assert(is_on_page(driver, "Editor"));
    stop(driver);
}
END_TEST

START_TEST(the_mouse_paints_rubs_out_and_carries) {
    Driver *driver = start_drawn("W....*/....../.....B");
    drag_over(driver, (Square){1, 1}, (Square){6, 1});
    ASSERT_ROWS(driver, "W....*/....../#####B");
    drag_over(driver, (Square){2, 1}, (Square){4, 1});
    ASSERT_ROWS(driver, "W....*/....../#...#B");
    drag_over(driver, (Square){1, 3}, (Square){3, 1});
    ASSERT_ROWS(driver, ".....*/....../#.W.#B");

    const Rect flag = find_click_area(driver, AREA_TOOL, 2);
    click(driver, flag.x, flag.y);
    drag_over(driver, (Square){1, 3}, (Square){1, 3});
    ASSERT_ROWS(driver, "*....*/....../#.W.#B");
    edit(driver, ",,");
    ASSERT_ROWS(driver, "W....*/....../#...#B");

    drag_over(driver, (Square){2, 3}, (Square){1, 3});
    drag_over(driver, (Square){6, 2}, (Square){6, 1});
    ck_assert(!says(driver, "Not a level")); /* no flag has come under either king */
    edit(driver, ",,");

    /* A drag that began beside the board paints nothing. */
    const Rect square = viewport_rect_of(&driver->display.board.viewport, (Square){3, 2});
    click(driver, 70, 0);
    send_event(driver, (Event){EVENT_DRAG, .x = square.x, .y = square.y});
    ASSERT_ROWS(driver, "W....*/....../#...#B");
    stop(driver);
}
END_TEST

/* So many characters after where the text begins. */
static void click_on(Driver *driver, const char *text, int32_t offset) {
    const Square place = place_of(driver, text);
    click(driver, (int32_t)place.x + offset, (int32_t)place.y);
    think(driver);
}

START_TEST(a_map_grows_and_shrinks_at_each_edge) {
    Driver *driver = start_drawn("W.*/.#./..B");
    go_to(driver, (Square){2, 2});
    edit(driver, "⇒⇓");
    ASSERT_ROWS(driver, "W.*./.#../..B./....");
    edit(driver, "hk⇒⇒⇓");
    ASSERT_ROWS(driver, "....../..W.*./...#../....B./......");
    edit(driver, "⇐⇑");
    click_on(driver, "Width ‹", 6);
    click_on(driver, "Height ‹", 7);
    ASSERT_ROWS(driver, ".W.*/..#./...B");
    click_on(driver, "Height ‹", 7);
    click_on(driver, "Height ‹", 11);
    click_on(driver, "Width ‹", 10);
    ASSERT_ROWS(driver, ".W.*./..#../.....");
    ck_assert(says(driver, "lacks a black king"));
    stop(driver);
}
END_TEST

START_TEST(a_board_keeps_within_the_sizes_of_its_game) {
    Driver *driver = start_drawn("1../...");
    go_to(driver, (Square){1, 1});
    edit(driver, "⇒⇓");
    ASSERT_ROWS(driver, "####/#1../#...");
    edit(driver, "lj⇒⇒⇒⇒⇒⇒⇒⇒");
    ck_assert(drawn(driver)->columns == 12 && !notices(driver, "A side"));
    edit(driver, "⇒");
    ck_assert(drawn(driver)->columns == 12 && notices(driver, "A side has 1 to 12 squares."));
    edit(driver, "⇑⇑⇑");
    ck_assert(drawn(driver)->rows == 1 && notices(driver, "A side has 1 to 12 squares."));
    stop(driver);
    driver = start_editor(NULL, "lasker-reichhelm");
    edit(driver, "y\r⇒");
    ck_assert(notices(driver, "keeps its size") &&
              says(driver, "White takes a pawn first, in 14 moves."));
    ASSERT_LACKS(driver, "Width");
    paint_at(driver, (Square){8, 2}, '1');
    ck_assert(says(driver, "no blocked ending"));
    ck_assert_int_eq(tile_at(driver, (Square){8, 2}).frame, FRAME_CONFLICT);
    stop(driver);
}
END_TEST

START_TEST(the_dials_of_chase_set_the_last_ban_and_who_moves) {
    Driver *driver = start_drawn("#.1./1.../..3#");
    click_on(driver, "First Alice", 8);
    ck_assert(says(driver, "lacks a ban for him to answer"));
    edit(driver, "xxx");
    ASSERT_SHOWS(driver, "Last ban 3");
    ASSERT_SHOWS(driver, "First Bob");
    paint_at(driver, (Square){2, 2}, '6');
    ck_assert(says(driver, "needs a token in it"));
    paint_at(driver, (Square){3, 1}, '6');
    edit(driver, "fxxx7");
    const BoardDrawing sample = drawing_drawn("#.1./1.../..3#/named 2/last 1 3");
    ck_assert(drawings_equal(drawn(driver), &sample));
    ck_assert_int_eq(tile_at(driver, (Square){3, 1}).frame, FRAME_LAST);
    ck_assert_int_eq(tile_at(driver, (Square){2, 1}).pencil, color_bit(2) | color_bit(3));
    edit(driver, "a");
    ck_assert(says(driver, "Alice bans 1 3 2 1 2 3 2."));
    stop(driver);
}
END_TEST

START_TEST(the_right_button_erases_whatever_brush_is_in_hand) {
    Driver *driver = start_drawn("W.+#*/...../B.-##");
    erase_over(driver, (Square){3, 3}, (Square){4, 3});
    ASSERT_ROWS(driver, "W...*/...../B.-##");
    erase_over(driver, (Square){4, 1}, (Square){1, 1});
    ASSERT_ROWS(driver, "W...*/...../B...#");
    erase_over(driver, (Square){1, 3}, (Square){1, 3});
    ASSERT_ROWS(driver, "....*/...../B...#");
    edit(driver, ",,");
    ASSERT_ROWS(driver, "W...*/...../B.-##");
    drag_over(driver, (Square){3, 2}, (Square){3, 2});
    ASSERT_ROWS(driver, "W...*/..#../B.-##");
    edit(driver, "\r");
    erase_over(driver, (Square){2, 3}, (Square){2, 3});
    ck_assert_int_eq(driver->game->count, 0);
    stop(driver);
}
END_TEST

START_TEST(a_board_is_mirrored_and_turned_clockwise_with_its_verdict) {
    static const char *const boards[][3] = {
        {"W..#*/.+.../B...o", "*#..W/...+./o...B", "B.W/.+./.../..#/o.*"},
        {"1.#/..2/named 3/last 2 3", "#.1/2..", ".1/../2#"}};
    for (int32_t i = 0; i < COUNT_OF(boards); i++) {
        Driver *driver = start_drawn(boards[i][0]);
        const BoardDrawing first = *drawn(driver);
        const ResultAndGrade measure = appraisal_of(&first, APPRAISE_SOLUTION).measure;
        go_to(driver, first.pieces[0]);
        for (const char *pressed = "rrtttt"; *pressed != '\0'; pressed++) {
            const bool is_first = drawings_equal(drawn(driver), &first);
            edit(driver, phrase("%c", *pressed));
            ck_assert(!is_first ||
                      strcmp(drawing_rows(drawn(driver)), boards[i][*pressed == 'r' ? 1 : 2]) == 0);
            ck_assert(squares_equal(driver->editor->cursor, drawn(driver)->pieces[0]));
            const ResultAndGrade now = driver->editor->findings.appraisal.measure;
            ck_assert(now.result == measure.result && now.moves == measure.moves);
        }
        ck_assert(drawings_equal(drawn(driver), &first));
        edit(driver, "66t,,,,,,,,,");
        ck_assert(drawings_equal(drawn(driver), &first));
        stop(driver);
    }
    Driver *driver = start_drawn("W...*/...../B....");
    erase_over(driver, (Square){1, 3}, (Square){1, 3});
    edit(driver, "t");
    ck_assert(squares_equal(drawn(driver)->pieces[0], (Square){0}));
    stop(driver);
    file_put("study", "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w");
    driver = start_editor(NULL, "study");
    edit(driver, "rt");
    ck_assert(notices(driver, "Pawns cannot be turned") && drawn(driver)->pieces[0].x == 8);
    stop(driver);
}
END_TEST

TEST_GROUP(editor, a_new_board_is_a_level_already,
           an_unfinished_board_says_what_it_lacks_and_can_be_mended,
           a_pen_stroke_is_undone_and_redone_as_one, the_mouse_paints_rubs_out_and_carries,
           a_map_grows_and_shrinks_at_each_edge, a_board_keeps_within_the_sizes_of_its_game,
           the_dials_of_chase_set_the_last_ban_and_who_moves,
           the_right_button_erases_whatever_brush_is_in_hand,
           a_board_is_mirrored_and_turned_clockwise_with_its_verdict)
