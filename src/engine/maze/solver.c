/*
 * Retrograde analysis, a row of Black's squares at a time: round n finds all White's wins in n
 * moves. Black's wins in a race are found the same way, on the map with the colors exchanged.
 */
#include "engine/maze/solver.h"

#include "base/memory.h"
#include "base/work.h"
#include "engine/maze/walks.h"

#include <stdlib.h>
#include <string.h>

enum { PLANES_MOST = 24 /* no win is longer than there are placings */, WINS_PER_REPORT = 1 << 12 };

/* What is known with White on one square. */
typedef struct {
    uint64_t stale; /* the rows that this round must look at again, a bit each */
    int32_t fewest; /* his moves from here against the worst-placed Black; 0 if he never wins */
    int32_t slot;   /* where the square's rows start in each plane */
} WhiteSquare;

/* `squares`, `held` and `lost` have an empty border all around, so edges need no special case. */
struct MazeSolution {
    Maze maze;
    WhiteSquare *squares; /* by White's square */
    uint64_t *held;       /* by White's square and row: where Black holds with White to move */
    uint64_t *lost;       /* the same: where Black loses with himself to move */
    uint64_t *barred[2];  /* the same, by the king to move; NULL if nothing is barred */
    uint64_t movable[MAZE_SIDE_MOST]; /* where Black has a step, with White far away */
    int32_t slots;
    /* Plane k holds bit k of each win's moves beyond `fewest`. Most maps need only a few. */
    uint64_t *planes[PLANES_MOST];
    int32_t plane_count; /* up to the last that is in use */
    bool may_wait[2];    /* by King: standing still is a move of his */

    MazeSolution *rival;   /* in a race: that of the swapped map, which points back here */
    uint64_t *rival_pairs; /* laid out as `held`: its corresponding squares; or NULL */
};

/* The set of White's squares that have stale rows: a word for each row, with an empty border. */
typedef struct {
    uint64_t rows[MAZE_SIDE_MOST + 2];
} Frontier;

static int32_t lowest_bit(uint64_t bits) {
    return __builtin_ctzll(bits);
}

static uint64_t bit_of(int64_t coordinate) {
    return UINT64_C(1) << (coordinate - 1);
}

static uint64_t all_rows(const Maze *maze) {
    return UINT64_MAX >> (MAZE_SIDE_MOST - maze->rows);
}

static int64_t index_of(const Maze *maze, Square white) {
    return white.y * (maze->columns + 2) + white.x;
}

/* Where the square's bottom row is in `held` and `lost`. */
static int64_t rows_of(const Maze *maze, Square white) {
    return index_of(maze, white) * (maze->rows + 1) + 1;
}

/* The squares of Black's where White can never win. Black's own flags are always among them. */
static const uint64_t *barred_rows(const MazeSolution *solution, King to_move, Square white) {
    const uint64_t *all = solution->barred[to_move];
    return all != NULL ? all + rows_of(&solution->maze, white) : solution->maze.flags[BLACK];
}

/* Where Black may stand on a row, counted from 0. */
static uint64_t black_squares(const Maze *maze, Square white, int32_t row) {
    const bool near = (uint64_t)(row + 2 - white.y) <= 2;
    return maze->floor[BLACK][row] & ~(near ? maze_widen(bit_of(white.x)) : 0);
}

/* The squares of `*row` from which a king can step onto the set. */
static uint64_t beside(const uint64_t *row) {
    const uint64_t around = row[-1] | row[1];
    const uint64_t all = around | row[0];
    return around | all << 1 | all >> 1;
}

/* Black now loses on more of these rows, so White may win by stepping onto this square. */
static void mark_neighbors_stale(MazeSolution *solution, Frontier *frontier, Square white,
                                 uint64_t rows) {
    for (int64_t y = white.y - 1; y <= white.y + 1; y++) {
        WhiteSquare *square = &solution->squares[index_of(&solution->maze, (Square){white.x, y})];
        square[-1].stale |= rows;
        square[0].stale |= y != white.y || solution->may_wait[WHITE] ? rows : 0;
        square[1].stale |= rows;
        frontier->rows[y] |= maze_widen(bit_of(white.x));
    }
}

