/* Graded races, held against the searches and the players that know only the rules. */
#include "support/testing.h"

#include "base/digest.h"
#include "engine/maze/masonry.h"
#include "engine/maze/race_graded.h"
#include "games/maze/start.h"
#include "support/maze_oracle.h"
#include "support/players.h"
#include "support/race_oracle.h"

typedef struct {
    MazeMeasure measure;
    IdeaSet ideas;
} Surveyed;

static Surveyed measure_race(const MazeStart *start) {
    MazeSolution *solution = maze_solve(&start->maze);
    MazeSurvey *survey = maze_survey_new(solution, &start->maze);
    const Surveyed surveyed = {maze_measure(survey, &start->kings),
                               maze_decision_ideas(survey, &start->kings)};
    maze_survey_free(survey);
    maze_solution_free(solution);
    return surveyed;
}

static bool step_wins(const RaceOracle *oracle, const Kings *kings, Step step) {
    const Kings after = kings_after(kings, step);
    return race_oracle_allows(oracle, &after) &&
           race_oracle_value(oracle, &after).winner == WINNER_WHITE;
}

static bool has_other_good_steps_with(const MazeStart *start, const RaceOracle *race, char mark) {
    const Maze maze = maze_without_race(&start->maze, mark);
    MazeOracle *oracle = maze_oracle_new(&maze);
    bool differs = false;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(&start->kings, king_steps[i]);
        differs |= (maze_oracle_allows(oracle, &after) && maze_oracle_moves(oracle, &after) >= 0) !=
                   step_wins(race, &start->kings, king_steps[i]);
    }
    maze_oracle_free(oracle);
    return differs;
}

START_TEST(a_graded_race_is_won_by_white_and_blacks_flag_matters) {
    for (int32_t grade = 1; grade <= GRADES; grade++) {
        for (uint64_t number = 0; number < (uint64_t)sample_size(15); number++) {
            const MazeStart start = race_generate_graded(grade, number);
            const MazeMeasure measure = measure_race(&start).measure;
            RaceOracle *oracle = race_oracle_new(&start.maze, NULL, 0);
            const RaceValue value = race_oracle_value(oracle, &start.kings);
            ck_assert(value.winner == WINNER_WHITE && value.moves == measure.reasoning.moves);
            ck_assert(reasoning_grade(measure.reasoning) == grade && measure.first_surprise <= 1);
            for (const char *mark = ".#-"; *mark != '\0'; mark++) {
                ck_assert(has_other_good_steps_with(&start, oracle, *mark));
            }
            ck_assert(maze_is_tidy(&start.maze) && !maze_has_dots(&start.maze));
            ck_assert(start.maze.columns <= 8 && start.maze.rows <= 7);
            race_oracle_free(oracle);
        }
    }
}
END_TEST

/* People pass these names on. The digest must never be edited to make this pass. */
START_TEST(a_name_keeps_its_race) {
    Text boards = {0};
    for (int32_t grade = 1; grade <= GRADES; grade++) {
        for (uint64_t number = 0; number < 5; number++) {
            const MazeStart start = race_generate_graded(grade, number);
            text_add(&boards, "%s", maze_write(&start, false));
        }
    }
    Phrase digest = digest_name(text_to_phrase(&boards));
    ck_assert_str_eq(digest, "23e833a9a324dc1d");
}
END_TEST

static bool errs_at_first(const MazeStart *start, const RaceOracle *oracle, int32_t look) {
    bool errs = false;
    for (uint64_t seed = 0; seed < 30 && !errs; seed++) {
        Random random = {seed};
        errs = !step_wins(oracle, &start->kings,
                          player_step(&start->maze, &start->kings, look, &random));
    }
    return errs;
}

/* The margins make a map so large that it is looked at only near the kings. */
static MazeStart with_margins(const MazeStart *start) {
    enum { MARGIN = 24 };
    MazeStart wider = *start;
    wider.maze.rows = start->maze.rows + MARGIN;
    wider.maze.columns = start->maze.columns + MARGIN;
    maze_fill(&wider.maze, (Rect){1, start->maze.rows + 3, wider.maze.columns, MARGIN}, '.');
    return wider;
}

START_TEST(a_race_takes_the_look_ahead_that_was_measured) {
    int32_t tight = 0;
    for (int32_t i = 0; i < 18; i++) {
        const MazeStart start = race_generate_graded(2 + i % 6, (uint64_t)i);
        const MazeMeasure measure = measure_race(&start).measure;
        RaceOracle *oracle = race_oracle_new(&start.maze, NULL, 0);
        ck_assert(errs_at_first(&start, oracle, 1) == (measure.first_surprise == 0));
        ck_assert(!errs_at_first(&start, oracle, measure.reasoning.reach));
        tight += errs_at_first(&start, oracle, measure.reasoning.reach - 1);
        race_oracle_free(oracle);
        const MazeStart large = with_margins(&start);
        ck_assert_int_eq(reasoning_grade(measure_race(&large).measure.reasoning), 2 + i % 6);
    }
    ck_assert_int_ge(tight, 6);
}
END_TEST

START_TEST(each_idea_has_flawless_races_at_each_of_its_grades) {
    for (int32_t i = 0; i < RACE_IDEAS * GRADES; i++) {
        const int32_t idea = i / GRADES;
        const int32_t grade = i % GRADES + 1;
        uint64_t number = 0;
        if (!grades_have(race_idea_grades[idea], grade)) {
            continue;
        }
        while (grade_idea_for(race_idea_grades, RACE_IDEAS, grade, number) != idea ||
               !race_graded_is_flawless(grade, number)) {
            REQUIRE(number++ < 100000);
        }
        const MazeStart start = race_generate_graded(grade, number);
        ck_assert(ideas_have(measure_race(&start).ideas, idea));
    }
}
END_TEST

START_TEST(a_race_to_hold_is_drawn_and_opens_with_an_only_move) {
    for (int32_t i = 0; i < 5 * RACE_DRAW_DECISIONS_MOST; i++) {
        const MazeStart start = race_generate_draw(1 + i % RACE_DRAW_DECISIONS_MOST, (uint64_t)i);
        RaceOracle *oracle = race_oracle_new(&start.maze, NULL, 0);
        int32_t legal = 0;
        int32_t holding = 0;
        for (int32_t k = 0; k < DIRECTIONS; k++) {
            const Kings after = kings_after(&start.kings, king_steps[k]);
            const bool is_legal = race_oracle_allows(oracle, &after);
            legal += is_legal;
            holding += is_legal && race_oracle_value(oracle, &after).winner == WINNER_NONE;
        }
        ck_assert(race_oracle_value(oracle, &start.kings).winner == WINNER_NONE);
        ck_assert(legal >= 3 && holding == 1);
        race_oracle_free(oracle);
    }
}
END_TEST

TEST_GROUP(race_grades, a_graded_race_is_won_by_white_and_blacks_flag_matters,
           a_name_keeps_its_race, a_race_takes_the_look_ahead_that_was_measured,
           each_idea_has_flawless_races_at_each_of_its_grades,
           a_race_to_hold_is_drawn_and_opens_with_an_only_move)
