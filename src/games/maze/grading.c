#include "games/maze/grading.h"

#include "engine/maze/graded.h"
#include "engine/maze/walks.h"
#include "games/maze/explain.h"

static const IdeaName ideas[MAZE_IDEAS] = {
    [MAZE_IDEA_NONE] = {"", "", ""},
    [MAZE_RUN] = {"run", N_("Run"), N_("Go where Black cannot cut you off.")},
    [MAZE_OPPOSITION] = {"opposition", N_("Opposition"),
                         N_("Stand two squares from him, so that he has to give way.")},
    [MAZE_DISTANT_OPPOSITION] = {"distant-opposition", N_("Distant opposition"),
                                 N_("Take the opposition from afar, with even distances.")},
    [MAZE_OUTFLANKING] = {"outflanking", N_("Outflanking"),
                          N_("Advance as soon as he has given way.")},
    [MAZE_CORRESPONDING] =
        {"corresponding-squares", N_("Corresponding squares"),
         N_("Among walls, the pairs from which he must give way are irregular.")},
    [MAZE_MINED_SQUARE] = {"mined-square", N_("Mined square"),
                           N_("Whoever steps there first loses the fight for it.")},
    [MAZE_TRIANGULATION] = {"triangulation", N_("Triangulation"),
                            N_("Walk a triangle, to come back with Black to move.")},
    [MAZE_TWO_FLAGS] = {"two-flags", N_("Two flags"),
                        N_("Threaten both, since he can guard only one.")},
};

static Start make(int32_t grade, uint64_t number) {
    const MazeStart start = maze_generate_graded(grade, number);
    return start_of(&maze_start_type, &start);
}

static int32_t twin_grade(const Game *game) {
    const Reasoning endless = {.decisions = MOST_MOVES_MEASURED};
    if (maze_moves_at(game, game->ply) > MOST_MOVES_MEASURED) {
        return reasoning_twin_grade(endless);
    }
    MazeSurvey *survey = maze_survey_new(maze_solution(game), maze_of(game));
    const Reasoning reasoning = maze_measure(survey, maze_kings(game)).reasoning;
    const int32_t grade = reasoning_twin_grade(maze_survey_gave_up(survey) ? endless : reasoning);
    maze_survey_free(survey);
    return grade;
}

static bool plan_has_failed(const Game *game, int32_t mistake) {
    return maze_plan_has_failed(&maze_game(game)->history, mistake);
}

/* The first disguise is a mirror image, and the second is upside down. */
static Move disguised_move(const Game *game, Move move, int32_t disguise) {
    (void)game;
    return (Move){.x = (int16_t)-move.x, .y = (int16_t)(disguise == 1 ? move.y : -move.y)};
}

static Square disguised_square(const Maze *maze, Square square, int32_t disguise) {
    return (Square){maze->columns + 1 - square.x,
                    disguise == 1 ? square.y : maze->rows + 1 - square.y};
}

/* Pawns cannot be turned round, so a pawn ending becomes the map that it stands for. */
static Start disguised_start(const Game *game, int32_t disguise) {
    const Maze *maze = maze_of(game);
    MazeStart disguised = {*maze, maze_start_of(game)->kings, .chess = false};
    for (int32_t i = 0; i < maze->columns * maze->rows; i++) {
        const Square square = maze_square(maze, i);
        maze_set(&disguised.maze, disguised_square(maze, square, disguise),
                 maze_mark(maze, square));
    }
    for (King king = WHITE; king <= BLACK; king++) {
        disguised.kings.at[king] = disguised_square(maze, disguised.kings.at[king], disguise);
    }
    return start_of(&maze_start_type, &disguised);
}

const Grading maze_grading = {
    .daily_turn = 2,
    .ideas = ideas,
    .grades = maze_idea_grades,
    .idea_count = MAZE_IDEAS,
    .make = make,
    .is_flawless = maze_graded_is_flawless,
    .twin_grade = twin_grade,
    .idea = maze_idea,
    .plan_has_failed = plan_has_failed,
    .disguised_start = disguised_start,
    .disguised_move = disguised_move,
};