static void init_square(MazeSolution *solution, Frontier *frontier, Square white) {
    const Maze *maze = &solution->maze;
    const bool flag = maze_is_flag(maze, WHITE, white);
    uint64_t *rows = (flag ? solution->lost : solution->held) + rows_of(maze, white);
    for (int32_t row = 0; row < maze->rows; row++) {
        rows[row] = black_squares(maze, white, row) & ~(flag ? maze->flags[BLACK][row] : 0);
    }
    if (flag) {
        mark_neighbors_stale(solution, frontier, white, all_rows(maze));
    } else {
        solution->squares[index_of(maze, white)].slot = solution->slots;
        solution->slots += maze->rows;
    }
}

static void store_moves(MazeSolution *solution, WhiteSquare *square, int32_t moves, uint64_t rows,
                        const uint64_t *won) {
    square->fewest = square->fewest == 0 ? moves : square->fewest;
    for (uint64_t bits = (uint64_t)(moves - square->fewest); bits != 0; bits &= bits - 1) {
        uint64_t **plane = &solution->planes[lowest_bit(bits)];
        if (*plane == NULL) {
            *plane = allocate((size_t)solution->slots, sizeof(uint64_t));
            solution->plane_count = greater(solution->plane_count, lowest_bit(bits) + 1);
        }
        uint64_t *words = *plane + square->slot;
        for (uint64_t left = rows; left != 0; left &= left - 1) {
            words[lowest_bit(left)] |= won[lowest_bit(left)];
        }
    }
}

/* White wins where he has a step after which Black loses. Returns the rows that changed. */
static uint64_t move_white(MazeSolution *solution, Square white, int32_t moves) {
    const Maze *maze = &solution->maze;
    WhiteSquare *square = &solution->squares[index_of(maze, white)];
    const int64_t east = maze->rows + 1;
    const int64_t north = east * (maze->columns + 2);
    const uint64_t *level = solution->lost + rows_of(maze, white);
    const uint64_t *above = level + north;
    const uint64_t *below = level - north;
    uint64_t *held = solution->held + rows_of(maze, white);
    const uint64_t *barred = barred_rows(solution, WHITE, white);
    const uint64_t waits = solution->may_wait[WHITE] ? UINT64_MAX : 0;
    uint64_t won[MAZE_SIDE_MOST];
    uint64_t changed = 0;
    for (uint64_t left = square->stale; left != 0; left &= left - 1) {
        const int32_t row = lowest_bit(left);
        won[row] = held[row] & ~barred[row] &
                   (above[row - east] | above[row] | above[row + east] | level[row - east] |
                    level[row + east] | below[row - east] | below[row] | below[row + east] |
                    (level[row] & waits));
        held[row] ^= won[row];
        changed |= won[row] != 0 ? left & -left : 0;
    }
    square->stale = 0;
    if (changed != 0) {
        store_moves(solution, square, moves, changed, won);
    }
    return changed;
}

/* Where on a row Black may stand and has a step. */
static uint64_t movable(const Maze *maze, Square white, int32_t row) {
    const uint64_t rows[] = {row > 0 ? black_squares(maze, white, row - 1) : 0,
                             black_squares(maze, white, row),
                             row + 1 < maze->rows ? black_squares(maze, white, row + 1) : 0};
    return rows[1] & beside(&rows[1]);
}

/* Black loses where he has a step, but none that holds. Returns the rows that changed. */
static uint64_t move_black(MazeSolution *solution, Square white, uint64_t rows) {
    const Maze *maze = &solution->maze;
    const uint64_t *held = solution->held + rows_of(maze, white);
    const uint64_t *barred = barred_rows(solution, BLACK, white);
    uint64_t *lost = solution->lost + rows_of(maze, white);
    const uint64_t waits = solution->may_wait[BLACK] ? UINT64_MAX : 0;
    uint64_t changed = 0;
    for (uint64_t left = maze_widen(rows) & all_rows(maze); left != 0; left &= left - 1) {
        const int32_t row = lowest_bit(left);
        const bool near = (uint64_t)(row + 3 - white.y) <= 4;
        const uint64_t now = (near ? movable(maze, white, row) : solution->movable[row]) &
                             ~(beside(&held[row]) | (held[row] & waits) | barred[row]);
        changed |= now != lost[row] ? left & -left : 0;
        lost[row] = now;
    }
    return changed;
}

