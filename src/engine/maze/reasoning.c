#include "engine/maze/reasoning.h"

#include "base/memory.h"
#include "base/work.h"
#include "engine/maze/race_ideas.h"
#include "engine/maze/race_lookahead.h"
#include "engine/maze/walks.h"

#include <stdlib.h>

enum { MOST_SQUARES_OF_A_SMALL_MAP = 16 * 16 };

/* A large map's positions share so many nodes, which stay quick to find until most are taken. */
enum { HASH_BITS = 19, MOST_HASHED = 3 << (HASH_BITS - 2), NODES_PER_REPORT = 1 << 10 };

typedef struct {
    int32_t position;                      /* its number, from 1; 0 while the node is free */
    int16_t moves;                         /* White's to a flag, or -1 */
    int16_t decisions, surprises, riddles; /* from here to the end of the easiest line */
    int8_t reach;                          /* of this turn; 0 until it is asked for */
    Step step;                             /* of that line; none until it is traced */
    bool is_only_move, is_surprise;
} Node;

struct MazeSurvey {
    const MazeSolution *solution;
    const Maze *maze;
    Walks to_flags;
    int32_t open_count;                                    /* of squares that are no wall */
    int16_t open_numbers[MAZE_SIDE_MOST * MAZE_SIDE_MOST]; /* of each, by maze_number */
    Node *nodes; /* by position; on a large map by its hash, or else the next that is free */
    int32_t hashed;
    bool has_given_up;
    /* By distance: the game in which White need only get that near to a flag. Solved on demand. */
    MazeSolution **approaches;
    RaceLookahead *lookahead; /* a race has this in their place, also on demand */
};

static int32_t area_of(const Maze *maze) {
    return maze->columns * maze->rows;
}

bool maze_is_large(const Maze *maze) {
    return maze_open_squares(maze) > MOST_SQUARES_OF_A_SMALL_MAP;
}

static bool is_large(const MazeSurvey *survey) {
    return survey->open_count > MOST_SQUARES_OF_A_SMALL_MAP;
}

MazeSurvey *maze_survey_new(const MazeSolution *solution, const Maze *maze) {
    const size_t area = (size_t)area_of(maze);
    MazeSurvey *survey = allocate(1, sizeof(MazeSurvey));
    survey->solution = solution;
    survey->maze = maze;
    for (int32_t i = 0; i < area_of(maze); i++) {
        survey->open_numbers[i] = (int16_t)survey->open_count;
        survey->open_count += maze_mark(maze, maze_square(maze, i)) != '#';
    }
    const size_t open = (size_t)survey->open_count;
    survey->nodes = allocate(is_large(survey) ? 1U << HASH_BITS : 2 * open * open, sizeof(Node));
    survey->approaches = allocate(area + 1, sizeof(MazeSolution *));
    walks_to_flags(maze, WHITE, &survey->to_flags);
    return survey;
}

void maze_survey_free(MazeSurvey *survey) {
    for (int32_t distance = 0; distance < area_of(survey->maze); distance++) {
        maze_solution_free(survey->approaches[distance]);
    }
    race_lookahead_free(survey->lookahead);
    free(survey->approaches);
    free(survey->nodes);
    free(survey);
}

int32_t maze_survey_walk(const MazeSurvey *survey, const Kings *kings) {
    return walks_at(&survey->to_flags, survey->maze, kings->at[WHITE]);
}

bool maze_survey_gave_up(const MazeSurvey *survey) {
    return survey->has_given_up;
}

/* Once this gives up, tracing ends at once, so the few nodes that are still asked for have room. */
static Node *hashed_node(MazeSurvey *survey, int32_t position) {
    uint32_t index = (uint32_t)position * 0x9e3779b1U >> (32 - HASH_BITS);
    while (survey->nodes[index].position != position && survey->nodes[index].position != 0) {
        index = (index + 1) % (1U << HASH_BITS);
    }
    if (survey->nodes[index].position == 0 && ++survey->hashed % NODES_PER_REPORT == 0) {
        survey->has_given_up |= survey->hashed >= MOST_HASHED || !work_goes_on(0, 0);
    }
    return &survey->nodes[index];
}

