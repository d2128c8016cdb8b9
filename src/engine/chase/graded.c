/* Random boards seldom suit a grade and an idea, so each is improved a cell at a time. */
#include "engine/chase/graded.h"

#include "engine/chase/boards.h"

const GradeSet chase_idea_grades[CHASE_IDEAS] = {
    [IDEA_LAST_COLOR] = GRADES_FROM(1, 4),
    [IDEA_FORK] = GRADES_FROM(1, 2) | GRADES_FROM(5, 8),
    [IDEA_COUNT_BACK] = GRADES_FROM(1, 2) | GRADES_FROM(4, 4) | GRADES_FROM(6, 7),
    [IDEA_SHUT_THE_DOOR] = GRADES_FROM(1, 2) | GRADES_FROM(4, 4) | GRADES_FROM(6, 7),
    [IDEA_KEEP_IN_HAND] = GRADES_FROM(1, 10),
    [IDEA_SQUEEZE] = GRADES_FROM(1, 10),
};

/* Each further cell makes a try three times as slow. */
static const int32_t most_cells[GRADES] = {5, 6, 7, 7, 7, 8, 8, 8, 8, 9};

enum {
    UNUSABLE = 1000,
    TOO_SHORT = 100,
    CHANGES_TO_A_BOARD = 40,
    CHANGES_TO_A_POOR_BOARD = 6,
    STREAM = 0x100
};

/* Whether her bans just alternate, or go round the three colors. People try both. */
static bool falls_to_a_rhythm(const ChaseMeasure *measure) {
    enum { SHORTEST_RHYTHM = 4 };
    int32_t returns = 0;
    for (int32_t turn = 2; turn < measure->reasoning.moves; turn++) {
        returns += measure->colors[turn] == measure->colors[turn - 2];
    }
    return measure->reasoning.moves >= SHORTEST_RHYTHM &&
           (returns == 0 || returns == measure->reasoning.moves - 2);
}

/* 0 if the start is all that is demanded. Only exact values count, so no solver changes a puzzle.
 */
static int32_t distance_from(const GeneratorTarget *demands, const ChaseStart *start) {
    ChaseBoard arena;
    const Chase chase = chase_start(start, &arena);
    if (start->ban == EMPTY || arena.count > most_cells[demands->grade - 1] || chase_over(&chase)) {
        return UNUSABLE;
    }
    Solver *solver = solver_new(&arena);
    const int32_t turns = solver_turns(solver, &chase);
    /* Most wins are too short for the grade, and measuring them would only cost time. */
    int32_t distance = turns < 0 ? UNUSABLE : TOO_SHORT - turns;
    if (turns >= grade_least_reach(demands->grade)) {
        const ChaseMeasure measure = chase_measure(solver, &arena, &chase);
        distance = (int32_t)magnitude(reasoning_grade(measure.reasoning) - demands->grade) +
                   demands_flaws(demands, measure.reasoning);
        if (demands_idea(demands) != IDEA_NONE) {
            distance += !ideas_have(measure.ideas, demands->idea) +
                        (demands->grade > 2 && falls_to_a_rhythm(&measure));
        }
    }
    solver_free(solver);
    return distance;
}

typedef struct {
    GeneratorTarget demands;
    Random random;
} Search;

static Search search_for(int32_t grade, uint64_t number) {
    const int32_t idea = grade_idea_for(chase_idea_grades, CHASE_IDEAS, grade, number);
    return (Search){{grade, idea, .patience = 1}, random_stream(number, STREAM + (uint64_t)grade)};
}

bool chase_try_a_board(const GeneratorTarget *demands, Random *random, ChaseStart *start) {
    const int32_t cells =
        most_cells[demands->grade - 1] - (demands->grade < 8 ? random_below(random, 2) : 0);
    *start = chase_random_board(cells, random);
    int32_t distance = distance_from(demands, start);
    for (int32_t i = 0; i < CHANGES_TO_A_BOARD && distance > 0 && start->ban != EMPTY; i++) {
        if (i > CHANGES_TO_A_POOR_BOARD && distance >= TOO_SHORT - CHASE_EMPTY_MOST) {
            break;
        }
        const ChaseStart changed = chase_random_change(start, random);
        const int32_t now = distance_from(demands, &changed);
        if (now <= distance) {
            *start = changed;
            distance = now;
        }
    }
    return distance == 0;
}

ChaseStart chase_generate_graded(int32_t grade, uint64_t number) {
    Search search = search_for(grade, number);
    ChaseStart start;
    while (!chase_try_a_board(&search.demands, &search.random, &start)) {
        search.demands.tries++;
    }
    return chase_crop(&start);
}

bool chase_graded_is_flawless(int32_t grade, uint64_t number) {
    Search search = search_for(grade, number);
    ChaseStart start;
    return chase_try_a_board(&search.demands, &search.random, &start);
}
