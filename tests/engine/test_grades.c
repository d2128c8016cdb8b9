#include "support/testing.h"

#include "engine/chase/graded.h"
#include "engine/maze/graded.h"
#include "engine/maze/masonry.h"
#include "support/chase_oracle.h"
#include "support/maze_oracle.h"
#include "support/players.h"

START_TEST(a_grade_counts_surprises_and_reach_but_not_length) {
    static const struct {
        int32_t moves, surprises, reach, grade;
    } cases[] = {{12, 0, 0, 1}, {12, 1, 12, 4}, {7, 3, 7, 9},   {4, 1, 2, 2},
                 {5, 2, 4, 5},  {9, 5, 5, 8},   {12, 6, 12, 10}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Reasoning reasoning = {cases[i].moves, .surprises = cases[i].surprises,
                                     .reach = cases[i].reach};
        ck_assert_int_eq(reasoning_grade(reasoning), cases[i].grade);
        ck_assert_int_le(grade_least_reach(cases[i].grade), cases[i].reach);
    }
    ck_assert_int_eq(reasoning_twin_grade((Reasoning){4, .decisions = 4}), 1);
    ck_assert_int_eq(reasoning_twin_grade((Reasoning){6, .decisions = 6}), 3);
    ck_assert_int_eq(reasoning_twin_grade((Reasoning){12, .decisions = 12}), 4);
    ck_assert_int_eq(reasoning_twin_grade((Reasoning){7, 7, 3, 0, 7}), 9);
}
END_TEST

START_TEST(a_wish_concedes_a_flaw_then_the_idea_then_more) {
    const Reasoning sound = {6, 5, 2, 0, 4};
    const Reasoning walk = {9, 4, 2, 0, 4};
    static const int32_t flaws[] = {6, 5, 5, 5, 5, 4, 3};
    for (int32_t concessions = 0; concessions < COUNT_OF(flaws); concessions++) {
        const GeneratorTarget demands = {5, 3, 10 * concessions + 9, 10};
        ck_assert_int_eq(demands_flaws(&demands, sound), 0);
        ck_assert_int_eq(demands_flaws(&demands, walk), flaws[concessions]);
        ck_assert_int_eq(demands_most_moves(&demands), 7 + 6 - flaws[concessions]);
        ck_assert_int_eq(demands_idea(&demands), concessions <= 3 ? 3 : 0);
    }
    const GeneratorTarget worn_out = {5, 3, 1000, 10};
    ck_assert_int_eq(demands_flaws(&worn_out, walk), 0);
    ck_assert_int_eq(demands_flaws(&worn_out, (Reasoning){10, 4, 2, 0, 4}), 1);
}
END_TEST

START_TEST(numbers_take_the_ideas_of_their_grade_in_turn) {
    static const GradeSet by_idea[] = {0, GRADES_FROM(1, 2) | GRADES_FROM(6, 7), GRADES_FROM(3, 10),
                                       GRADES_FROM(1, 10)};
    ck_assert_int_eq(grade_idea_for(by_idea, 4, 2, 4), 1);
    ck_assert_int_eq(grade_idea_for(by_idea, 4, 2, 5), 3);
    ck_assert_int_eq(grade_idea_for(by_idea, 4, 3, 4), 2);
    ck_assert_int_eq(grade_idea_for(by_idea, 4, 7, 5), 3);
    static const int32_t nearest[GRADES] = {1, 2, 2, 2, 6, 6, 7, 7, 7, 7};
    for (int32_t grade = 1; grade <= GRADES; grade++) {
        ck_assert_int_eq(grades_nearest(by_idea[1], grade), nearest[grade - 1]);
    }
}
END_TEST

static ChaseMeasure measure_chase(const ChaseStart *start) {
    ChaseBoard arena;
    const Chase chase = chase_start(start, &arena);
    Solver *solver = solver_new(&arena);
    const ChaseMeasure measure = chase_measure(solver, &arena, &chase);
    solver_free(solver);
    return measure;
}

