/* What the editor is told about a drawn board, held against searches that know only the rules. */
#include "support/testing.h"

#include "base/work.h"
#include "engine/maze/reasoning.h"
#include "games/maze/maze.h"
#include "model/design.h"
#include "model/suggestions.h"
#include "support/chase_oracle.h"
#include "support/drawings.h"
#include "support/games.h"
#include "support/maze_oracle.h"

static bool has_bit(const uint64_t *rows, Square square) {
    return (rows[square.y - 1] >> (square.x - 1) & 1) != 0;
}

static ResultAndGrade measure_of(const BoardDrawing *drawing) {
    return appraisal_of(drawing, APPRAISE_GRADE).measure;
}

static void check_shading(const BoardDrawing *drawing, const MazeOracle *oracle,
                          const Appraisal *found) {
    const MazeStart start = map_of_drawing(drawing);
    Kings kings = start.kings;
    for (int32_t i = 0; i < drawing_area(drawing); i++) {
        kings.at[WHITE] = drawing_square(drawing, i);
        const bool wins = !maze_is_flag(&start.maze, WHITE, kings.at[WHITE]) &&
                          maze_oracle_moves(oracle, &kings) > 0;
        REQUIRE(has_bit(found->shaded, kings.at[WHITE]) == wins);
    }
}

/* White's steps bring the win nearer, and Black's give nothing away. */
static void check_line_of_kings(Kings kings, const MazeOracle *oracle, const Appraisal *found) {
    int32_t moves = maze_oracle_moves(oracle, &kings);
    REQUIRE(found->line_plies > 0);
    for (int32_t ply = 0; ply < found->line_plies; ply++) {
        const Square from = kings.at[kings.to_move];
        const Square to = {found->line[ply].x, found->line[ply].y};
        REQUIRE(squares_touch(from, to) && !squares_equal(from, to));
        moves -= moves > 0 && kings.to_move == WHITE;
        kings = kings_after(&kings, (Step){(int8_t)(to.x - from.x), (int8_t)(to.y - from.y)});
        REQUIRE(maze_oracle_allows(oracle, &kings) && maze_oracle_moves(oracle, &kings) == moves);
    }
    REQUIRE(moves <= 0);
}

START_TEST(a_map_has_its_true_winner_shading_and_line) {
    Random random = random_stream(24, 1);
    int32_t wins[SIDES] = {0};
    for (int32_t i = 0; i < 300; i++) {
        const BoardDrawing drawing =
            i % 100 == 0 ? random_map(&random, 18, 15) : random_map(&random, 3 + i % 5, 2 + i % 3);
        const MazeStart start = map_of_drawing(&drawing);
        MazeOracle *oracle = maze_oracle_new(&start.maze);
        const int32_t moves = maze_oracle_moves(oracle, &start.kings);
        const Appraisal found =
            appraisal_of(&drawing, i % 2 == 0 ? APPRAISE_ALL : APPRAISE_SOLUTION);
        const ResultAndGrade measure = measure_of(&drawing);
        REQUIRE((found.measure.result == RESULT_SECOND_WINS) == (moves < 0));
        REQUIRE(found.measure.moves == greater(moves, 0) && measure.moves == found.measure.moves);
        REQUIRE(measure.result == found.measure.result);
        REQUIRE((measure.grade > 0) == (measure.result == win_for(drawing.player)) &&
                measure.grade <= GRADES);
        check_shading(&drawing, oracle, &found);
        check_line_of_kings(start.kings, oracle, &found);
        wins[measure.result]++;
        maze_oracle_free(oracle);
    }
    ck_assert_int_gt(lesser(wins[SIDE_FIRST], wins[SIDE_SECOND]), 10);
}
END_TEST

/* The decisions that Black can be given in a row. `visited` has a bit for each square of White's.
 */
// NOLINTNEXTLINE(misc-no-recursion)
static int32_t decisions_of_black(const MazeOracle *oracle, Kings kings, uint64_t visited) {
    int32_t legal = 0;
    int32_t good = 0;
    int32_t most = 0;
    Kings held = kings;
    visited |= UINT64_C(1) << (8 * kings.at[WHITE].y + kings.at[WHITE].x);
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(&kings, king_steps[i]);
        if (!maze_oracle_allows(oracle, &after)) {
            continue;
        }
        if (kings.to_move == BLACK) {
            legal++;
            good += maze_oracle_moves(oracle, &after) < 0;
            held = maze_oracle_moves(oracle, &after) < 0 ? after : held;
        } else if ((visited >> (8 * after.at[WHITE].y + after.at[WHITE].x) & 1) == 0) {
            most = greater(most, decisions_of_black(oracle, after, visited));
        }
    }
    return legal >= 3 && good == 1 ? 1 + decisions_of_black(oracle, held, visited) : most;
}

