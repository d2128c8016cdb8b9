/* What the editor is told about a drawn board, held against searches that know only the rules. */
#include "support/testing.h"

#include "base/work.h"
#include "engine/maze/reasoning.h"
#include "games/maze/maze.h"
#include "support/chase_oracle.h"
#include "support/games.h"
#include "support/layouts.h"
#include "support/maze_oracle.h"
#include "table/advice.h"
#include "table/design.h"

static bool has_bit(const uint64_t *rows, Square square) {
    return (rows[square.y - 1] >> (square.x - 1) & 1) != 0;
}

static Worth worth_of(const Layout *layout) {
    return appraisal_of(layout, DEPTH_GRADE).worth;
}

static void check_shading(const Layout *layout, const MazeOracle *oracle, const Appraisal *found) {
    const MazeStart start = map_of_layout(layout);
    Kings kings = start.kings;
    for (int32_t i = 0; i < layout_area(layout); i++) {
        kings.at[WHITE] = layout_square(layout, i);
        const bool wins =
            !maze_is_flag(&start.maze, kings.at[WHITE]) && maze_oracle_moves(oracle, &kings) > 0;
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
        const Layout layout =
            i % 100 == 0 ? random_map(&random, 18, 15) : random_map(&random, 3 + i % 5, 2 + i % 3);
        const MazeStart start = map_of_layout(&layout);
        MazeOracle *oracle = maze_oracle_new(&start.maze);
        const int32_t moves = maze_oracle_moves(oracle, &start.kings);
        const Appraisal found = appraisal_of(&layout, i % 2 == 0 ? DEPTH_ALL : DEPTH_SOLUTION);
        const Worth worth = worth_of(&layout);
        REQUIRE((found.worth.result == RESULT_SECOND_WINS) == (moves < 0));
        REQUIRE(found.worth.moves == greater(moves, 0) && worth.moves == found.worth.moves);
        REQUIRE(worth.result == found.worth.result);
        REQUIRE((worth.grade > 0) == (worth.result == win_for(layout.player)) &&
                worth.grade <= GRADES);
        check_shading(&layout, oracle, &found);
        check_line_of_kings(start.kings, oracle, &found);
        wins[worth.result]++;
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
        Layout layout = random_map(&random, 7, 4);
        layout.player = SIDE_SECOND;
        const MazeStart start = map_of_layout(&layout);
        const Worth worth = worth_of(&layout);
        if (worth.result == RESULT_SECOND_WINS) {
            MazeOracle *oracle = maze_oracle_new(&start.maze);
            REQUIRE(worth.decisions == lesser(decisions_of_black(oracle, start.kings, 0), GRADES));
            REQUIRE(worth.grade == greater(worth.decisions, 1));
            most = greater(most, worth.decisions);
            maze_oracle_free(oracle);
        }
    }
    ck_assert_int_ge(most, 3);
}
END_TEST

static void check_line_of_chase(const Layout *layout, const Appraisal *found) {
    const Design design = design_of_layout(layout);
    Game game;
    Attempt attempt;
    design_set_up(&design, &game, &attempt);
    REQUIRE(game_to_move(&game) == layout->to_move);
    for (int32_t ply = 0; ply < found->line_plies; ply++) {
        REQUIRE(game_check(&game, found->line[ply]) == NULL);
        game_play(&game, found->line[ply]);
        REQUIRE(game_best_result(&game) == found->worth.result);
    }
    REQUIRE(found->worth.result == RESULT_FIRST_WINS || game.end_ply > 0);
    attempt_free(&attempt);
    game_free(&game);
}