typedef struct {
    MazeMeasure measure;
    IdeaSet ideas;
} Surveyed;

static Surveyed measure_maze(const MazeStart *start) {
    MazeSolution *solution = maze_solve(&start->maze);
    MazeSurvey *survey = maze_survey_new(solution, &start->maze);
    const Surveyed surveyed = {maze_measure(survey, &start->kings),
                               maze_decision_ideas(survey, &start->kings)};
    maze_survey_free(survey);
    maze_solution_free(solution);
    return surveyed;
}

/* Against Bob's longest defense, with the simulated player's ties settled by the seed. */
static bool wins_chase(ChaseStart grid, int32_t look, uint64_t seed) {
    Random random = {seed};
    for (int32_t turns = oracle_chase_turns(&grid); turns > 0 && turns != ORACLE_NEVER;) {
        Outcomes outcomes;
        oracle_chase_moves(&grid, player_color(&grid, look, &random), &outcomes);
        turns = 0;
        for (int32_t i = 0; i < outcomes.count; i++) {
            const ChaseStart *after = &outcomes.after[i];
            if (!oracle_chase_dead(after) && oracle_chase_turns(after) > turns) {
                turns = oracle_chase_turns(after);
                grid = *after;
            }
        }
        if (turns == 0) {
            return true;
        }
    }
    return false;
}

START_TEST(a_graded_chase_takes_the_look_ahead_that_was_measured) {
    for (int32_t grade = 1; grade <= 6; grade++) {
        for (uint64_t number = 0; number < (uint64_t)sample_size(15); number++) {
            const ChaseStart start = chase_generate_graded(grade, number);
            const Reasoning reasoning = measure_chase(&start).reasoning;
            ck_assert_int_eq(reasoning_grade(reasoning), grade);
            ck_assert_int_eq(reasoning.moves, oracle_chase_turns(&start));
            bool habit_fails = false;
            for (uint64_t seed = 0; seed < 12; seed++) {
                habit_fails |= !wins_chase(start, 1, seed);
            }
            ck_assert(habit_fails || grade == 1);
            ck_assert(wins_chase(start, reasoning.moves, number));
        }
    }
}
END_TEST

START_TEST(a_maze_is_measured_by_its_surprises) {
    const MazeStart run = maze_drawn("B.../..../W..*");
    const Reasoning easy = measure_maze(&run).measure.reasoning;
    ck_assert(easy.moves == 3 && easy.surprises == 0 && easy.reach == 0);
    for (int32_t grade = 2; grade <= GRADES; grade++) {
        const MazeStart start = maze_generate_graded(grade, 1);
        const MazeMeasure measure = measure_maze(&start).measure;
        MazeOracle *oracle = maze_oracle_new(&start.maze);
        /* Where the first turn is a surprise, the habit errs on it, and that reach does not. */
        bool habit_errs = false;
        for (uint64_t seed = 0; seed < 40; seed++) {
            Random random = {seed};
            const Kings habit =
                kings_after(&start.kings, player_step(&start.maze, &start.kings, 1, &random));
            const Kings thought =
                kings_after(&start.kings, player_step(&start.maze, &start.kings,
                                                      measure.reasoning.reach, &random));
            habit_errs |= maze_oracle_moves(oracle, &habit) < 0;
            ck_assert(maze_oracle_moves(oracle, &thought) >= 0 ||
                      measure.reasoning.reach > GRADES || measure.first_surprise > 0);
        }
        ck_assert(habit_errs == (measure.first_surprise == 0));
        maze_oracle_free(oracle);
    }
}
END_TEST

static int32_t oracle_moves(const Maze *maze, const Kings *kings) {
    MazeOracle *oracle = maze_oracle_new(maze);
    const int32_t moves = maze_oracle_moves(oracle, kings);
    maze_oracle_free(oracle);
    return moves;
}