/* A square of White's, and the rows on which he has just been found to win. */
typedef struct {
    Square white;
    uint64_t rows;
} NewWins;

static int32_t play_white(MazeSolution *solution, Frontier *frontier, int32_t moves,
                          NewWins *new_wins) {
    const Maze *maze = &solution->maze;
    int32_t count = 0;
    for (int32_t y = 1; y <= maze->rows; y++) {
        uint64_t left = frontier->rows[y] & maze->floor[WHITE][y - 1] & ~maze->flags[WHITE][y - 1];
        for (frontier->rows[y] = 0; left != 0; left &= left - 1) {
            const Square white = {lowest_bit(left) + 1, y};
            new_wins[count] = (NewWins){white, move_white(solution, white, moves)};
            count += new_wins[count].rows != 0;
        }
    }
    return count;
}

/* False if it was stopped. */
static bool play_rounds(MazeSolution *solution, Frontier *frontier, Stopping stopping) {
    NewWins *new_wins =
        allocate((size_t)solution->maze.columns * (size_t)solution->maze.rows, sizeof(NewWins));
    int32_t unreported = 0;
    bool goes_on = true;
    for (int32_t moves = 1, count = 1; count > 0 && goes_on; moves++) {
        count = play_white(solution, frontier, moves, new_wins);
        for (int32_t i = 0; i < count; i++) {
            const uint64_t rows = move_black(solution, new_wins[i].white, new_wins[i].rows);
            if (rows != 0) {
                mark_neighbors_stale(solution, frontier, new_wins[i].white, rows);
            }
        }
        unreported += count;
        if (unreported > WINS_PER_REPORT) {
            unreported = 0;
            goes_on = work_goes_on(0, 0) || stopping == RUN_TO_THE_END;
        }
    }
    free(new_wins);
    return goes_on;
}

/* A word for each of White's squares and each row. */
static uint64_t *allocate_rows(const Maze *maze) {
    return allocate((size_t)rows_of(maze, (Square){0, maze->rows + 2}), sizeof(uint64_t));
}

static void add_placing(const Maze *maze, uint64_t *rows, Square white, Square black) {
    rows[rows_of(maze, white) + black.y - 1] |= bit_of(black.x);
}

static void bar(MazeSolution *solution, const Kings *kings) {
    const Maze *maze = &solution->maze;
    uint64_t **all = &solution->barred[kings->to_move];
    if (*all == NULL) {
        *all = allocate_rows(maze);
        for (int32_t i = 0; maze->is_race && i < maze->columns * maze->rows; i++) {
            memcpy(*all + rows_of(maze, maze_square(maze, i)), maze->flags[BLACK],
                   (size_t)maze->rows * sizeof(uint64_t));
        }
    }
    add_placing(maze, *all, kings->at[WHITE], kings->at[BLACK]);
}

typedef struct {
    const Kings *barred;
    int32_t barred_count;
    Stopping stopping;
    bool may_wait[2]; /* by King, as in the solution */
} Request;

/* That king's wins, with him as White. */
static MazeSolution *solve_for(King king, const Maze *map, Request request) {
    MazeSolution *solution = allocate(1, sizeof(MazeSolution));
    const Maze *maze = &solution->maze;
    solution->maze = king == WHITE ? *map : maze_swapped(map);
    memcpy(solution->may_wait, request.may_wait, sizeof request.may_wait);
    solution->squares =
        allocate((size_t)index_of(maze, (Square){0, maze->rows + 2}), sizeof(WhiteSquare));
    solution->held = allocate_rows(maze);
    solution->lost = allocate_rows(maze);
    for (int32_t i = 0; i < request.barred_count; i++) {
        const Kings barred = kings_seen_by(&request.barred[i], king);
        bar(solution, &barred);
    }
    Frontier frontier = {0};
    for (int32_t y = 1; y <= maze->rows; y++) {
        solution->movable[y - 1] = movable(maze, (Square){1, -2}, y - 1);
        for (uint64_t left = maze->floor[WHITE][y - 1]; left != 0; left &= left - 1) {
            init_square(solution, &frontier, (Square){lowest_bit(left) + 1, y});
        }
    }
    if (!play_rounds(solution, &frontier, request.stopping)) {
        maze_solution_free(solution);
        return NULL;
    }
    return solution;
}

