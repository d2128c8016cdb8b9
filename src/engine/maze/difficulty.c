#include "engine/maze/difficulty.h"

#include "base/memory.h"

#include <stdlib.h>

MazeGauge maze_gauge(const MazeSolution *solution, const Maze *maze) {
    const size_t area = (size_t)maze->columns * (size_t)maze->rows;
    MazeGauge gauge = {solution, maze, .decisions = allocate(area * area, sizeof(uint16_t))};
    walks_to_flags(maze, &gauge.to_flags);
    return gauge;
}

void maze_gauge_free(MazeGauge *gauge) {
    free(gauge->decisions);
}

int32_t maze_detour(const MazeGauge *gauge, const Kings *kings) {
    return maze_moves(gauge->solution, kings) -
           walks_at(&gauge->to_flags, gauge->maze, kings->at[WHITE]);
}

typedef struct {
    int32_t legal, good;
    Step last_good;
} Options;

static Options options_of(const MazeGauge *gauge, const Kings *kings) {
    Options options = {0};
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        options.legal += maze_check(gauge->maze, kings, king_steps[i]) == STEP_LEGAL;
        if (maze_is_good(gauge->solution, kings, king_steps[i])) {
            options.good++;
            options.last_good = king_steps[i];
        }
    }
    return options;
}

static bool is_decision(Options options) {
    return options.legal >= 3 && options.good == 1;
}

typedef struct {
    Step step;
    int32_t decisions; /* after it */
} Choice;

static Choice choose(MazeGauge *gauge, const Kings *kings) {
    Choice best = {.decisions = -1};
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        if (!maze_is_best(gauge->solution, gauge->maze, kings, king_steps[i])) {
            continue;
        }
        const Kings after = kings_after(kings, king_steps[i]);
        const int32_t decisions = maze_decisions(gauge, &after);
        if (best.decisions < 0 ||
            (kings->to_move == WHITE ? decisions < best.decisions : decisions > best.decisions)) {
            best = (Choice){king_steps[i], decisions};
        }
    }
    return best;
}

int32_t maze_decisions(MazeGauge *gauge, const Kings *kings) {
    const Maze *maze = gauge->maze;
    if (kings->to_move == BLACK) {
        return maze_moves(gauge->solution, kings) == 0 ? 0 : choose(gauge, kings).decisions;
    }
    uint16_t *known =
        &gauge->decisions[maze_number(maze, kings->at[WHITE]) * maze->columns * maze->rows +
                          maze_number(maze, kings->at[BLACK])];
    if (*known == 0) {
        const int32_t later = choose(gauge, kings).decisions;
        *known = (uint16_t)(later + is_decision(options_of(gauge, kings)) + 1);
    }
    return *known - 1;
}

Step maze_line_step(MazeGauge *gauge, const Kings *kings) {
    return choose(gauge, kings).step;
}

MazeIdeas maze_line_ideas(MazeGauge *gauge, const Kings *kings) {
    const int32_t plies = 2 * maze_moves(gauge->solution, kings) - 1;
    Kings *line = allocate((size_t)plies + 1, sizeof *line);
    MazeIdeas ideas = {0};
    line[0] = *kings;
    for (int32_t ply = 0; ply < plies; ply++) {
        const Step step = maze_line_step(gauge, &line[ply]);
        if (line[ply].to_move == WHITE) {
            const MazeIdea idea = maze_reason(gauge->solution, gauge->maze, line, ply, step).idea;
            ideas.shown |= 1U << idea;
            ideas.needed |= options_of(gauge, &line[ply]).good == 1 ? 1U << idea : 0;
        }
        line[ply + 1] = kings_after(&line[ply], step);
    }
    free(line);
    return ideas;
}

typedef struct Trail {
    Square square;
    const struct Trail *earlier;
} Trail;

static bool trail_has(const Trail *trail, Square square) {
    return trail != NULL &&
           (squares_equal(trail->square, square) || trail_has(trail->earlier, square));
}

static bool presses(const MazeGauge *gauge, const Kings *kings, const Trail *earlier, int32_t turns,
                    int32_t odd) {
    if (turns == 0 || odd > turns) {
        return odd <= 0;
    }
    const Trail trail = {kings->at[WHITE], earlier};
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings tried = kings_after(kings, king_steps[i]);
        if (maze_check(gauge->maze, kings, king_steps[i]) != STEP_LEGAL ||
            trail_has(&trail, tried.at[WHITE])) {
            continue;
        }
        const Options answers = options_of(gauge, &tried);
        const Kings held = kings_after(&tried, answers.last_good);
        const bool is_odd = kings_dx(&held) % 2 != 0 || kings_dy(&held) % 2 != 0;
        if (is_decision(answers) && presses(gauge, &held, &trail, turns - 1, odd - is_odd)) {
            return true;
        }
    }
    return false;
}

bool maze_has_only_moves(const MazeGauge *gauge, const Kings *kings, int32_t turns, int32_t odd) {
    return maze_winner(gauge->solution, kings) == BLACK && presses(gauge, kings, NULL, turns, odd);
}