START_TEST(a_chase_board_has_its_true_winner_and_line) {
    Random random = random_stream(24, 2);
    int32_t wins[SIDES] = {0};
    for (int32_t i = 0; i < 300; i++) {
        const Layout layout = random_chase_board(&random, 3, 2 + i % 2);
        const ChaseStart grid = grid_of_layout(&layout);
        const int32_t turns = layout.to_move == SIDE_FIRST
                                  ? oracle_chase_turns(&grid)
                                  : oracle_chase_turns_with(&grid, (Color)layout.setting);
        const Appraisal found = appraisal_of(&layout, i % 3 == 0 ? DEPTH_SOLUTION : DEPTH_ALL);
        const Worth worth = worth_of(&layout);
        REQUIRE((found.worth.result == RESULT_SECOND_WINS) == (turns == ORACLE_NEVER));
        REQUIRE(found.worth.moves == turns % ORACLE_NEVER && worth.moves == found.worth.moves);
        REQUIRE((worth.grade > 0) == (found.worth.result == win_for(layout.player)));
        check_line_of_chase(&layout, &found);
        wins[worth.result]++;
    }
    ck_assert_int_gt(lesser(wins[SIDE_FIRST], wins[SIDE_SECOND]), 10);
}
END_TEST

START_TEST(a_graded_puzzle_has_the_grade_of_its_name) {
    for (int32_t i = 0; i < 2 * GRADES; i++) {
        Game game = open_level(phrase("%s-g%d-3", i < GRADES ? "maze" : "chase", i % GRADES + 1));
        const Layout layout = layout_of_game(&game);
        const Appraisal found = appraisal_of(&layout, DEPTH_ALL);
        ck_assert_int_eq(found.worth.grade, i % GRADES + 1);
        ck_assert(found.worth.grade == 1 || found.ideas != 0);
        game_free(&game);
    }
}
END_TEST

/* It is graded by one line of best play, which need not be the easiest. */
START_TEST(a_large_map_is_graded_no_easier_than_the_same_level_in_small) {
    Layout layout = layout_drawn("##.B.##/#.....#/...#..*/#.....#/##W..##");
    const Appraisal small = appraisal_of(&layout, DEPTH_ALL);
    layout_resize(&layout, 64, 64, (Step){0});
    for (int32_t i = 0; i < layout_area(&layout); i++) {
        const Square square = layout_square(&layout, i);
        if (square.x > 7 || square.y > 5) {
            layout_paint(&layout, 0, square);
        }
    }
    const Appraisal large = appraisal_of(&layout, DEPTH_ALL);
    ck_assert_int_eq(large.worth.moves, small.worth.moves);
    ck_assert_int_ge(large.worth.surprises, small.worth.surprises);
    ck_assert_int_ge(large.worth.grade, small.worth.grade);
    ck_assert_uint_ne(large.ideas & small.ideas, 0);
    layout.pieces[WHITE] = (Square){6, 3};
    ck_assert(layout.craft->place_hardest(&layout));
    ck_assert_int_ge(worth_of(&layout).grade, small.worth.grade);
}
END_TEST

