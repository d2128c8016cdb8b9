#include "engine/maze/difficulty.h"

#include "base/memory.h"

#include <stdlib.h>

struct MazeNode {
    int32_t moves, only_moves;
    Step step; /* of the best line; none until the only-moves are counted */
    bool has_moves, only_move;
};

MazeMeasurer maze_measurer(const MazeSolution *solution, const Maze *maze) {
    const size_t area = (size_t)maze->columns * (size_t)maze->rows;
    MazeMeasurer measurer = {solution, maze, .nodes = allocate(2 * area * area, sizeof(MazeNode))};
    walks_to_flags(maze, WHITE, &measurer.to_flags);
    return measurer;
}

void maze_measurer_free(MazeMeasurer *measurer) {
    free(measurer->nodes);
}

int32_t maze_detour(const MazeMeasurer *measurer, const Kings *kings) {
    return maze_moves(measurer->solution, kings) -
           walks_at(&measurer->to_flags, measurer->maze, kings->at[WHITE]);
}

typedef struct {
    int32_t legal, good;
    Step last_good;
} Options;

static Options options_of(const MazeMeasurer *measurer, const Kings *kings) {
    Options options = {0};
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        options.legal += maze_check(measurer->maze, kings, king_steps[i]) == STEP_LEGAL;
        if (maze_is_good(measurer->solution, kings, king_steps[i])) {
            options.good++;
            options.last_good = king_steps[i];
        }
    }
    return options;
}

static bool is_only_move(Options options) {
    return options.legal >= 3 && options.good == 1;
}

static MazeNode *node_of(MazeMeasurer *measurer, const Kings *kings) {
    const Maze *maze = measurer->maze;
    const int32_t pair = maze_number(maze, kings->at[WHITE]) * maze->columns * maze->rows +
                         maze_number(maze, kings->at[BLACK]);
    MazeNode *node = &measurer->nodes[2 * pair + (kings->to_move == BLACK)];
    if (!node->has_moves) {
        node->has_moves = true;
        node->moves = maze_moves(measurer->solution, kings);
    }
    return node;
}

// NOLINTNEXTLINE(misc-no-recursion)
static const MazeNode *evaluated_node(MazeMeasurer *measurer, const Kings *kings) {
    MazeNode *node = node_of(measurer, kings);
    if (node->moves <= 0 || node->step.dx != 0 || node->step.dy != 0) {
        return node;
    }
    const bool white = kings->to_move == WHITE;
    Options options = {0};
    int32_t best = -1;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        if (maze_check(measurer->maze, kings, king_steps[i]) != STEP_LEGAL) {
            continue;
        }
        const Kings after = kings_after(kings, king_steps[i]);
        const int32_t left = node_of(measurer, &after)->moves;
        options.legal++;
        options.good += white && left >= 0;
        if (left == node->moves - white) {
            const int32_t later = evaluated_node(measurer, &after)->only_moves;
            if (best < 0 || (white ? later < best : later > best)) {
                best = later;
                node->step = king_steps[i];
            }
        }
    }
    node->only_moves = best + is_only_move(options);
    node->only_move = options.good == 1;
    return node;
}

int32_t maze_count_only_moves(MazeMeasurer *measurer, const Kings *kings) {
    return evaluated_node(measurer, kings)->only_moves;
}

Step maze_line_step(MazeMeasurer *measurer, const Kings *kings) {
    return evaluated_node(measurer, kings)->step;
}

uint32_t maze_line_ideas(MazeMeasurer *measurer, const Kings *kings, TurnFilter turns) {
    const int32_t plies = 2 * maze_moves(measurer->solution, kings) - 1;
    Kings *line = allocate((size_t)plies + 1, sizeof *line);
    uint32_t ideas = 0;
    line[0] = *kings;
    for (int32_t ply = 0; ply < plies; ply++) {
        const MazeNode *node = evaluated_node(measurer, &line[ply]);
        if (line[ply].to_move == WHITE && (node->only_move || turns == MAZE_EVERY_MOVE)) {
            ideas |=
                1U << maze_rough_idea(measurer->solution, measurer->maze, line, ply, node->step);
        }
        line[ply + 1] = kings_after(&line[ply], node->step);
    }
    free(line);
    return ideas;
}

typedef struct Trail {
    Square square;
    const struct Trail *earlier;
} Trail;

static bool trail_has(const Trail *trail, Square square) {
    while (trail != NULL && !squares_equal(trail->square, square)) {
        trail = trail->earlier;
    }
    return trail != NULL;
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool forces_only_moves(const MazeMeasurer *measurer, const Kings *kings,
                              const Trail *earlier, int32_t turns, int32_t odd) {
    if (turns == 0 || odd > turns) {
        return odd <= 0;
    }
    const Trail trail = {kings->at[WHITE], earlier};
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings tried = kings_after(kings, king_steps[i]);
        if (maze_check(measurer->maze, kings, king_steps[i]) != STEP_LEGAL ||
            trail_has(&trail, tried.at[WHITE]) ||
            (measurer->maze->is_race && maze_winner(measurer->solution, &tried) != WINNER_NONE)) {
            continue;
        }
        const Options answers = options_of(measurer, &tried);
        const Kings held = kings_after(&tried, answers.last_good);
        const bool is_odd = kings_dx(&held) % 2 != 0 || kings_dy(&held) % 2 != 0;
        if (is_only_move(answers) &&
            forces_only_moves(measurer, &held, &trail, turns - 1, odd - is_odd)) {
            return true;
        }
    }
    return false;
}

bool maze_has_only_moves(const MazeMeasurer *measurer, const Kings *kings, int32_t turns,
                         int32_t odd) {
    return maze_winner(measurer->solution, kings) == WINNER_BLACK &&
           forces_only_moves(measurer, kings, NULL, turns, odd);
}

static int32_t longest_run(const MazeMeasurer *measurer, const Kings *kings, int32_t most) {
    int32_t turns = 0;
    while (turns < most && forces_only_moves(measurer, kings, NULL, turns + 1, 0)) {
        turns++;
    }
    return turns;
}

int32_t maze_defender_decisions(const MazeSolution *solution, King defender, const Kings *kings,
                                int32_t most) {
    const MazeSolution *of_attacker = maze_solution_seen_by(solution, king_other(defender));
    const MazeMeasurer measurer = {.solution = of_attacker, .maze = maze_solved_map(of_attacker)};
    const Kings seen = kings_seen_by(kings, king_other(defender));
    if (seen.to_move == WHITE) {
        return longest_run(&measurer, &seen, most);
    }
    const Options options = options_of(&measurer, &seen);
    const Kings held = kings_after(&seen, options.last_good);
    return is_only_move(options) ? 1 + longest_run(&measurer, &held, most - 1) : 0;
}