static inline Node *node_of(MazeSurvey *survey, const Kings *kings) {
    const Maze *maze = survey->maze;
    const int32_t pair =
        survey->open_numbers[maze_number(maze, kings->at[WHITE])] * survey->open_count +
        survey->open_numbers[maze_number(maze, kings->at[BLACK])];
    const int32_t position = 2 * pair + (kings->to_move == BLACK) + 1;
    Node *node = is_large(survey) ? hashed_node(survey, position) : &survey->nodes[position - 1];
    if (node->position == 0) {
        node->position = position;
        node->moves = (int16_t)maze_moves(survey->solution, kings);
    }
    return node;
}

int32_t maze_survey_moves(MazeSurvey *survey, const Kings *kings) {
    return node_of(survey, kings)->moves;
}

/* The legal steps of the king to move. */
typedef struct {
    int32_t count;
    Step steps[DIRECTIONS];
    Kings after[DIRECTIONS];
    int32_t moves[DIRECTIONS]; /* that White needs after each, or -1 */
} Choices;

static void list_choices(MazeSurvey *survey, const Kings *kings, Choices *choices) {
    choices->count = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        if (maze_check(survey->maze, kings, king_steps[i]) == STEP_LEGAL) {
            const int32_t at = choices->count++;
            choices->steps[at] = king_steps[i];
            choices->after[at] = kings_after(kings, king_steps[i]);
            choices->moves[at] = maze_survey_moves(survey, &choices->after[at]);
        }
    }
}

/* Whether a step that ranks lowest throws the win away. */
static bool may_choose_wrongly(const Choices *choices, const int32_t *ranks) {
    int32_t lowest = INT32_MAX;
    bool wrong = false;
    for (int32_t i = 0; i < choices->count; i++) {
        if (ranks[i] <= lowest) {
            wrong = (wrong && ranks[i] == lowest) || choices->moves[i] < 0;
            lowest = ranks[i];
        }
    }
    return wrong;
}

/* Adds White's turn to the counts of the line that follows it. */
static void count_turn(const MazeSurvey *survey, const Choices *choices, Node *node) {
    int32_t distances[DIRECTIONS];
    int32_t good = 0;
    bool opposition_wins = false;
    for (int32_t i = 0; i < choices->count; i++) {
        const Kings *after = &choices->after[i];
        distances[i] = maze_survey_walk(survey, after);
        good += choices->moves[i] >= 0;
        opposition_wins |=
            choices->moves[i] >= 0 && kings_dx(after) % 2 == 0 && kings_dy(after) % 2 == 0;
    }
    node->is_surprise = may_choose_wrongly(choices, distances);
    node->is_only_move = node->is_surprise || (node->moves > 1 && 2 * good <= choices->count);
    node->decisions = (int16_t)(node->decisions + node->is_only_move);
    node->surprises = (int16_t)(node->surprises + node->is_surprise);
    node->riddles = (int16_t)(node->riddles + (node->is_surprise && !opposition_wins));
}

static bool is_easier(const Node *a, const Node *b) {
    return a->surprises != b->surprises ? a->surprises < b->surprises : a->decisions < b->decisions;
}

// NOLINTNEXTLINE(misc-no-recursion)
static Node *traced_node(MazeSurvey *survey, const Kings *kings) {
    Node *node = node_of(survey, kings);
    if (node->moves <= 0 || node->step.dx != 0 || node->step.dy != 0 || survey->has_given_up) {
        return node;
    }
    const bool white = kings->to_move == WHITE;
    const Node *easiest = NULL;
    Choices choices;
    list_choices(survey, kings, &choices);
    /* No line is easier than one without a decision, so an open map is spared most of them. */
    for (int32_t i = 0; i < choices.count && (easiest == NULL || easiest->decisions > 0); i++) {
        const Node *rest =
            choices.moves[i] == node->moves - white ? traced_node(survey, &choices.after[i]) : NULL;
        if (rest != NULL && (easiest == NULL || is_easier(rest, easiest))) {
            easiest = rest;
            node->step = choices.steps[i];
            node->decisions = rest->decisions;
            node->surprises = rest->surprises;
            node->riddles = rest->riddles;
        }
    }
    if (white) {
        count_turn(survey, &choices, node);
    }
    return node;
}

