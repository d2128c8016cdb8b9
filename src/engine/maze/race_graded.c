/* As for mazes, each random place is solved once, and then every placing of the kings is tried. */
#include "engine/maze/race_graded.h"

#include "engine/maze/choice.h"
#include "engine/maze/difficulty.h"
#include "engine/maze/graded.h"
#include "engine/maze/masonry.h"
#include "engine/maze/placings.h"
#include "engine/maze/rooms.h"

const GradeSet race_idea_grades[RACE_IDEAS] = {
    [RACE_COUNT] = GRADES_FROM(1, 7),
    [RACE_GUARD] = GRADES_FROM(1, 10),
    [RACE_SHOULDER] = GRADES_FROM(1, 8),
    [RACE_GIVE_WAY] = GRADES_FROM(1, 1) | GRADES_FROM(3, 3) | GRADES_FROM(6, 7),
    [RACE_MOVER_LOSES] = GRADES_FROM(1, 6),
};

enum { PATIENCE_IN_MAPS = 25, STREAM = 0x300, DRAW_STREAM = 0x400 };

static bool add_flag_of_black(Maze *maze, Random *random) {
    const Square flag = maze_square(maze, random_below(random, maze->columns * maze->rows));
    const bool is_free = maze_mark(maze, flag) == '.';
    maze_set(maze, flag, 'o');
    return is_free && maze_is_tidy(maze);
}

Maze race_random_map(int32_t grade, Random *random) {
    enum { TWO_FLAGS_FROM_GRADE = 6 }; /* few hard races have only one for White */
    for (;;) {
        const int32_t rooms = 1 + random_below(random, 3);
        const FlagPlacing flags =
            random_below(random, TWO_FLAGS_FROM_GRADE) < grade ? FLAGS_APART : FLAG_ALONE;
        FloorPlan plan = maze_random_plan(rooms, flags, random);
        for (int32_t i = 0; i < plan.private_door_count; i++) {
            maze_set(&plan.maze, plan.private_doors[i], '.');
        }
        if (add_flag_of_black(&plan.maze, random)) {
            return plan.maze;
        }
    }
}

static bool have_same_good_steps(const MazeSolution *a, const MazeSolution *b, const Kings *kings) {
    bool same = true;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        same &= maze_is_good(a, kings, king_steps[i]) == maze_is_good(b, kings, king_steps[i]);
    }
    return same;
}

/* Whether some step that is the fastest in the maze loses the win, along the race's best line. */
static bool misleads(const MazeSolution *maze, const MazeSolution *race, const Kings *start) {
    bool found = false;
    for (Kings kings = *start; !found && maze_moves(race, &kings) > 0;
         kings = kings_after(&kings, maze_best_step(race, &kings, 0))) {
        for (int32_t i = 0; i < DIRECTIONS && kings.to_move == WHITE; i++) {
            const Kings after = kings_after(&kings, king_steps[i]);
            found |= maze_is_good(maze, &kings, king_steps[i]) &&
                     maze_moves(maze, &after) < maze_moves(maze, &kings) &&
                     !maze_is_good(race, &kings, king_steps[i]);
        }
    }
    return found;
}

/* What Black's flag could be in its place. */
static const char plain_marks[] = "-.#";
enum { PLAIN_MARKS = sizeof plain_marks - 1 };

/* A solved race, and the mazes that it would be without Black's flag. */
typedef struct {
    MazeSolution *race;
    MazeSolution *mazes[PLAIN_MARKS]; /* each solved on demand */
    MazeSurvey *survey;
} Study;

static const MazeSolution *plain_maze(Study *study, int32_t index) {
    if (study->mazes[index] == NULL) {
        const Maze maze = maze_without_race(maze_solved_map(study->race), plain_marks[index]);
        study->mazes[index] = maze_solve(&maze);
    }
    return study->mazes[index];
}

/* At grade 1 it is enough that the flag leaves White no time to dawdle. */
static bool flag_matters(Study *study, const Kings *kings, int32_t grade) {
    bool matters = grade == 1 || misleads(plain_maze(study, 0), study->race, kings);
    for (int32_t i = 0; i < PLAIN_MARKS && matters; i++) {
        matters = !have_same_good_steps(plain_maze(study, i), study->race, kings);
    }
    return matters;
}

/* The cheaper tests come first. */
static bool suits(const GeneratorTarget *demands, Study *study, const Kings *kings) {
    MazeSurvey *survey = study->survey;
    const int32_t moves = maze_survey_moves(survey, kings);
    if (moves < 0 || moves > demands_most_moves(demands) ||
        moves - maze_survey_walk(survey, kings) < maze_least_detour(demands->grade)) {
        return false;
    }
    const MazeMeasure sketch = maze_sketch(survey, kings);
    if (sketch.first_surprise > 1 || demands_flaws(demands, sketch.reasoning) > 0 ||
        !flag_matters(study, kings, demands->grade) ||
        (demands->grade > 1 && demands_idea(demands) != RACE_IDEA_NONE &&
         maze_falls_to_a_beeline(survey, kings))) {
        return false;
    }
    return reasoning_grade(maze_measure(survey, kings).reasoning) == demands->grade &&
           (demands_idea(demands) == RACE_IDEA_NONE ||
            ideas_have(maze_decision_ideas(survey, kings), demands->idea));
}

typedef struct {
    GeneratorTarget demands;
    Random random;
} Search;

static Search search_for(int32_t grade, uint64_t number) {
    const int32_t idea = grade_idea_for(race_idea_grades, RACE_IDEAS, grade, number);
    return (Search){{grade, idea, .tries = PATIENCE_IN_MAPS, .patience = PATIENCE_IN_MAPS},
                    random_stream(number, STREAM + (uint64_t)grade)};
}

static bool try_a_map(Search *search, MazeStart *start) {
    *start = (MazeStart){.maze = race_random_map(search->demands.grade, &search->random)};
    const Maze *maze = &start->maze;
    Placings placings = placings_on(maze, &search->random);
    Study study = {.race = maze_solve(maze)};
    study.survey = maze_survey_new(study.race, maze);
    bool found = false;
    while (!found && placings_next(&placings, &start->kings)) {
        found = suits(&search->demands, &study, &start->kings);
    }
    maze_survey_free(study.survey);
    maze_solution_free(study.race);
    for (int32_t i = 0; i < PLAIN_MARKS; i++) {
        maze_solution_free(study.mazes[i]);
    }
    return found;
}

MazeStart race_generate_graded(int32_t grade, uint64_t number) {
    Search search = search_for(grade, number);
    MazeStart start;
    while (!try_a_map(&search, &start)) {
        search.demands.tries++;
    }
    return start;
}

bool race_graded_is_flawless(int32_t grade, uint64_t number) {
    Search search = search_for(grade, number);
    MazeStart start;
    return try_a_map(&search, &start);
}

MazeStart race_generate_draw(int32_t decisions, uint64_t seed) {
    Random random = random_stream(seed, DRAW_STREAM + (uint64_t)decisions);
    MazeStart start;
    for (bool found = false; !found;) {
        start = (MazeStart){.maze = race_random_map(1, &random)};
        Placings placings = placings_on(&start.maze, &random);
        MazeSolution *solution = maze_solve(&start.maze);
        while (!found && placings_next(&placings, &start.kings)) {
            found =
                maze_winner(solution, &start.kings) == WINNER_NONE &&
                maze_defender_decisions(solution, WHITE, &start.kings, decisions + 1) == decisions;
        }
        maze_solution_free(solution);
    }
    return start;
}
