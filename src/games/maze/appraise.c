#include "games/maze/appraise.h"

#include "base/work.h"
#include "engine/maze/choice.h"
#include "engine/maze/difficulty.h"
#include "engine/maze/reasoning.h"
#include "games/maze/position.h"
#include "model/drawing.h"

/* A solved map, and the side whose puzzle it is. */
typedef struct {
    const Maze *maze;
    MazeSolution *solution;
    MazeSurvey *survey; /* with the runner as White; made when it is first needed */
    Side player;
    King runner; /* whose way to a flag is graded: in a race the player, and otherwise White */
    bool is_large;
} Study;

static bool study_begin(Study *study, const Maze *maze, Side player) {
    *study = (Study){maze, maze_solve_unless_stopped(maze), .player = player,
                     maze->is_race ? (King)player : WHITE, maze_is_large(maze)};
    return study->solution != NULL;
}

static MazeSurvey *survey_of(Study *study) {
    if (study->survey == NULL) {
        const MazeSolution *seen = maze_solution_seen_by(study->solution, study->runner);
        study->survey = maze_survey_new(seen, maze_solved_map(seen));
    }
    return study->survey;
}

static void forget_survey(Study *study) {
    if (study->survey != NULL) {
        maze_survey_free(study->survey);
    }
    study->survey = NULL;
}

static void study_end(Study *study) {
    forget_survey(study);
    maze_solution_free(study->solution);
}

static Kings after_best_step(const Study *study, const Kings *kings) {
    return kings_after(kings, maze_best_step(study->solution, kings, 0));
}

/* For the survey, so with the runner as White. */
static Kings at_turn_of_runner(const Study *study, const Kings *kings) {
    const Kings first = kings->to_move == study->runner ? *kings : after_best_step(study, kings);
    return kings_seen_by(&first, study->runner);
}

static ResultAndGrade result_of(const Study *study, const Kings *kings) {
    const MazeWinner winner = maze_winner(study->solution, kings);
    return (ResultAndGrade){
        result_of_winner(winner),
        .moves = winner == WINNER_NONE
                     ? 0
                     : greater(maze_moves_of(study->solution, (King)winner, kings), 0)};
}

static ResultAndGrade with_result(ResultAndGrade measure, Result result) {
    measure.result = result;
    return measure;
}

static ResultAndGrade measure_of(Study *study, const Kings *kings) {
    const ResultAndGrade result = result_of(study, kings);
    if (result.result == loss_for(study->player) || result.moves > MOST_MOVES_MEASURED) {
        return result;
    }
    if (result.moves == 0) {
        return with_result(measure_of_defense(maze_defender_decisions(
                               study->solution, (King)study->player, kings, GRADES)),
                           result.result);
    }
    const Kings first = at_turn_of_runner(study, kings);
    const Reasoning reasoning = maze_measure(survey_of(study), &first).reasoning;
    return maze_survey_gave_up(study->survey)
               ? result
               : with_result(measure_of_attack(reasoning), result.result);
}

/* A game in which no flag is reached has no end to show, so its line is a few moves. */
static void trace_line(const Study *study, const Kings *start, Appraisal *appraisal) {
    enum { PLIES_OF_A_DEFENSE = 6 };
    const bool held = appraisal->measure.moves == 0;
    Kings kings = *start;
    while (appraisal->line_plies < (held ? PLIES_OF_A_DEFENSE : MOST_LINE_PLIES) &&
           maze_ending(study->maze, &kings) == MAZE_OPEN) {
        const Kings before = kings;
        kings = after_best_step(study, &before);
        const Square to = kings.at[before.to_move];
        appraisal->line[appraisal->line_plies++] = (Move){.x = (int16_t)to.x, .y = (int16_t)to.y};
        if (held && !study->maze->is_race && before.to_move == BLACK) {
            const Step step = maze_best_step(study->solution, &before, 0);
            appraisal->ideas |=
                idea_bit((int32_t)maze_rough_idea(study->solution, study->maze, &before, 0, step));
        }
    }
}

static void shade_wins(const Study *study, Kings kings, Appraisal *appraisal) {
    for (int32_t i = 0; i < study->maze->columns * study->maze->rows; i++) {
        const Square square = maze_square(study->maze, i);
        kings.at[WHITE] = square;
        if (!maze_is_flag(study->maze, WHITE, square) &&
            maze_winner(study->solution, &kings) == WINNER_WHITE) {
            appraisal->shaded[square.y - 1] |= UINT64_C(1) << (square.x - 1);
        }
    }
}

/* Every win ends in a run, so that is the idea of a maze only if all of it is one. */
static IdeaSet without_false_run(const Study *study, const Kings *kings, IdeaSet ideas) {
    if (study->maze->is_race || !ideas_have(ideas, MAZE_RUN)) {
        return ideas;
    }
    MazeSolution *runs =
        maze_solve_with_waiting(study->maze, (Waiting){WHITE, BLACK}, NULL, 0, STOP_IF_ASKED);
    const bool is_run = runs != NULL && maze_moves(runs, kings) >= 0;
    maze_solution_free(runs);
    return is_run ? ideas : ideas & ~idea_bit(MAZE_RUN);
}

