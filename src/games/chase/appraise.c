#include "games/chase/appraise.h"

#include "base/work.h"
#include "engine/chase/difficulty.h"
#include "engine/chase/reasoning.h"
#include "games/chase/position.h"
#include "model/drawing.h"

/* A board's solver, and the side whose puzzle it is. */
typedef struct {
    ChaseBoard arena;
    Solver *solver;
    Side to_move, player;
} Study;

static Chase position_of(Study *study, const ChaseStart *start) {
    const Chase chase = chase_start(start, &study->arena);
    if (study->solver == NULL) {
        study->solver = solver_new(&study->arena);
        solver_allow_stopping(study->solver);
    }
    return study->to_move == SIDE_FIRST ? chase : chase_ban(&chase, start->ban);
}

static ResultAndGrade result_of(const Study *study, const Chase *chase) {
    const int32_t turns = solver_turns(study->solver, chase);
    return (ResultAndGrade){turns < 0 ? RESULT_SECOND_WINS : RESULT_FIRST_WINS,
                            .moves = greater(turns, 0)};
}

/* The game must not be over. */
static Move play_best(const Study *study, Chase *chase) {
    if (!chase->bob_to_move) {
        *chase = chase_ban(chase, solver_best_color(study->solver, chase, 0));
        return (Move){.number = chase->ban};
    }
    const Reply reply = solver_best_reply(study->solver, chase, 0);
    *chase = chase_put(&study->arena, chase, reply);
    return reply_move(&study->arena, reply);
}

/* Of the decisions on a line of best play. */
static IdeaSet true_ideas(const Study *study, Chase chase) {
    IdeaSet ideas = 0;
    for (; !chase_over(&chase) && !work_stopped(); play_best(study, &chase)) {
        if (!chase.bob_to_move &&
            solver_winning_colors(study->solver, &chase) != colors_allowed(chase.ban)) {
            ideas |= idea_bit((int32_t)chase_true_idea(study->solver, &study->arena, &chase));
        }
    }
    return ideas;
}

static ResultAndGrade measure_of(const Study *study, const Chase *chase) {
    if (solver_alice_wins(study->solver, chase) != (study->player == SIDE_FIRST)) {
        return result_of(study, chase);
    }
    if (study->player == SIDE_SECOND) {
        return measure_of_defense(chase_bob_decisions(study->solver, &study->arena, chase));
    }
    const int32_t turns = solver_turns(study->solver, chase);
    Chase first = *chase;
    ChaseMeasure measure = {0};
    if (first.bob_to_move && !work_stopped()) {
        play_best(study, &first);
    }
    if (!chase_over(&first) && !work_stopped()) {
        measure = chase_measure(study->solver, &study->arena, &first);
    }
    measure.reasoning.moves = turns;
    return measure_of_attack(measure.reasoning);
}

void chase_appraise(const ChaseStart *start, Side to_move, Side player, AppraisalDepth depth,
                    Appraisal *appraisal) {
    Study study = {.to_move = to_move, .player = player};
    Chase chase = position_of(&study, start);
    appraisal->measure =
        depth == APPRAISE_SOLUTION ? result_of(&study, &chase) : measure_of(&study, &chase);
    if (depth == APPRAISE_ALL && study.player == SIDE_FIRST && appraisal->measure.moves > 0) {
        appraisal->ideas = true_ideas(&study, chase);
    }
    while (depth != APPRAISE_GRADE && !chase_over(&chase) && !work_stopped()) {
        appraisal->line[appraisal->line_plies++] = play_best(&study, &chase);
    }
    solver_free(study.solver);
}

bool chase_place_hardest(ChaseStart *start, Side to_move, Side player) {
    Study study = {.to_move = to_move, .player = player};
    const Chase first = position_of(&study, start);
    ResultAndGrade best = measure_of(&study, &first);
    ChaseStart tried = *start;
    for (int32_t i = 0; i < start->rows * start->columns && !work_stopped(); i++) {
        tried.last = (Square){i % start->columns + 1, i / start->columns + 1};
        const char cell = start->at[tried.last.y - 1][tried.last.x - 1];
        for (tried.ban = 1; tried.ban <= COLORS && is_digit(cell); tried.ban++) {
            if (to_move == SIDE_FIRST && tried.ban == cell - '0') {
                continue; /* Bob cannot have played the color that was banned */
            }
            const Chase chase = position_of(&study, &tried);
            const ResultAndGrade measure = measure_of(&study, &chase);
            if (measure.grade > 0 && measure_is_better(measure, best)) {
                best = measure;
                *start = tried;
            }
        }
    }
    solver_free(study.solver);
    return best.grade > 0;
}

Phrase chase_say_result(ResultAndGrade measure) {
    return measure.result == RESULT_SECOND_WINS
               ? _("Bob fills the board.")
               : phrase(plural("Alice wins in %d turn.", "Alice wins in %d turns.", measure.moves),
                        measure.moves);
}

Phrase chase_say_line(const Appraisal *appraisal) {
    Text bans = {0};
    for (int32_t ply = 0; ply < appraisal->line_plies; ply++) {
        if (appraisal->line[ply].x == 0) {
            text_add_item(&bans, " ", phrase("%d", appraisal->line[ply].number));
        }
    }
    return bans.length > 0 ? phrase(_("Alice bans %s."), text_to_phrase(&bans)) : "";
}