/* NULL if the work is stopped. */
static MazeSolution *solve_approach(const MazeSurvey *survey, int32_t distance) {
    Maze nearer = *survey->maze;
    for (int32_t i = 0; i < area_of(&nearer); i++) {
        const Square square = maze_square(&nearer, i);
        nearer.flags[WHITE][square.y - 1] |= (uint64_t)(survey->to_flags.steps[i] <= distance)
                                             << (square.x - 1);
    }
    return is_large(survey) ? maze_solve_unless_stopped(&nearer) : maze_solve(&nearer);
}

/*
 * How a step ranks for a White who looks 1, 2, 3... moves ahead: by how near to a flag he can force
 * his way, then by how soon, and then by how near the step itself is. This enters the steps after
 * which he can force his way to that distance.
 */
static void rank_steps(MazeSurvey *survey, const Choices *choices, int32_t distance,
                       int32_t ranks[][DIRECTIONS]) {
    const int32_t area = area_of(survey->maze);
    MazeSolution **approach = &survey->approaches[distance];
    for (int32_t i = 0; i < choices->count; i++) {
        const int32_t own = maze_survey_walk(survey, &choices->after[i]);
        if (distance < own && *approach == NULL) {
            *approach = solve_approach(survey, distance);
            if (*approach == NULL) {
                survey->has_given_up = true;
                return;
            }
        }
        const int32_t moves = distance >= own ? 0 : maze_moves(*approach, &choices->after[i]);
        for (int32_t look = 1 + moves; moves >= 0 && look <= FARTHEST_LOOK; look++) {
            ranks[look][i] = (lesser(distance, own) * FARTHEST_LOOK + moves) * area + own;
        }
    }
    if (is_large(survey)) { /* each takes many megabytes */
        maze_solution_free(*approach);
        *approach = NULL;
    }
}

static int32_t reach_in_maze(MazeSurvey *survey, const Kings *kings, const Choices *choices) {
    const int32_t now = maze_survey_walk(survey, kings);
    int32_t ranks[FARTHEST_LOOK + 1][DIRECTIONS] = {0};
    for (int32_t distance = now + 1; distance >= greater(now - FARTHEST_LOOK, 0); distance--) {
        rank_steps(survey, choices, distance, ranks);
    }
    int32_t look = FARTHEST_LOOK;
    while (look > 1 && !may_choose_wrongly(choices, ranks[look])) {
        look--;
    }
    return look + 1;
}

/* A White who looks as far as his win cannot go wrong. */
static int32_t reach_in_race(MazeSurvey *survey, const Kings *kings, const Choices *choices) {
    if (survey->lookahead == NULL) {
        survey->lookahead = race_lookahead_new(survey->maze);
    }
    for (int32_t look = lesser(maze_survey_moves(survey, kings) - 1, FARTHEST_LOOK); look > 1;
         look--) {
        int32_t ranks[DIRECTIONS];
        for (int32_t i = 0; i < choices->count; i++) {
            ranks[i] = race_lookahead_rank(survey->lookahead, kings, choices->steps[i], look);
        }
        if (may_choose_wrongly(choices, ranks)) {
            return look + 1;
        }
    }
    return 2;
}

/* The least look-ahead from which on White always keeps the win on this turn, a surprise. */
static int32_t reach_of(MazeSurvey *survey, const Kings *kings) {
    Choices choices;
    list_choices(survey, kings, &choices);
    return (survey->maze->is_race ? reach_in_race : reach_in_maze)(survey, kings, &choices);
}

/* One move of each king along the easiest line. White must not yet be on a flag. */
static Kings next_turn(MazeSurvey *survey, const Kings *kings) {
    const Kings after = kings_after(kings, traced_node(survey, kings)->step);
    return kings_after(&after, traced_node(survey, &after)->step);
}