/* Returns how many one-sided squares there are. */
static int32_t assert_is_a_place(const MazeStart *start, int32_t moves) {
    const Maze *maze = &start->maze;
    int32_t walls = 0;
    int32_t one_sided = 0;
    for (int32_t i = 0; i < maze->columns * maze->rows; i++) {
        const Square square = {i % maze->columns + 1, i / maze->columns + 1};
        walls += maze_mark(maze, square) == '#';
        if (strchr("+-", maze_mark(maze, square)) != NULL) {
            Maze opened = *maze;
            maze_set(&opened, square, '.');
            ck_assert_int_ne(oracle_moves(&opened, &start->kings), moves);
            one_sided++;
        }
    }
    ck_assert(walls >= 2 && maze->columns <= 8 && maze->rows <= 7 && maze_is_tidy(maze));
    return one_sided;
}

START_TEST(a_graded_maze_starts_near_its_first_decision_and_its_doors_matter) {
    int32_t one_sided = 0;
    for (int32_t grade = 1; grade <= GRADES; grade++) {
        for (uint64_t number = 0; number < (uint64_t)sample_size(15); number++) {
            const MazeStart start = maze_generate_graded(grade, number);
            const MazeMeasure measure = measure_maze(&start).measure;
            ck_assert_int_eq(reasoning_grade(measure.reasoning), grade);
            ck_assert_int_eq(measure.reasoning.moves, oracle_moves(&start.maze, &start.kings));
            ck_assert_int_le(measure.first_surprise, 1);
            ck_assert(2 * measure.reasoning.decisions >= measure.reasoning.moves - 1);
            one_sided += assert_is_a_place(&start, measure.reasoning.moves);
        }
    }
    ck_assert_int_gt(one_sided, 0);
}
END_TEST

/* Practice searches for such a number until it has one. */
static uint64_t first_choice(const GradeSet *by_idea, int32_t ideas, int32_t idea, int32_t grade,
                             bool (*is_flawless)(int32_t grade, uint64_t number)) {
    uint64_t number = 0;
    while (grade_idea_for(by_idea, ideas, grade, number) != idea || !is_flawless(grade, number)) {
        REQUIRE(number++ < 100000);
    }
    return number;
}

START_TEST(each_idea_of_chase_has_choice_puzzles_at_each_of_its_grades) {
    for (int32_t i = 0; i < CHASE_IDEAS * GRADES; i++) {
        const int32_t idea = i / GRADES;
        const int32_t grade = i % GRADES + 1;
        if (grades_have(chase_idea_grades[idea], grade) && grade <= sample_size(25)) {
            const ChaseStart start =
                chase_generate_graded(grade, first_choice(chase_idea_grades, CHASE_IDEAS, idea,
                                                          grade, chase_graded_is_flawless));
            ck_assert(ideas_have(measure_chase(&start).ideas, idea));
            ck_assert_int_eq(reasoning_grade(measure_chase(&start).reasoning), grade);
        }
    }
}
END_TEST

START_TEST(each_idea_of_mazes_has_choice_puzzles_at_each_of_its_grades) {
    for (int32_t i = 0; i < MAZE_IDEAS * GRADES; i++) {
        const int32_t idea = i / GRADES;
        const int32_t grade = i % GRADES + 1;
        if (grades_have(maze_idea_grades[idea], grade) && grade <= sample_size(15)) {
            const MazeStart start =
                maze_generate_graded(grade, first_choice(maze_idea_grades, MAZE_IDEAS, idea, grade,
                                                         maze_graded_is_flawless));
            ck_assert(ideas_have(measure_maze(&start).ideas, idea));
        }
    }
}
END_TEST

TEST_GROUP(grades, a_grade_counts_surprises_and_reach_but_not_length,
           a_wish_concedes_a_flaw_then_the_idea_then_more,
           numbers_take_the_ideas_of_their_grade_in_turn,
           a_graded_chase_takes_the_look_ahead_that_was_measured,
           a_maze_is_measured_by_its_surprises,
           a_graded_maze_starts_near_its_first_decision_and_its_doors_matter,
           each_idea_of_chase_has_choice_puzzles_at_each_of_its_grades,
           each_idea_of_mazes_has_choice_puzzles_at_each_of_its_grades)