static uint64_t own_pairs(const MazeSolution *solution, Square white, int64_t y) {
    const int64_t row = rows_of(&solution->maze, white) + y - 1;
    return solution->held[row] & solution->lost[row];
}

/* The rival has them by Black's square, so a row of them would take a lookup for each square. */
static void copy_rival_pairs(MazeSolution *solution) {
    const Maze *maze = &solution->maze;
    solution->rival_pairs = allocate_rows(maze);
    for (int32_t i = 0; i < maze->columns * maze->rows; i++) {
        const Square black = maze_square(maze, i);
        for (int32_t y = 1; y <= maze->rows; y++) {
            for (uint64_t left = own_pairs(solution->rival, black, y); left != 0;
                 left &= left - 1) {
                add_placing(maze, solution->rival_pairs, (Square){lowest_bit(left) + 1, y}, black);
            }
        }
    }
}

static MazeSolution *solve(const Maze *maze, Request request) {
    MazeSolution *solution = solve_for(WHITE, maze, request);
    if (solution == NULL || !maze->is_race) {
        return solution;
    }
    solution->rival = solve_for(BLACK, maze, request);
    if (solution->rival == NULL) {
        maze_solution_free(solution);
        return NULL;
    }
    solution->rival->rival = solution;
    copy_rival_pairs(solution);
    return solution;
}

MazeSolution *maze_solve(const Maze *maze) {
    return solve(maze, (Request){.stopping = RUN_TO_THE_END});
}

MazeSolution *maze_solve_unless_stopped(const Maze *maze) {
    return solve(maze, (Request){.stopping = STOP_IF_ASKED});
}

MazeSolution *maze_solve_without(const Maze *maze, const Kings *barred, int32_t count) {
    return solve(maze, (Request){barred, count, .stopping = RUN_TO_THE_END});
}

MazeSolution *maze_solve_with_waiting(const Maze *maze, Waiting waiting, const Kings *barred,
                                      int32_t count, Stopping stopping) {
    return solve_for(
        waiting.attacker, maze,
        (Request){barred,
                  count,
                  stopping,
                  {waiting.waiter == waiting.attacker, waiting.waiter != waiting.attacker}});
}

static void free_one(MazeSolution *solution) {
    if (solution == NULL) {
        return;
    }
    for (int32_t i = 0; i < PLANES_MOST; i++) {
        free(solution->planes[i]);
    }
    free(solution->squares);
    free(solution->held);
    free(solution->lost);
    free(solution->barred[WHITE]);
    free(solution->barred[BLACK]);
    free(solution->rival_pairs);
    free(solution);
}

void maze_solution_free(MazeSolution *solution) {
    free_one(solution != NULL ? solution->rival : NULL);
    free_one(solution);
}

const Maze *maze_solved_map(const MazeSolution *solution) {
    return &solution->maze;
}

const MazeSolution *maze_solution_seen_by(const MazeSolution *solution, King king) {
    return king == WHITE ? solution : solution->rival;
}

static bool white_wins(const MazeSolution *solution, const Kings *kings) {
    const Square white = kings->at[WHITE];
    const Square black = kings->at[BLACK];
    if (!maze_can_place(&solution->maze, white, black)) {
        return false;
    }
    const int64_t row = rows_of(&solution->maze, white) + black.y - 1;
    const uint64_t held = kings->to_move == WHITE ? solution->held[row] : ~solution->lost[row];
    return (held & bit_of(black.x)) == 0;
}

