/* Each random place is solved once, and then every placing of the kings in it is tried. */
#include "engine/maze/graded.h"

#include "engine/maze/rooms.h"
#include "engine/maze/walks.h"

const GradeSet maze_idea_grades[MAZE_IDEAS] = {
    [MAZE_RUN] = GRADES_FROM(1, 10),
    [MAZE_OPPOSITION] = GRADES_FROM(1, 10),
    [MAZE_DISTANT_OPPOSITION] = GRADES_FROM(2, 3) | GRADES_FROM(5, 8),
    [MAZE_OUTFLANKING] = GRADES_FROM(1, 8),
    [MAZE_CORRESPONDING] = GRADES_FROM(1, 7),
    [MAZE_MINED_SQUARE] = GRADES_FROM(3, 10),
    [MAZE_TRIANGULATION] = GRADES_FROM(6, 8),
    [MAZE_TWO_FLAGS] = GRADES_FROM(1, 10),
};

enum { PATIENCE_IN_MAPS = 25, STREAM = 0x100 };

/* Whether White's win would be the same if that door were open to both kings. */
static bool door_is_idle(const MazeStart *start, Square door, int32_t moves) {
    Maze opened = start->maze;
    maze_set(&opened, door, '.');
    MazeSolution *solution = maze_solve(&opened);
    const bool idle = maze_moves(solution, &start->kings) == moves;
    maze_solution_free(solution);
    return idle;
}

int32_t maze_least_detour(int32_t grade) {
    return grade <= 4 ? 0 : grade <= 8 ? 1 : 2;
}

/* The cheaper tests come first. Only exact values count, so no solver changes a puzzle. */
static bool suits(const GeneratorTarget *demands, const FloorPlan *plan, MazeSurvey *survey,
                  const Kings *kings) {
    const int32_t moves = maze_survey_moves(survey, kings);
    const int32_t detour = moves - maze_survey_walk(survey, kings);
    if (moves < 0 || moves > demands_most_moves(demands) ||
        detour < maze_least_detour(demands->grade)) {
        return false;
    }
    const MazeMeasure sketch = maze_sketch(survey, kings);
    if (sketch.first_surprise > 1 || demands_flaws(demands, sketch.reasoning) > 0 ||
        reasoning_grade(maze_measure(survey, kings).reasoning) != demands->grade ||
        (demands_idea(demands) != MAZE_IDEA_NONE &&
         !ideas_have(maze_decision_ideas(survey, kings), demands->idea))) {
        return false;
    }
    if (demands->grade > 1 && demands_idea(demands) != MAZE_IDEA_NONE &&
        maze_falls_to_a_beeline(survey, kings)) {
        return false;
    }
    const MazeStart start = {plan->maze, *kings, .chess = false};
    for (int32_t i = 0; i < plan->private_door_count; i++) {
        if (door_is_idle(&start, plan->private_doors[i], moves)) {
            return false;
        }
    }
    return true;
}

/* White starts outside the rooms of the flags, so that he has a door to pass. */
static bool place_kings(const GeneratorTarget *demands, const FloorPlan *plan, Random *random,
                        Kings *kings) {
    const Maze *maze = &plan->maze;
    const int32_t area = maze->columns * maze->rows;
    const int32_t first = random_below(random, area);
    MazeSolution *solution = maze_solve(maze);
    MazeSurvey *survey = maze_survey_new(solution, maze);
    bool found = false;
    for (int32_t w = 0; w < area && !found; w++) {
        const Square white = maze_square(maze, (first + w) % area);
        if (maze_mark(maze, white) != '.' || plan_shares_room_with_flag(plan, white)) {
            continue;
        }
        for (int32_t b = 0; b < area && !found; b++) {
            *kings = (Kings){{white, maze_square(maze, (first + b) % area)}, WHITE};
            found = maze_mark(maze, kings->at[BLACK]) == '.' && suits(demands, plan, survey, kings);
        }
    }
    maze_survey_free(survey);
    maze_solution_free(solution);
    return found;
}

typedef struct {
    GeneratorTarget demands;
    Random random;
} Search;

static Search search_for(int32_t grade, uint64_t number) {
    const int32_t idea = grade_idea_for(maze_idea_grades, MAZE_IDEAS, grade, number);
    /* A map cannot be improved step by step, so one flaw is forgiven from the start. */
    return (Search){{grade, idea, .tries = PATIENCE_IN_MAPS, .patience = PATIENCE_IN_MAPS},
                    random_stream(number, STREAM + (uint64_t)grade)};
}

/* The two ideas of the open board turn up most in a hall with a row of flags to defend. */
static FloorPlan plan_for(const GeneratorTarget *demands, Random *random) {
    const int32_t idea = demands_idea(demands);
    if (idea == MAZE_DISTANT_OPPOSITION || idea == MAZE_TRIANGULATION) {
        return maze_random_plan(2, FLAGS_IN_A_ROW, random);
    }
    const int32_t rooms = (demands->grade <= 2 ? 2 : 3) + random_below(random, 2);
    return maze_random_plan(rooms, idea == MAZE_TWO_FLAGS ? FLAGS_APART : FLAG_ALONE, random);
}

static bool try_a_map(Search *search, MazeStart *start) {
    const FloorPlan plan = plan_for(&search->demands, &search->random);
    *start = (MazeStart){.maze = plan.maze};
    return place_kings(&search->demands, &plan, &search->random, &start->kings);
}

MazeStart maze_generate_graded(int32_t grade, uint64_t number) {
    Search search = search_for(grade, number);
    MazeStart start;
    while (!try_a_map(&search, &start)) {
        search.demands.tries++;
    }
    return start;
}

bool maze_graded_is_flawless(int32_t grade, uint64_t number) {
    Search search = search_for(grade, number);
    MazeStart start;
    return try_a_map(&search, &start);
}