START_TEST(black_is_graded_by_the_decisions_that_white_can_force) {
    Random random = random_stream(24, 6);
    int32_t most = 0;
    for (int32_t i = 0; i < 1000; i++) {
        BoardDrawing drawing = random_map(&random, 7, 4);
        drawing.player = SIDE_SECOND;
        const MazeStart start = map_of_drawing(&drawing);
        const ResultAndGrade measure = measure_of(&drawing);
        if (measure.result == RESULT_SECOND_WINS) {
            MazeOracle *oracle = maze_oracle_new(&start.maze);
            REQUIRE(measure.decisions ==
                    lesser(decisions_of_black(oracle, start.kings, 0), GRADES));
            REQUIRE(measure.grade == greater(measure.decisions, 1));
            most = greater(most, measure.decisions);
            maze_oracle_free(oracle);
        }
    }
    ck_assert_int_ge(most, 3);
}
END_TEST

static void check_line_of_chase(const BoardDrawing *drawing, const Appraisal *found) {
    const LevelDesign design = design_of_drawing(drawing);
    Game game;
    Attempt attempt;
    design_set_up(&design, &game, &attempt);
    REQUIRE(game_to_move(&game) == drawing->to_move);
    for (int32_t ply = 0; ply < found->line_plies; ply++) {
        REQUIRE(game_check(&game, found->line[ply]) == NULL);
        game_play(&game, found->line[ply]);
        REQUIRE(game_best_result(&game) == found->measure.result);
    }
    REQUIRE(found->measure.result == RESULT_FIRST_WINS || game.end_ply > 0);
    attempt_free(&attempt);
    game_free(&game);
}

START_TEST(a_chase_board_has_its_true_winner_and_line) {
    Random random = random_stream(24, 2);
    int32_t wins[SIDES] = {0};
    for (int32_t i = 0; i < 300; i++) {
        const BoardDrawing drawing = random_chase_board(&random, 3, 2 + i % 2);
        const ChaseStart grid = grid_of_drawing(&drawing);
        const int32_t turns = drawing.to_move == SIDE_FIRST
                                  ? oracle_chase_turns(&grid)
                                  : oracle_chase_turns_with(&grid, (Color)drawing.parameter);
        const Appraisal found =
            appraisal_of(&drawing, i % 3 == 0 ? APPRAISE_SOLUTION : APPRAISE_ALL);
        const ResultAndGrade measure = measure_of(&drawing);
        REQUIRE((found.measure.result == RESULT_SECOND_WINS) == (turns == ORACLE_NEVER));
        REQUIRE(found.measure.moves == turns % ORACLE_NEVER &&
                measure.moves == found.measure.moves);
        REQUIRE((measure.grade > 0) == (found.measure.result == win_for(drawing.player)));
        check_line_of_chase(&drawing, &found);
        wins[measure.result]++;
    }
    ck_assert_int_gt(lesser(wins[SIDE_FIRST], wins[SIDE_SECOND]), 10);
}
END_TEST

START_TEST(a_board_with_bob_to_move_has_the_decisions_that_his_best_token_leaves) {
    int32_t decisions = 0;
    for (int32_t grade = 3; grade <= GRADES; grade++) {
        Game game = open_level(phrase("chase-g%d-3", grade));
        game_play(&game, game_best_move(&game));
        const BoardDrawing before = drawing_of_game(&game);
        game_play(&game, appraisal_of(&before, APPRAISE_SOLUTION).line[0]);
        const BoardDrawing after = drawing_of_game(&game);
        ck_assert_int_eq(measure_of(&before).decisions, measure_of(&after).decisions);
        ck_assert_int_eq(measure_of(&before).surprises, measure_of(&after).surprises);
        decisions += measure_of(&after).decisions;
        game_free(&game);
    }
    ck_assert_int_gt(decisions, GRADES);
}
END_TEST

START_TEST(a_graded_puzzle_has_the_grade_of_its_name) {
    for (int32_t i = 0; i < 2 * GRADES; i++) {
        Game game = open_level(phrase("%s-g%d-3", i < GRADES ? "maze" : "chase", i % GRADES + 1));
        const BoardDrawing drawing = drawing_of_game(&game);
        const Appraisal found = appraisal_of(&drawing, APPRAISE_ALL);
        ck_assert_int_eq(found.measure.grade, i % GRADES + 1);
        ck_assert(found.measure.grade == 1 || found.ideas != 0);
        game_free(&game);
    }
}
END_TEST

