#include "engine/maze/deal.h"

#include "engine/maze/difficulty.h"
#include "engine/maze/graded.h"
#include "engine/maze/placings.h"
#include "engine/maze/race_graded.h"
#include "engine/maze/rooms.h"

enum {
    LAST_GRADE_OF_COUNTING = 2,
    PATIENCE_IN_MAPS = 20,
    MOST_MAPS = 2800,
    MAZE_STREAM = 0x500,
    RACE_STREAM = 0x600
};

/* One solved map, and what is wanted of it. */
typedef struct {
    const GeneratorTarget *demands;
    const Maze *maze;
    MazeSolution *solution;
    MazeSurvey *survey;
    Walks to_goal[2]; /* by King: to a flag of his own, or for Black in a maze to one of White's */
} Search;

/* What anybody can count: by how many steps White is the nearer to the goal. */
static int32_t lead_of(const Search *search, const Kings *kings) {
    return walks_at(&search->to_goal[BLACK], search->maze, kings->at[BLACK]) -
           walks_at(&search->to_goal[WHITE], search->maze, kings->at[WHITE]);
}

static bool has_decisions(const Search *search, King king, const Kings *kings, int32_t least) {
    return maze_defender_decisions(search->solution, king, kings, least) >= least;
}

/* Whoever has judged it right must still be able to go wrong, and no win is seen much sooner. */
static bool takes_technique(const Search *search, const Kings *twin, int32_t moves_of_white) {
    const int32_t grade = search->demands->grade;
    if (!search->maze->is_race) {
        return has_decisions(search, BLACK, twin, lesser(1 + grade / 2, 3));
    }
    if (maze_winner(search->solution, twin) == WINNER_NONE) {
        return has_decisions(search, WHITE, twin, 1);
    }
    const int32_t moves = maze_moves_of(search->solution, BLACK, twin);
    const bool is_a_count =
        lead_of(search, twin) < 0 &&
        moves == walks_at(&search->to_goal[BLACK], search->maze, twin->at[BLACK]);
    return 3 * moves >= 2 * moves_of_white && (grade <= LAST_GRADE_OF_COUNTING || !is_a_count);
}

/* It has the count of White's win, or counting would do. Few races have such a twin. */
static bool find_twin(const Search *search, MazeWinner winner, MazeTwins *twins) {
    const Kings *won = &twins->won_by[WINNER_WHITE];
    const int32_t moves = maze_moves(search->solution, won);
    const int32_t leeway = search->maze->is_race ? 1 : 0;
    Kings *twin = &twins->won_by[winner];
    bool found = false;
    for (int32_t i = 0; i < 2 * DIRECTIONS && !found; i++) {
        const King king = (King)(i % 2);
        *twin = *won;
        twin->at[king] = square_after(won->at[king], king_steps[i / 2]);
        found = maze_mark(search->maze, twin->at[king]) == '.' &&
                magnitude(lead_of(search, twin) - lead_of(search, won)) <= leeway &&
                maze_can_place(search->maze, twin->at[WHITE], twin->at[BLACK]) &&
                maze_winner(search->solution, twin) == winner &&
                maze_ending(search->maze, twin) == MAZE_OPEN &&
                takes_technique(search, twin, moves);
    }
    return found;
}

/* The cheaper tests come first. */
static bool suits(const Search *search, MazeTwins *twins) {
    const GeneratorTarget *demands = search->demands;
    const Kings *kings = &twins->won_by[WINNER_WHITE];
    const int32_t moves = maze_survey_moves(search->survey, kings);
    return moves >= greater(grade_least_reach(demands->grade), 3) &&
           moves <= demands_most_moves(demands) &&
           moves - maze_survey_walk(search->survey, kings) >= maze_least_detour(demands->grade) &&
           find_twin(search, WINNER_BLACK, twins) &&
           (!search->maze->is_race || find_twin(search, WINNER_NONE, twins)) &&
           demands_flaws(demands, maze_sketch(search->survey, kings).reasoning) == 0 &&
           reasoning_grade(maze_measure(search->survey, kings).reasoning) == demands->grade;
}

static bool place_kings(const GeneratorTarget *demands, Random *random, MazeTwins *twins) {
    const Maze *maze = &twins->maze;
    Search search = {demands, maze, .solution = maze_solve(maze)};
    search.survey = maze_survey_new(search.solution, maze);
    walks_to_flags(maze, WHITE, &search.to_goal[WHITE]);
    walks_to_flags(maze, maze->is_race ? BLACK : WHITE, &search.to_goal[BLACK]);
    Placings placings = placings_on(maze, random);
    bool found = false;
    while (!found && placings_next(&placings, &twins->won_by[WINNER_WHITE])) {
        found = suits(&search, twins);
    }
    maze_survey_free(search.survey);
    maze_solution_free(search.solution);
    return found;
}

static MazeTwins deal(int32_t grade, Random random, Maze (*random_map)(int32_t, Random *)) {
    GeneratorTarget demands = {grade, .tries = PATIENCE_IN_MAPS, .patience = PATIENCE_IN_MAPS};
    for (;; demands_count_try(&demands, MOST_MAPS)) {
        MazeTwins twins = {.maze = random_map(grade, &random)};
        if (place_kings(&demands, &random, &twins)) {
            return twins;
        }
    }
}

static Maze random_maze(int32_t grade, Random *random) {
    const int32_t rooms = (grade <= 2 ? 2 : 3) + random_below(random, 2);
    return maze_random_plan(rooms, (FlagPlacing)random_below(random, FLAGS_IN_A_ROW + 1), random)
        .maze;
}

MazeTwins maze_deal(int32_t grade, uint64_t seed) {
    return deal(grade, random_stream(seed, MAZE_STREAM + (uint64_t)grade), random_maze);
}

MazeTwins race_deal(int32_t grade, uint64_t seed) {
    return deal(grade, random_stream(seed, RACE_STREAM + (uint64_t)grade), race_random_map);
}
