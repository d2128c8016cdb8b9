#include "games/maze/grading.h"

#include "engine/maze/choice.h"
#include "engine/maze/difficulty.h"
#include "engine/maze/graded.h"
#include "engine/maze/race_graded.h"
#include "games/maze/explain.h"
#include "games/maze/race_words.h"

static const IdeaName ideas[MAZE_IDEAS] = {
    [MAZE_IDEA_NONE] = {"", "", "", 0},
    [MAZE_RUN] = {"run", N_("Run"), N_("Go where Black cannot cut you off."), 2},
    [MAZE_OPPOSITION] = {"opposition", N_("Opposition"),
                         N_("Stand two squares from him, so that he has to give way."), 0},
    [MAZE_DISTANT_OPPOSITION] = {"distant-opposition", N_("Distant opposition"),
                                 N_("Take the opposition from afar, with even distances."), 0},
    [MAZE_OUTFLANKING] = {"outflanking", N_("Outflanking"),
                          N_("Advance as soon as he has given way."), 0},
    [MAZE_CORRESPONDING] = {"corresponding-squares", N_("Corresponding squares"),
                            N_("Among walls, the pairs from which he must give way are irregular."),
                            0},
    [MAZE_MINED_SQUARE] = {"mined-square", N_("Mined square"),
                           N_("Whoever steps there first loses the fight for it."), 0},
    [MAZE_TRIANGULATION] = {"triangulation", N_("Triangulation"),
                            N_("Walk a triangle, to come back with Black to move."), 0},
    [MAZE_TWO_FLAGS] = {"two-flags", N_("Two flags"),
                        N_("Threaten both, since he can guard only one."), 0},
};

static const IdeaName race_ideas[RACE_IDEAS] = {
    [RACE_IDEA_NONE] = {"", "", "", 0},
    [RACE_COUNT] = {"count-the-race", N_("Count the race"),
                    N_("Count the steps of both kings, and run once you are ahead."), 0},
    [RACE_GUARD] = {"attack-and-guard", N_("Attack and guard"),
                    N_("Advance by squares from which you can still head him off."), 0},
    [RACE_SHOULDER] = {"shouldering", N_("Shouldering"),
                       N_("Stand in his way, so that he has no step toward his goal."), 0},
    [RACE_GIVE_WAY] = {"giving-way", N_("Giving way"),
                       N_("Leave him the move where he would rather stand still."), 0},
    [RACE_MOVER_LOSES] = {"mover-loses", N_("Whoever moves loses"),
                          N_("Reach the position that neither king can leave, with him to move."),
                          0},
};

static Start make_maze(int32_t grade, uint64_t number) {
    const MazeStart start = maze_generate_graded(grade, number);
    return start_of(&maze_start_type, &start);
}

/* The generators make races for White. */
static Start race_for(Side player, MazeStart start) {
    if (player == SIDE_SECOND) {
        start = (MazeStart){maze_swapped(&start.maze), .kings = kings_swapped(&start.kings)};
    }
    return start_of(&maze_start_type, &start);
}

static Start make_race(int32_t grade, uint64_t number) {
    return race_for(SIDE_FIRST, race_generate_graded(grade, number));
}

/* For a position that White wins. */
static int32_t twin_grade_of(const MazeSolution *solution, Kings kings) {
    const Reasoning endless = {.decisions = MOST_MOVES_MEASURED};
    if (maze_moves(solution, &kings) > MOST_MOVES_MEASURED) {
        return reasoning_twin_grade(endless);
    }
    if (kings.to_move == BLACK) {
        kings = kings_after(&kings, maze_best_step(solution, &kings, 0));
    }
    MazeSurvey *survey = maze_survey_new(solution, maze_solved_map(solution));
    const Reasoning reasoning = maze_measure(survey, &kings).reasoning;
    const int32_t grade = reasoning_twin_grade(maze_survey_gave_up(survey) ? endless : reasoning);
    maze_survey_free(survey);
    return grade;
}

/* A pawn ending is measured as the maze in which Black only defends. */
static int32_t twin_grade_as_maze(const Game *game) {
    if (!maze_of(game)->is_race) {
        return twin_grade_of(maze_solution(game), *maze_kings(game));
    }
    const Maze maze = maze_without_race(maze_of(game), '#');
    MazeSolution *solution = maze_solve(&maze);
    const int32_t grade = twin_grade_of(solution, *maze_kings(game));
    maze_solution_free(solution);
    return grade;
}

/* For either king's win. */
static int32_t twin_grade_as_race(const Game *game) {
    const King winner = (King)maze_winner_at(game, game->ply);
    return twin_grade_of(maze_solution_seen_by(maze_solution(game), winner),
                         kings_seen_by(maze_kings(game), winner));
}

PuzzleBoard race_twin_board(const Game *model, uint64_t number) {
    const Side player = setup_solver(&model->setup);
    if (game_best_result(model) != RESULT_DRAW) {
        return (PuzzleBoard){
            race_for(player, race_generate_graded(twin_grade_as_race(model), number)), .task = ""};
    }
    const int32_t decisions = maze_defender_decisions(maze_solution(model), (King)player,
                                                      maze_kings(model), RACE_DRAW_DECISIONS_MOST);
    return (PuzzleBoard){race_for(player, race_generate_draw(greater(decisions, 2), number)),
                         .task = ""};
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
    MazeStart disguised = {{maze->columns, maze->rows, .is_race = false},
                           .kings = maze_start_of(game)->kings};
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
    .name = "maze",
    .title = N_("Maze"),
    .daily_turn = 2,
    .ideas = ideas,
    .grades = maze_idea_grades,
    .idea_count = MAZE_IDEAS,
    .make = make_maze,
    .is_flawless = maze_graded_is_flawless,
    .twin_grade = twin_grade_as_maze,
    .idea = maze_idea,
    .plan_has_failed = plan_has_failed,
    .disguised_start = disguised_start,
    .disguised_move = disguised_move,
};

const Grading race_grading = {
    .name = "race",
    .title = N_("Race"),
    .ideas = race_ideas,
    .grades = race_idea_grades,
    .idea_count = RACE_IDEAS,
    .make = make_race,
    .is_flawless = race_graded_is_flawless,
    .twin_grade = twin_grade_as_race,
    .idea = race_idea,
    .plan_has_failed = plan_has_failed,
    .disguised_start = disguised_start,
    .disguised_move = disguised_move,
};