/* It is graded by one line of best play, which need not be the easiest. */
START_TEST(a_large_map_is_graded_no_easier_than_the_same_level_in_small) {
    BoardDrawing drawing = drawing_drawn("##.B.##/#.....#/...#..*/#.....#/##W..##");
    const Appraisal small = appraisal_of(&drawing, APPRAISE_ALL);
    drawing_resize(&drawing, 64, 64, (Step){0});
    for (int32_t i = 0; i < drawing_area(&drawing); i++) {
        const Square square = drawing_square(&drawing, i);
        if (square.x > 7 || square.y > 5) {
            drawing_paint(&drawing, 0, square);
        }
    }
    const Appraisal large = appraisal_of(&drawing, APPRAISE_ALL);
    ck_assert_int_eq(large.measure.moves, small.measure.moves);
    ck_assert_int_ge(large.measure.surprises, small.measure.surprises);
    ck_assert_int_ge(large.measure.grade, small.measure.grade);
    ck_assert_uint_ne(large.ideas & small.ideas, 0);
    drawing.pieces[WHITE] = (Square){6, 3};
    ck_assert(drawing.editable->place_hardest(&drawing));
    ck_assert_int_ge(measure_of(&drawing).grade, small.measure.grade);
}
END_TEST

static void assert_no_start_is_harder(BoardDrawing drawing) {
    const bool found = drawing.editable->place_hardest(&drawing);
    const ResultAndGrade best = measure_of(&drawing);
    const bool is_map = drawing.type == &maze_type;
    REQUIRE(drawing.editable->board_fault(&drawing).words == NULL && found == (best.grade > 0));
    for (int32_t i = 0; i < drawing_area(&drawing); i++) {
        drawing.pieces[0] = drawing_square(&drawing, i);
        for (int32_t other = 0; other < (is_map ? drawing_area(&drawing) : COLORS); other++) {
            if (is_map) {
                drawing.pieces[1] = drawing_square(&drawing, other);
            } else if (drawing_mark(&drawing, drawing.pieces[0]) == other) {
                continue; /* nobody plays a banned color */
            } else {
                drawing.parameter = other + 1;
            }
            REQUIRE(drawing.editable->board_fault(&drawing).words != NULL ||
                    !measure_is_harder(measure_of(&drawing), best));
        }
    }
}

START_TEST(no_start_is_harder_than_the_hardest) {
    Random random = random_stream(24, 3);
    for (int32_t i = 0; i < 60; i++) {
        assert_no_start_is_harder(i % 2 == 0 ? random_map(&random, 5, 3)
                                             : random_chase_board(&random, 4, 3));
    }
}
END_TEST

START_TEST(of_equal_grades_the_better_has_more_to_find_and_less_to_walk) {
    const ResultAndGrade plain = {.moves = 6, .grade = 4, .decisions = 3, .surprises = 1};
    const ResultAndGrade better[] = {{.moves = 9, .grade = 5, .decisions = 1, .surprises = 0},
                                     {.moves = 9, .grade = 4, .decisions = 4, .surprises = 0},
                                     {.moves = 9, .grade = 4, .decisions = 3, .surprises = 2},
                                     {.moves = 5, .grade = 4, .decisions = 3, .surprises = 1}};
    for (int32_t i = 0; i < COUNT_OF(better); i++) {
        ck_assert(measure_is_better(better[i], plain) && !measure_is_better(plain, better[i]));
        ck_assert(measure_is_harder(better[i], plain) == (i < 2));
    }
    ck_assert(!measure_is_better(plain, plain));
    ck_assert(measure_is_better((ResultAndGrade){.moves = 3, .grade = 1},
                                (ResultAndGrade){.moves = 1, .grade = 1}));
}
END_TEST

static Suggestions whole_advice(const BoardDrawing *drawing, Square center) {
    Suggestions suggestions;
    suggestions_begin(&suggestions, drawing, measure_of(drawing), center);
    while (!suggestions_are_complete(&suggestions)) {
        suggestions_step(&suggestions);
    }
    return suggestions;
}

/* All zero if the change makes no level. */
static ResultAndGrade measure_after(const BoardDrawing *drawing, BoardChange change) {
    BoardDrawing changed = *drawing;
    change_apply(change, &changed);
    return changed.editable->board_fault(&changed).words == NULL ? measure_of(&changed)
                                                                 : (ResultAndGrade){0};
}