MazeWinner maze_winner(const MazeSolution *solution, const Kings *kings) {
    if (white_wins(solution, kings)) {
        return WINNER_WHITE;
    }
    const Kings swapped = kings_swapped(kings);
    return solution->rival == NULL || white_wins(solution->rival, &swapped) ? WINNER_BLACK
                                                                            : WINNER_NONE;
}

/* For a placing that White wins with himself to move. */
static int32_t stored_moves(const MazeSolution *solution, Square white, Square black) {
    const WhiteSquare *square = &solution->squares[index_of(&solution->maze, white)];
    int32_t moves = square->fewest;
    for (int32_t i = 0; i < solution->plane_count; i++) {
        const uint64_t *plane = solution->planes[i];
        moves +=
            plane != NULL && (plane[square->slot + black.y - 1] & bit_of(black.x)) ? 1 << i : 0;
    }
    return moves;
}

static bool is_legal(const MazeSolution *solution, const Kings *kings, Step step) {
    return maze_check(&solution->maze, kings, step) == STEP_LEGAL;
}

int32_t maze_moves(const MazeSolution *solution, const Kings *kings) {
    const Square white = kings->at[WHITE];
    const Square black = kings->at[BLACK];
    if (!white_wins(solution, kings)) {
        return -1;
    }
    if (maze_is_flag(&solution->maze, WHITE, white)) {
        return 0;
    }
    if (kings->to_move == WHITE) {
        return stored_moves(solution, white, black);
    }
    int32_t longest = solution->may_wait[BLACK] ? stored_moves(solution, white, black) : 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        if (is_legal(solution, kings, king_steps[i])) {
            const int32_t moves = stored_moves(solution, white, square_after(black, king_steps[i]));
            longest = moves > longest ? moves : longest;
        }
    }
    return longest;
}

int32_t maze_moves_of(const MazeSolution *solution, King king, const Kings *kings) {
    const Kings seen = kings_seen_by(kings, king);
    return king == WHITE || solution->rival != NULL
               ? maze_moves(maze_solution_seen_by(solution, king), &seen)
               : -1;
}

int32_t maze_fewest_moves(const MazeSolution *solution, Square white) {
    return solution->squares[index_of(&solution->maze, white)].fewest;
}

static bool leads_to(const MazeSolution *solution, const Kings *kings, Step step,
                     MazeWinner winner) {
    const Kings after = kings_after(kings, step);
    return is_legal(solution, kings, step) && maze_winner(solution, &after) == winner;
}

/* It goes by the other steps, since the position itself may be barred for a next time. */
bool maze_is_good(const MazeSolution *solution, const Kings *kings, Step step) {
    const MazeWinner mover = winner_is(kings->to_move);
    if (solution->rival == NULL || !leads_to(solution, kings, step, WINNER_NONE)) {
        return leads_to(solution, kings, step, mover);
    }
    bool could_win = false;
    for (int32_t i = 0; i < DIRECTIONS && !could_win; i++) {
        could_win = leads_to(solution, kings, king_steps[i], mover);
    }
    return !could_win;
}

uint64_t maze_corresponding_row(const MazeSolution *solution, Square white, int64_t y) {
    const Maze *maze = &solution->maze;
    if (!maze_contains(maze, white) || !maze_contains(maze, (Square){1, y})) {
        return 0;
    }
    return own_pairs(solution, white, y) |
           (solution->rival_pairs != NULL ? solution->rival_pairs[rows_of(maze, white) + y - 1]
                                          : 0);
}

bool maze_correspond(const MazeSolution *solution, Square white, Square black) {
    return maze_contains(&solution->maze, black) &&
           (maze_corresponding_row(solution, white, black.y) & bit_of(black.x)) != 0;
}

bool maze_lists_pair(const MazeSolution *solution, const MazeStart *start, Square white,
                     Square black) {
    const bool correspond = maze_correspond(solution, white, black);
    if (!correspond || !start->chess) {
        return correspond;
    }
    const int32_t black_steps = maze_walk(&start->maze, BLACK, start->kings.at[BLACK], black);
    const int32_t white_steps = maze_walk(&start->maze, WHITE, start->kings.at[WHITE], black);
    return black_steps >= 0 && (white_steps < 0 || black_steps <= white_steps);
}