void maze_appraise(const MazeStart *start, Side player, AppraisalDepth depth,
                   Appraisal *appraisal) {
    Study study;
    if (!study_begin(&study, &start->maze, player)) {
        return;
    }
    appraisal->measure = depth == APPRAISE_SOLUTION ? result_of(&study, &start->kings)
                                                    : measure_of(&study, &start->kings);
    if (depth != APPRAISE_GRADE) {
        trace_line(&study, &start->kings, appraisal);
        shade_wins(&study, start->kings, appraisal);
    }
    if (depth == APPRAISE_ALL && appraisal->measure.moves > 0 && appraisal->measure.grade > 0) {
        const Kings first = at_turn_of_runner(&study, &start->kings);
        appraisal->ideas = without_false_run(&study, &start->kings,
                                             maze_decision_ideas(survey_of(&study), &first));
    }
    study_end(&study);
}

/* A large map has too many placings to grade, so they rank by how long the runner is delayed. */
static bool is_ranked_by_delay(const Study *study) {
    return study->is_large && (King)study->player == study->runner;
}

/* Then any win counts as grade 1 and the delay as its decisions, so that one comparison serves. */
static ResultAndGrade rank_of(Study *study, const Kings *kings) {
    if (!is_ranked_by_delay(study)) {
        return measure_of(study, kings);
    }
    ResultAndGrade rank = result_of(study, kings);
    rank.grade = rank.result == win_for(study->player) && rank.moves <= MOST_MOVES_MEASURED;
    const Kings seen = kings_seen_by(kings, study->runner);
    rank.decisions = rank.moves - maze_survey_walk(survey_of(study), &seen);
    return rank;
}

/* On a large map, only kings that start near each other are tried. */
static bool is_worth_trying(const Study *study, const Kings *kings) {
    enum { NEAR = 4 };
    const Maze *maze = study->maze;
    const bool near = magnitude(kings_dx(kings)) <= NEAR && magnitude(kings_dy(kings)) <= NEAR;
    return (near || !study->is_large) && maze_can_place(maze, kings->at[WHITE], kings->at[BLACK]) &&
           maze_ending(maze, kings) == MAZE_OPEN;
}

typedef struct {
    Kings kings;
    ResultAndGrade measure;
} Placing;

static void keep_better(Placing *best, Placing other) {
    if (other.measure.grade > 0 && measure_is_better(other.measure, best->measure)) {
        *best = other;
    }
}

/* The reach of a surprise takes seconds to find on a large map, so there all count as deep. */
static Placing graded(Study *study, Kings kings) {
    const ResultAndGrade rank = rank_of(study, &kings);
    if (!is_ranked_by_delay(study) || rank.grade == 0) {
        return (Placing){kings, rank};
    }
    forget_survey(study); /* it may have room for one placing only */
    const Kings first = at_turn_of_runner(study, &kings);
    Reasoning reasoning = maze_sketch(survey_of(study), &first).reasoning;
    reasoning.reach = GRADES;
    const ResultAndGrade measure = maze_survey_gave_up(study->survey)
                                       ? (ResultAndGrade){.grade = 1}
                                       : measure_of_attack(reasoning);
    return (Placing){kings, with_result(measure, rank.result)};
}

/*
 * A rank is only a guess on a large map, so the placings are dealt into heats by White's square,
 * and the winner of each is graded. A prime number of heats mixes the rows and the columns.
 */
bool maze_place_hardest(MazeStart *start, Side player) {
    enum { HEATS = 31 };
    const Maze *maze = &start->maze;
    const int32_t area = maze->columns * maze->rows;
    Study study;
    if (!study_begin(&study, maze, player)) {
        return false;
    }
    Placing winners[HEATS] = {0};
    Kings kings = start->kings;
    for (int32_t white = 0; white < area && work_goes_on(white, area); white++) {
        kings.at[WHITE] = maze_square(maze, white);
        for (int32_t black = 0; black < area && maze_is_floor(maze, WHITE, kings.at[WHITE]);
             black++) {
            kings.at[BLACK] = maze_square(maze, black);
            if (is_worth_trying(&study, &kings)) {
                keep_better(&winners[white % HEATS], (Placing){kings, rank_of(&study, &kings)});
            }
        }
    }
    Placing best = graded(&study, start->kings);
    for (int32_t heat = 0; heat < HEATS && !work_stopped(); heat++) {
        if (winners[heat].measure.grade > 0) {
            keep_better(&best, graded(&study, winners[heat].kings));
        }
    }
    start->kings = best.kings;
    study_end(&study);
    return best.measure.grade > 0;
}

Phrase maze_say_result(ResultAndGrade measure) {
    if (measure.moves == 0) {
        return measure.result == RESULT_DRAW ? _("It is a draw.") : _("Black holds.");
    }
    return phrase(measure.result == RESULT_FIRST_WINS
                      ? plural("White wins in %d move.", "White wins in %d moves.", measure.moves)
                      : plural("Black wins in %d move.", "Black wins in %d moves.", measure.moves),
                  measure.moves);
}

Phrase maze_say_first_capture(ResultAndGrade measure) {
    if (measure.result == RESULT_DRAW) {
        return _("With best play, neither king takes a pawn.");
    }
    return phrase(plural("%s takes a pawn first, in %d move.",
                         "%s takes a pawn first, in %d moves.", measure.moves),
                  measure.result == RESULT_FIRST_WINS ? _("White") : _("Black"), measure.moves);
}
