/* Drawing in the editor, and what it says meanwhile. */
#include "app/editor_driver.h"

#include "games/chase/chase.h"
#include "games/maze/maze.h"
#include "model/code.h"
#include "support/drawings.h"

#define SUNDIAL "##.B.##/#.....#/...#..*/#.....#/##W..##"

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

START_TEST(a_level_is_tried_out_for_no_stars_and_comes_back) {
    Driver *driver = start_drawn(SUNDIAL);
    paint_at(driver, (Square){1, 3}, '1');
    const BoardDrawing before = *drawn(driver);
    act(driver, ACTION_CONFIRM);
    ck_assert(driver->play != NULL);
    ASSERT_SHOWS(driver, "You are White, and can win");
    for (const char *pressed = "sgd"; *pressed != '\0'; pressed++) {
        key(driver, *pressed);
        ck_assert(driver->play != NULL && notices(driver, "You are trying your own level."));
    }
    solve(driver);
    ck_assert_int_eq(driver->game->result, RESULT_FIRST_WINS);
    edit(driver, "\r");
    ck_assert(is_on_page(driver, "Editor") && drawings_equal(drawn(driver), &before));
    edit(driver, "o\r");
    ASSERT_SHOWS(driver, "You are Black");
    ASSERT_LACKS(driver, "can win");
    edit(driver, "\033,,");
    ASSERT_ROWS(driver, SUNDIAL);
    stop(driver);
    /* All that is noted is that the editor has shown this board. */
    ck_assert_uint_eq(strlen(file_get(STATE "progress")),
                      strlen("parity progress 6\nshown board-\n") + 16);
    ck_assert(!path_exists(STATE "levels") && !path_exists(STATE "missed") &&
              !path_exists(STATE "unfinished"));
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

START_TEST(a_level_is_copied_as_it_began_and_then_gives_no_stars) {
    Driver *driver = start_level("cloister");
    const BoardDrawing level = drawing_of_game(driver->game);
    play_best(driver, 1);
    keys(driver, "gn\r");
    ck_assert(driver->play != NULL && !driver->play->round->answer_known);
    edit(driver, "gy\r");
    ck_assert(is_on_page(driver, "Editor") && drawings_equal(drawn(driver), &level));
    ASSERT_SHOWS(driver, "The cloister");
    stop(driver);
    ASSERT_HAS(file_get(STATE "progress"), "shown cloister");
}
END_TEST

START_TEST(a_solved_level_and_a_free_game_are_copied_at_once) {
    Driver *driver = start_level("crypt");
    solve(driver);
    ck_assert(offers(driver, ACTION_EDIT));
    edit(driver, "g");
    ck_assert(is_on_page(driver, "Editor") && says(driver, "Triangulation"));
    stop(driver);
    driver = start_record("game chase\nrow 1..\nrow ...\nplayer bob perfect");
    edit(driver, "g");
    ASSERT_ROWS(driver, "1../...");
    stop(driver);
    driver = start_level("opposition");
    keys(driver, "g");
    ck_assert(driver->play != NULL && notices(driver, "Only a Chase board or a maze"));
    stop(driver);
}
END_TEST

START_TEST(a_code_is_sent_from_a_level_and_opened_in_the_menu_or_the_editor) {
    Driver *driver = start_level("sidestep");
    const BoardDrawing level = drawing_of_game(driver->game);
    play_best(driver, 1);
    keys(driver, "*");
    ck_assert(notices(driver, "printed when you quit") && !driver->play->round->answer_known);
    Phrase code = phrase("%s", driver->app.codes_sent.items[0]);
    Phrase title = phrase("%s", driver->view->story.title);
    stop(driver);

    driver = start_menu();
    type_line(driver, phrase("%.20s", code));
    ck_assert(driver->play == NULL && notices(driver, "cut short"));
    type_line(driver, phrase("try this: parity puzzle %s!", code));
    ASSERT_SHOWS(driver, "You are Bob");
    ck_assert_str_eq(driver->view->story.title, title);
    stop(driver);

    driver = start_editor(&maze_type, NULL);
    type_line(driver, code);
    ck_assert_str_eq(driver->view->story.subtitle, title);
    ck_assert(drawings_equal(drawn(driver), &level));
    edit(driver, "\033");
    ck_assert(!is_on_page(driver, "Editor"));
    stop(driver);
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

START_TEST(a_rush_lets_no_puzzle_into_the_editor) {
    Driver *driver = start_rush(1);
    keys(driver, "g");
    ck_assert(driver->play != NULL && !driver->app.prompt.open && notices(driver, "rush"));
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

TEST_GROUP(editor, the_right_button_erases_whatever_brush_is_in_hand,
           a_board_is_mirrored_and_turned_clockwise_with_its_verdict,
           a_new_board_is_a_level_already, each_stroke_gets_a_verdict,
           an_unfinished_board_says_what_it_lacks_and_can_be_mended,
           a_pen_stroke_is_undone_and_redone_as_one, the_mouse_paints_rubs_out_and_carries,
           a_map_grows_and_shrinks_at_each_edge, a_board_keeps_within_the_sizes_of_its_game,
           the_dials_of_chase_set_the_last_ban_and_who_moves,
           the_solution_is_shown_on_request_and_follows_the_strokes,
           one_key_puts_the_kings_where_it_is_hardest,
           a_change_that_makes_it_harder_can_be_taken_or_left,
           advice_marks_the_walls_that_change_nothing,
           a_level_is_tried_out_for_no_stars_and_comes_back,
           stopped_work_shows_no_verdict_and_changes_nothing,
           a_level_is_copied_as_it_began_and_then_gives_no_stars,
           a_solved_level_and_a_free_game_are_copied_at_once,
           a_code_is_sent_from_a_level_and_opened_in_the_menu_or_the_editor,
           advice_on_a_large_map_follows_the_cursor, a_rush_lets_no_puzzle_into_the_editor,
           a_win_that_is_too_long_to_grade_is_still_a_win,
           a_map_with_too_many_best_lines_has_no_grade_and_no_advice)