static void assert_no_start_is_harder(Layout layout) {
    const bool found = layout.craft->place_hardest(&layout);
    const Worth best = worth_of(&layout);
    const bool is_map = layout.type == &maze_type;
    REQUIRE(layout.craft->lack(&layout).words == NULL && found == (best.grade > 0));
    for (int32_t i = 0; i < layout_area(&layout); i++) {
        layout.pieces[0] = layout_square(&layout, i);
        for (int32_t other = 0; other < (is_map ? layout_area(&layout) : COLORS); other++) {
            if (is_map) {
                layout.pieces[1] = layout_square(&layout, other);
            } else if (layout_mark(&layout, layout.pieces[0]) == other) {
                continue; /* nobody plays a banned color */
            } else {
                layout.setting = other + 1;
            }
            REQUIRE(layout.craft->lack(&layout).words != NULL ||
                    !worth_is_harder(worth_of(&layout), best));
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
    const Worth plain = {.moves = 6, .grade = 4, .decisions = 3, .surprises = 1};
    const Worth better[] = {{.moves = 9, .grade = 5, .decisions = 1, .surprises = 0},
                            {.moves = 9, .grade = 4, .decisions = 4, .surprises = 0},
                            {.moves = 9, .grade = 4, .decisions = 3, .surprises = 2},
                            {.moves = 5, .grade = 4, .decisions = 3, .surprises = 1}};
    for (int32_t i = 0; i < COUNT_OF(better); i++) {
        ck_assert(worth_is_better(better[i], plain) && !worth_is_better(plain, better[i]));
        ck_assert(worth_is_harder(better[i], plain) == (i < 2));
    }
    ck_assert(!worth_is_better(plain, plain));
    ck_assert(worth_is_better((Worth){.moves = 3, .grade = 1}, (Worth){.moves = 1, .grade = 1}));
}
END_TEST

static Advice whole_advice(const Layout *layout, Square center) {
    Advice advice;
    advice_begin(&advice, layout, worth_of(layout), center);
    while (!advice_is_complete(&advice)) {
        advice_step(&advice);
    }
    return advice;
}

/* All zero if the change makes no level. */
static Worth worth_after(const Layout *layout, Change change) {
    Layout changed = *layout;
    change_apply(change, &changed);
    return changed.craft->lack(&changed).words == NULL ? worth_of(&changed) : (Worth){0};
}

static void assert_is_not_passed_over(const Advice *advice, Change change) {
    const Worth worth = worth_after(&advice->layout, change);
    bool is_matched = !worth_is_harder(worth, advice->worth);
    for (int32_t i = 0; i < advice->change_count; i++) {
        const Change *offered = &advice->changes[i];
        is_matched |= (i == MOST_CHANGES - 1 || squares_equal(offered->square, change.square)) &&
                      !worth_is_better(worth, offered->worth);
    }
    REQUIRE(is_matched);
}

static bool is_idle(const Layout *layout, Square square, Worth before) {
    const bool is_map = layout->type == &maze_type;
    const int32_t mark = layout_mark(layout, square);
    const Worth after = worth_after(layout, (Change){is_map ? 1 : 4, .square = square});
    return (is_map ? mark != 1 && mark != 2 : mark < COLORS) && before.grade > 0 &&
           after.grade == before.grade && after.moves == before.moves &&
           after.decisions == before.decisions;
}

static int32_t check_advice(const Layout *layout) {
    const Advice advice = whole_advice(layout, (Square){1, 1});
    for (int32_t i = 0; i < advice.change_count; i++) {
        const Change *change = &advice.changes[i];
        const Worth worth = worth_after(layout, *change);
        REQUIRE(memcmp(&worth, &change->worth, sizeof worth) == 0);
        REQUIRE(worth.result == win_for(layout->player) && worth_is_harder(worth, advice.worth));
        REQUIRE(i == 0 || (!worth_is_better(worth, change[-1].worth) &&
                           !squares_equal(change->square, change[-1].square)));
    }
    for (int32_t i = 0; i < layout_area(layout); i++) {
        const Square square = layout_square(layout, i);
        for (int32_t brush = 0; brush < layout->craft->mark_count + layout->craft->piece_count;
             brush++) {
            assert_is_not_passed_over(&advice, (Change){brush, .square = square});
        }
        REQUIRE(has_bit(advice.idle, square) == is_idle(layout, square, advice.worth));
    }
    for (int32_t ban = 0; layout->type != &maze_type && ban <= COLORS; ban++) {
        assert_is_not_passed_over(&advice, (Change){NO_BRUSH, .setting = ban});
    }
    return advice.change_count;
}

START_TEST(advice_has_the_best_changes_and_the_idle_marks) {
    Random random = random_stream(24, 4);
    int32_t changes = 0;
    for (int32_t i = 0; i < 60; i++) {
        const Layout layout =
            i % 2 == 0 ? random_map(&random, 5, 4) : random_chase_board(&random, 4, 3);
        changes += check_advice(&layout);
    }
    ck_assert_int_gt(changes, 60);
}
END_TEST

START_TEST(advice_on_a_large_map_keeps_to_the_squares_around_the_cursor) {
    Layout layout = layout_new(&maze_type);
    Advice advice;
    layout_resize(&layout, 30, 20, (Step){0});
    advice_begin(&advice, &layout, (Worth){0}, (Square){29, 10});
    ck_assert_mem_eq(&advice.window, (&(Rect){26, 8, 5, 5}), sizeof(Rect));
    advice_begin(&advice, &layout, (Worth){0}, (Square){2, 20});
    ck_assert_mem_eq(&advice.window, (&(Rect){1, 16, 5, 5}), sizeof(Rect));
    layout_resize(&layout, 64, 4, (Step){0});
    advice_begin(&advice, &layout, (Worth){0}, (Square){2, 2});
    ck_assert_mem_eq(&advice.window, (&(Rect){1, 1, 64, 4}), sizeof(Rect));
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
        const Layout layout = layout_drawn(cases[i].lines);
        const Lack lack = layout.craft->lack(&layout);
        ck_assert_msg(lack.words != NULL, "%s lacks nothing", cases[i].lines);
        ASSERT_HAS(lack.words, cases[i].words);
        ck_assert_msg(squares_equal(lack.spot, cases[i].spot), "%s: %d,%d", cases[i].lines,
                      (int)lack.spot.x, (int)lack.spot.y);
        ck_assert(lack.is_illegal == cases[i].is_illegal);
    }
}
END_TEST

START_TEST(an_unfinished_board_is_taken_for_the_likelier_game) {
    ck_assert(layout_drawn("..*/.#.").type == &maze_type);
    ck_assert(layout_drawn("# White must win./..1/.#.").type != &maze_type);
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
        Layout small = layout_of_start(&maze_type, &start);
        small.to_move = i % 3 == 0 ? SIDE_SECOND : SIDE_FIRST;
        Layout padded = small;
        const Step shift = {(int8_t)(i % 7), (int8_t)(i % 5)};
        layout_resize(&padded, 26, 24, shift);
        /* Every other one also gets a hall that no king can reach, and so becomes a large map. */
        for (int32_t k = 0; k < layout_area(&padded); k++) {
            const Square at = layout_square(&padded, k);
            const bool in_hall = i % 2 == 1 && (at.x > 15 || at.y > 12);
            if (!in_hall && !layout_contains(&small, (Square){at.x - shift.dx, at.y - shift.dy})) {
                layout_paint(&padded, 0, at);
            }
        }
        const Appraisal expected = appraisal_of(&small, DEPTH_ALL);
        const Appraisal found = appraisal_of(&padded, DEPTH_ALL);
        ck_assert_mem_eq(&found.worth, &expected.worth, sizeof found.worth);
        ck_assert_uint_eq(found.ideas, expected.ideas);
        graded += found.worth.grade > 0;
        start_free(&start);
    }
    ck_assert_int_gt(graded, sample_size(200) / 2);
}
END_TEST

TEST_GROUP(appraisal, a_large_survey_that_is_stopped_at_any_point_says_so,
           black_is_graded_by_the_decisions_that_white_can_force,
           a_map_has_its_true_winner_shading_and_line, a_chase_board_has_its_true_winner_and_line,
           a_graded_puzzle_has_the_grade_of_its_name,
           a_large_map_is_graded_no_easier_than_the_same_level_in_small,
           no_start_is_harder_than_the_hardest,
           of_equal_grades_the_better_has_more_to_find_and_less_to_walk,
           advice_has_the_best_changes_and_the_idle_marks,
           advice_on_a_large_map_keeps_to_the_squares_around_the_cursor,
           an_unfinished_board_says_what_it_lacks_and_where,
           an_unfinished_board_is_taken_for_the_likelier_game,
           walls_around_a_map_do_not_change_its_grade_or_its_ideas)