static void assert_is_not_passed_over(const Suggestions *suggestions, BoardChange change) {
    const ResultAndGrade measure = measure_after(&suggestions->drawing, change);
    bool is_matched = !measure_is_harder(measure, suggestions->measure);
    for (int32_t i = 0; i < suggestions->change_count; i++) {
        const BoardChange *offered = &suggestions->changes[i];
        is_matched |= (i == MOST_CHANGES - 1 || squares_equal(offered->square, change.square)) &&
                      !measure_is_better(measure, offered->measure);
    }
    REQUIRE(is_matched);
}

static bool is_idle(const BoardDrawing *drawing, Square square, ResultAndGrade before) {
    const bool is_map = drawing->type == &maze_type;
    const int32_t mark = drawing_mark(drawing, square);
    const ResultAndGrade after =
        measure_after(drawing, (BoardChange){is_map ? 1 : 4, .square = square});
    return (is_map ? mark != 1 && mark != 2 : mark < COLORS) && before.grade > 0 &&
           after.grade == before.grade && after.moves == before.moves &&
           after.decisions == before.decisions;
}

static int32_t check_advice(const BoardDrawing *drawing) {
    const Suggestions suggestions = whole_advice(drawing, (Square){1, 1});
    for (int32_t i = 0; i < suggestions.change_count; i++) {
        const BoardChange *change = &suggestions.changes[i];
        const ResultAndGrade measure = measure_after(drawing, *change);
        REQUIRE(memcmp(&measure, &change->measure, sizeof measure) == 0);
        REQUIRE(measure.result == win_for(drawing->player) &&
                measure_is_harder(measure, suggestions.measure));
        REQUIRE(i == 0 || (!measure_is_better(measure, change[-1].measure) &&
                           !squares_equal(change->square, change[-1].square)));
    }
    for (int32_t i = 0; i < drawing_area(drawing); i++) {
        const Square square = drawing_square(drawing, i);
        for (int32_t brush = 0; brush < drawing->editable->brush_count; brush++) {
            assert_is_not_passed_over(&suggestions, (BoardChange){brush, .square = square});
        }
        REQUIRE(has_bit(suggestions.idle, square) == is_idle(drawing, square, suggestions.measure));
    }
    for (int32_t ban = 0; drawing->type != &maze_type && ban <= COLORS; ban++) {
        assert_is_not_passed_over(&suggestions, (BoardChange){NO_BRUSH, .parameter = ban});
    }
    return suggestions.change_count;
}

START_TEST(advice_has_the_best_changes_and_the_idle_marks) {
    Random random = random_stream(24, 4);
    int32_t changes = 0;
    for (int32_t i = 0; i < 60; i++) {
        const BoardDrawing drawing =
            i % 2 == 0 ? random_map(&random, 5, 4) : random_chase_board(&random, 4, 3);
        changes += check_advice(&drawing);
    }
    ck_assert_int_gt(changes, 60);
}
END_TEST

START_TEST(advice_on_a_large_map_keeps_to_the_squares_around_the_cursor) {
    BoardDrawing drawing = drawing_new(&maze_type);
    Suggestions suggestions;
    drawing_resize(&drawing, 30, 20, (Step){0});
    suggestions_begin(&suggestions, &drawing, (ResultAndGrade){0}, (Square){29, 10});
    ck_assert_mem_eq(&suggestions.window, (&(Rect){26, 8, 5, 5}), sizeof(Rect));
    suggestions_begin(&suggestions, &drawing, (ResultAndGrade){0}, (Square){2, 20});
    ck_assert_mem_eq(&suggestions.window, (&(Rect){1, 16, 5, 5}), sizeof(Rect));
    drawing_resize(&drawing, 64, 4, (Step){0});
    suggestions_begin(&suggestions, &drawing, (ResultAndGrade){0}, (Square){2, 2});
    ck_assert_mem_eq(&suggestions.window, (&(Rect){1, 1, 64, 4}), sizeof(Rect));
}
END_TEST

START_TEST(an_unfinished_board_says_what_it_lacks_and_where) {
    static const struct {
        const char *lines, *words;
        Square spot;
        bool is_illegal;
    } cases[] = {
        {"..*/..B", "lacks a white king", {0, 0}, true},
        {"..*/W..", "lacks a black king", {0, 0}, true},
        {"W../..B", "lacks a flag", {0, 0}, false},
        {"W.*/.B.", "a square between them", {2, 1}, true},
        {"W#*/##B", "needs a step", {1, 2}, true},
        {"11./...", "Equal tokens", {2, 1}, true},
        {"1.2/#3.", "No color fits", {2, 1}, true},
        {"12/2#", "lacks an empty cell", {0, 0}, true},
        {"1...../....../......", "more than 16 empty", {6, 3}, true},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const BoardDrawing drawing = drawing_drawn(cases[i].lines);
        const BoardFault board_fault = drawing.editable->board_fault(&drawing);
        ck_assert_msg(board_fault.words != NULL, "%s lacks nothing", cases[i].lines);
        ASSERT_HAS(board_fault.words, cases[i].words);
        ck_assert_msg(squares_equal(board_fault.spot, cases[i].spot), "%s: %d,%d", cases[i].lines,
                      (int)board_fault.spot.x, (int)board_fault.spot.y);
        ck_assert(board_fault.is_illegal == cases[i].is_illegal);
    }
}
END_TEST