MazeMeasure maze_sketch(MazeSurvey *survey, const Kings *kings) {
    const Node *first = traced_node(survey, kings);
    if (survey->has_given_up) {
        return (MazeMeasure){0};
    }
    MazeMeasure measure = {.reasoning = {.moves = first->moves,
                                         .decisions = first->decisions,
                                         .surprises = first->surprises,
                                         .riddles = first->riddles}};
    for (Kings now = *kings; first->surprises > 0 && !traced_node(survey, &now)->is_surprise;
         now = next_turn(survey, &now)) {
        measure.first_surprise++;
    }
    return measure;
}

static bool goes_on(MazeSurvey *survey) {
    survey->has_given_up |= is_large(survey) && !work_goes_on(0, 0);
    return !survey->has_given_up;
}

/* Each reach takes a dozen solves of a large map, so it is sought only while it could matter. */
static bool is_grade_settled(Reasoning reasoning) {
    Reasoning deepest = reasoning;
    deepest.reach = FARTHEST_LOOK + 1;
    return reasoning_grade(deepest) == reasoning_grade(reasoning);
}

MazeMeasure maze_measure(MazeSurvey *survey, const Kings *kings) {
    MazeMeasure measure = maze_sketch(survey, kings);
    for (Kings now = *kings; goes_on(survey) && traced_node(survey, &now)->surprises > 0;
         now = next_turn(survey, &now)) {
        Node *node = traced_node(survey, &now);
        if (node->is_surprise && node->reach == 0) {
            node->reach = (int8_t)reach_of(survey, &now);
        }
        measure.reasoning.reach = greater(measure.reasoning.reach, node->reach);
        if (is_large(survey) && is_grade_settled(measure.reasoning)) {
            break;
        }
    }
    return measure;
}

IdeaSet maze_decision_ideas(MazeSurvey *survey, const Kings *kings) {
    const int32_t plies = 2 * traced_node(survey, kings)->moves - 1;
    Kings *line = allocate((size_t)plies + 1, sizeof *line);
    IdeaSet found = 0;
    line[0] = *kings;
    for (int32_t ply = 0; ply < plies && goes_on(survey); ply++) {
        const Node *node = traced_node(survey, &line[ply]);
        if (node->is_only_move) {
            found |=
                idea_bit(survey->maze->is_race
                             ? (int32_t)race_reason(survey->solution, &line[ply], node->step).idea
                             : (int32_t)maze_rough_idea(survey->solution, survey->maze, line, ply,
                                                        node->step));
        }
        line[ply + 1] = kings_after(&line[ply], node->step);
    }
    free(line);
    return found;
}

/* As the crow flies, and squared. */
static int64_t beeline_to_a_flag(const Maze *maze, Square from) {
    int64_t shortest = INT32_MAX;
    for (int32_t i = 0; i < area_of(maze); i++) {
        const Square to = maze_square(maze, i);
        const int64_t length =
            (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
        shortest = maze_is_flag(maze, WHITE, to) && length < shortest ? length : shortest;
    }
    return shortest;
}

static int64_t indirectness(const MazeSurvey *survey, const Kings *after) {
    return (int64_t)maze_survey_walk(survey, after) * INT32_MAX +
           beeline_to_a_flag(survey->maze, after->at[WHITE]);
}

bool maze_falls_to_a_beeline(MazeSurvey *survey, const Kings *kings) {
    Kings now = *kings;
    for (int32_t left = maze_survey_moves(survey, kings); left > 0; left--) {
        Choices choices;
        int32_t chosen = 0;
        list_choices(survey, &now, &choices);
        for (int32_t i = 1; i < choices.count; i++) {
            chosen = indirectness(survey, &choices.after[i]) <
                             indirectness(survey, &choices.after[chosen])
                         ? i
                         : chosen;
        }
        if (choices.count == 0 || choices.moves[chosen] <= 0) {
            return choices.count > 0 && choices.moves[chosen] == 0;
        }
        now =
            kings_after(&choices.after[chosen], traced_node(survey, &choices.after[chosen])->step);
    }
    return false;
}
