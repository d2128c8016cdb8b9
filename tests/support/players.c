#include "support/players.h"

#include "base/memory.h"
#include "support/chase_oracle.h"

#include <stdlib.h>

/* The index of one of the lowest scores. */
static int32_t pick_lowest(const int32_t *scores, int32_t count, Random *random) {
    int32_t picked = 0;
    int32_t ties = 1;
    for (int32_t i = 1; i < count; i++) {
        ties = scores[i] < scores[picked] ? 1 : ties + (scores[i] == scores[picked]);
        if (scores[i] <= scores[picked] && random_below(random, ties) == 0) {
            picked = i;
        }
    }
    return picked;
}

static int32_t safe_replies(const ChaseStart *grid, Color color) {
    Outcomes outcomes;
    int32_t count = 0;
    oracle_chase_moves(grid, color, &outcomes);
    for (int32_t i = 0; i < outcomes.count; i++) {
        count += !oracle_chase_dead(&outcomes.after[i]);
    }
    return count;
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool traps_within(const ChaseStart *grid, Color color, int32_t turns) {
    if (color == grid->ban || turns == 0 || oracle_chase_empty(grid) == 0) {
        return false;
    }
    Outcomes outcomes;
    bool traps = true;
    oracle_chase_moves(grid, color, &outcomes);
    for (int32_t i = 0; i < outcomes.count && traps; i++) {
        const ChaseStart *after = &outcomes.after[i];
        traps = oracle_chase_dead(after) || traps_within(after, 1, turns - 1) ||
                traps_within(after, 2, turns - 1) || traps_within(after, 3, turns - 1);
    }
    return traps;
}

Color player_color(const ChaseStart *grid, int32_t look, Random *random) {
    int32_t scores[COLORS];
    for (Color color = 1; color <= COLORS; color++) {
        int32_t turns = 1;
        while (turns <= look && !traps_within(grid, color, turns)) {
            turns++;
        }
        scores[color - 1] = color == grid->ban ? INT32_MAX
                            : look == GUESSER  ? 0
                                               : turns * REPLIES_MOST + safe_replies(grid, color);
    }
    return (Color)(1 + pick_lowest(scores, COLORS, random));
}

/* A score counts first how near to a flag White gets, and then in how many moves. */
enum { PER_STEP = 32, UNREACHABLE = 1000 };

typedef struct {
    const Maze *maze;
    int32_t area;
    int32_t *distances; /* by square */
    int32_t *rival_distances;
    int32_t *scores; /* by look-ahead and both squares; 0 until known */
} Lookout;

static int32_t number_of(const Maze *maze, Square square) {
    return (int32_t)((square.y - 1) * maze->columns + square.x - 1);
}

static int32_t *distances_to_flags(const Maze *maze, King king, int32_t area) {
    int32_t *distances = allocate((size_t)area, sizeof(int32_t));
    for (int32_t i = 0; i < area; i++) {
        const Square from = {i % maze->columns + 1, i / maze->columns + 1};
        distances[i] = UNREACHABLE;
        for (int32_t k = 0; k < area; k++) {
            const Square to = {k % maze->columns + 1, k / maze->columns + 1};
            const int32_t steps =
                maze_is_flag(maze, king, to) ? maze_walk(maze, king, from, to) : -1;
            distances[i] = steps >= 0 ? lesser(distances[i], steps) : distances[i];
        }
    }
    return distances;
}

/* The best that White can force from a step that he has just made, with `look` more to come. */
// NOLINTNEXTLINE(misc-no-recursion)
static int32_t score_of(const Lookout *lookout, const Kings *kings, int32_t look) {
    const Maze *maze = lookout->maze;
    const int32_t white = number_of(maze, kings->at[WHITE]);
    const int32_t here = lookout->distances[white] * PER_STEP + 1;
    int32_t *known = &lookout->scores[(look * lookout->area + white) * lookout->area +
                                      number_of(maze, kings->at[BLACK])];
    if (*known > 0 || look == 0 || here == 1) {
        return *known > 0 ? *known : here;
    }
    int32_t worst = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings answered = kings_after(kings, king_steps[i]);
        if (maze_check(maze, kings, king_steps[i]) != STEP_LEGAL) {
            continue;
        }
        int32_t best = here;
        for (int32_t k = 0; k < DIRECTIONS; k++) {
            const Kings next = kings_after(&answered, king_steps[k]);
            if (maze_check(maze, &answered, king_steps[k]) == STEP_LEGAL) {
                best = lesser(best, score_of(lookout, &next, look - 1) + 1);
            }
        }
        worst = greater(worst, best);
    }
    *known = worst > 0 ? worst : here;
    return *known;
}

/*
 * The same in a race, where he cannot stop halfway: he looks to the end of his sight, and there
 * minds first that he is ahead in the count.
 */
// NOLINTNEXTLINE(misc-no-recursion)
static int32_t race_score_of(const Lookout *lookout, const Kings *kings, int32_t look) {
    enum { STUCK = 100 * UNREACHABLE, LOST = 2 * STUCK, PER_STEP_BEHIND = 100 };
    const Maze *maze = lookout->maze;
    const int32_t white = number_of(maze, kings->at[WHITE]);
    const int32_t black = number_of(maze, kings->at[BLACK]);
    const int32_t own = lookout->distances[white];
    int32_t *known = &lookout->scores[(look * lookout->area + white) * lookout->area + black];
    if (own == 0 || look == 0) {
        const int32_t behind = greater(own - lookout->rival_distances[black] + 1, 0);
        return own == 0 ? PER_STEP - look : PER_STEP + own + behind * PER_STEP_BEHIND;
    }
    if (*known > 0) {
        return *known;
    }
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings answered = kings_after(kings, king_steps[i]);
        if (maze_check(maze, kings, king_steps[i]) != STEP_LEGAL) {
            continue;
        }
        const bool has_lost = maze_is_flag(maze, BLACK, answered.at[BLACK]);
        int32_t best = has_lost ? LOST : 0;
        for (int32_t k = 0; k < DIRECTIONS && !has_lost; k++) {
            const Kings next = kings_after(&answered, king_steps[k]);
            if (maze_check(maze, &answered, king_steps[k]) == STEP_LEGAL) {
                const int32_t score = race_score_of(lookout, &next, look - 1);
                best = best == 0 ? score : lesser(best, score);
            }
        }
        *known = greater(*known, best == 0 ? STUCK : best);
    }
    return *known > 0 ? *known : STUCK;
}

Step player_step(const Maze *maze, const Kings *kings, int32_t look, Random *random) {
    const int32_t area = maze->columns * maze->rows;
    const Lookout lookout = {
        maze, area, distances_to_flags(maze, WHITE, area), distances_to_flags(maze, BLACK, area),
        allocate((size_t)(look + 1) * (size_t)area * (size_t)area, sizeof(int32_t))};
    int32_t scores[DIRECTIONS];
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(kings, king_steps[i]);
        scores[i] = maze_check(maze, kings, king_steps[i]) != STEP_LEGAL ? INT32_MAX
                    : look == GUESSER
                        ? 0
                        : (maze->is_race ? race_score_of : score_of)(&lookout, &after, look - 1) *
                                  UNREACHABLE +
                              lookout.distances[number_of(maze, after.at[WHITE])];
    }
    free(lookout.distances);
    free(lookout.rival_distances);
    free(lookout.scores);
    return king_steps[pick_lowest(scores, DIRECTIONS, random)];
}