START_TEST(an_unfinished_board_is_taken_for_the_likelier_game) {
    ck_assert(drawing_drawn("..*/.#.").type == &maze_type);
    ck_assert(drawing_drawn("# White must win./..1/.#.").type != &maze_type);
}
END_TEST

static bool refuse_after(void *questions_left, int32_t percent) {
    (void)percent;
    return (*(int32_t *)questions_left)-- > 0;
}

START_TEST(a_large_survey_that_is_stopped_at_any_point_says_so) {
    Start start = maze_type.grading->make(6, 1);
    MazeStart *map = start.value;
    map->maze.rows = map->maze.columns = 30;
    for (int32_t i = 0; i < 30 * 10; i++) {
        maze_set(&map->maze, (Square){1 + i % 30, 21 + i / 30}, '.');
    }
    MazeSolution *solution = maze_solve(&map->maze);
    int32_t stops = 0;
    for (bool was_stopped = true; was_stopped; stops++) {
        int32_t questions_left = stops;
        MazeSurvey *survey = maze_survey_new(solution, &map->maze);
        work_oversee(refuse_after, &questions_left);
        const int32_t grade = reasoning_grade(maze_measure(survey, &map->kings).reasoning);
        was_stopped = questions_left < 0;
        ck_assert(maze_survey_gave_up(survey) == was_stopped && (was_stopped || grade == 6));
        maze_survey_free(survey);
    }
    ck_assert_int_gt(stops, 2);
    work_oversee(NULL, NULL);
    maze_solution_free(solution);
    start_free(&start);
}
END_TEST

START_TEST(walls_around_a_map_do_not_change_its_grade_or_its_ideas) {
    int32_t graded = 0;
    for (int32_t i = 0; i < sample_size(200); i++) {
        Start start = maze_type.grading->make(1 + i % GRADES, (uint64_t)i);
        BoardDrawing small = drawing_of_start(&maze_type, &start);
        small.to_move = i % 3 == 0 ? SIDE_SECOND : SIDE_FIRST;
        BoardDrawing padded = small;
        const Step shift = {(int8_t)(i % 7), (int8_t)(i % 5)};
        drawing_resize(&padded, 26, 24, shift);
        /* Every other one also gets a hall that no king can reach, and so becomes a large map. */
        for (int32_t k = 0; k < drawing_area(&padded); k++) {
            const Square at = drawing_square(&padded, k);
            const bool in_hall = i % 2 == 1 && (at.x > 15 || at.y > 12);
            if (!in_hall && !drawing_contains(&small, (Square){at.x - shift.dx, at.y - shift.dy})) {
                drawing_paint(&padded, 0, at);
            }
        }
        const Appraisal expected = appraisal_of(&small, APPRAISE_ALL);
        const Appraisal found = appraisal_of(&padded, APPRAISE_ALL);
        ck_assert_mem_eq(&found.measure, &expected.measure, sizeof found.measure);
        ck_assert_uint_eq(found.ideas, expected.ideas);
        graded += found.measure.grade > 0;
        start_free(&start);
    }
    ck_assert_int_gt(graded, sample_size(200) / 2);
}
END_TEST

TEST_GROUP(appraisal, a_large_survey_that_is_stopped_at_any_point_says_so,
           black_is_graded_by_the_decisions_that_white_can_force,
           a_map_has_its_true_winner_shading_and_line, a_chase_board_has_its_true_winner_and_line,
           a_board_with_bob_to_move_has_the_decisions_that_his_best_token_leaves,
           a_graded_puzzle_has_the_grade_of_its_name,
           a_large_map_is_graded_no_easier_than_the_same_level_in_small,
           no_start_is_harder_than_the_hardest,
           of_equal_grades_the_better_has_more_to_find_and_less_to_walk,
           advice_has_the_best_changes_and_the_idle_marks,
           advice_on_a_large_map_keeps_to_the_squares_around_the_cursor,
           an_unfinished_board_says_what_it_lacks_and_where,
           an_unfinished_board_is_taken_for_the_likelier_game,
           walls_around_a_map_do_not_change_its_grade_or_its_ideas)
