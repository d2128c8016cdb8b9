#include "support/testing.h"

#include "base/random.h"
#include "engine/maze/choice.h"
#include "engine/maze/history.h"
#include "engine/maze/solver.h"
#include "support/maze_oracle.h"

/* 8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 */
#define STUDY "......../B......./..+*+.../*+###*+./#-.#-#-./......../......../W......."

static Square square_at(const Maze *maze, int32_t index) {
    return (Square){index % maze->columns + 1, index / maze->columns + 1};
}

static int32_t placings(const Maze *maze) {
    return maze->columns * maze->rows * maze->columns * maze->rows;
}

static Kings placing(const Maze *maze, int32_t index, King to_move) {
    const int32_t squares = maze->columns * maze->rows;
    return (Kings){{square_at(maze, index / squares), square_at(maze, index % squares)}, to_move};
}

static Maze random_maze(Random *random, int32_t columns, int32_t rows) {
    Maze maze = {.columns = columns, .rows = rows};
    const int32_t rough = random_below(random, 60);
    for (int32_t i = 0; i < columns * rows; i++) {
        const int32_t kind = random_below(random, 100) < rough ? random_below(random, 5) : 5;
        maze_set(&maze, square_at(&maze, i), "###+-."[kind]);
    }
    for (int32_t flags = random_between(random, 1, 4); flags > 0; flags--) {
        maze_set(&maze, square_at(&maze, random_below(random, columns * rows)), '*');
    }
    return maze;
}

static void check_values(const Maze *maze) {
    MazeSolution *solution = maze_solve(maze);
    MazeOracle *oracle = maze_oracle_new(maze);
    for (int32_t i = 0; i < 2 * placings(maze); i++) {
        const Kings kings = placing(maze, i / 2, (King)(i % 2));
        const int32_t moves = maze_oracle_moves(oracle, &kings);
        REQUIRE(maze_moves(solution, &kings) == moves);
        REQUIRE((maze_winner(solution, &kings) == WINNER_BLACK) == (moves < 0));
    }
    maze_oracle_free(oracle);
    maze_solution_free(solution);
}

START_TEST(small_maps_match_the_plain_search) {
    Random random = {1};
    for (int32_t i = 0; i < sample_size(1000); i++) {
        const int32_t columns = random_between(&random, 1, 11);
        const Maze maze = random_maze(&random, columns, random_between(&random, 1, 8));
        check_values(&maze);
    }
}

START_TEST(wide_and_tall_maps_match_the_plain_search) {
    static const int32_t sizes[][2] = {{64, 3}, {3, 64}, {64, 1}, {1, 64},
                                       {63, 4}, {4, 63}, {18, 17}};
    Random random = {2};
    const int32_t each = sample_size(5);
    for (int32_t i = 0; i < each * COUNT_OF(sizes); i++) {
        const Maze maze = random_maze(&random, sizes[i / each][0], sizes[i / each][1]);
        check_values(&maze);
    }
}

/* Black can shut the short way to the flag, and send White round by a winding one. */
START_TEST(long_delays_are_counted_exactly) {
    Maze maze = {.columns = 64, .rows = 13};
    for (int32_t i = 0; i < 64 * 13; i++) {
        const Square square = square_at(&maze, i);
        const bool road = square.y % 2 == 1 || square.x == (square.y % 4 == 2 ? 64 : 3);
        maze_set(&maze, square, "#+."[square.x == 1 ? 2 : square.x > 2 && road]);
    }
    maze_set(&maze, (Square){2, 1}, '+');
    maze_set(&maze, (Square){3, 1}, '+');
    maze_set(&maze, (Square){2, 11}, '+');
    maze_set(&maze, (Square){3, 11}, '*');
    check_values(&maze);
    MazeSolution *solution = maze_solve(&maze);
    ck_assert_int_gt(maze_moves(solution, &(Kings){{{1, 1}, {1, 6}}, WHITE}), 256);
    maze_solution_free(solution);
}

/* What the mover wants least of, by the oracle; INT32_MAX for an illegal step. */
static int32_t cost_of_step(const MazeOracle *oracle, const Kings *kings, Step step) {
    enum { NEVER = 1000000 };
    const Kings after = kings_after(kings, step);
    const int32_t moves = maze_oracle_moves(oracle, &after);
    if (!maze_oracle_allows(oracle, &after)) {
        return INT32_MAX;
    }
    if (kings->to_move == BLACK) {
        return moves < 0 ? -NEVER : -moves;
    }
    int32_t answers = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings next = kings_after(&after, king_steps[i]);
        answers += maze_oracle_allows(oracle, &next) && maze_oracle_moves(oracle, &next) < 0;
    }
    return moves >= 0 ? moves : NEVER + (answers == 0 ? NEVER : answers);
}

static void check_steps(const Maze *maze, const MazeSolution *solution, const MazeOracle *oracle,
                        const Kings *kings, uint64_t seed) {
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(kings, king_steps[i]);
        const bool legal = maze_oracle_allows(oracle, &after);
        const King winner = maze_oracle_moves(oracle, &after) < 0 ? BLACK : WHITE;
        REQUIRE((maze_check(maze, kings, king_steps[i]) == STEP_LEGAL) == legal);
        REQUIRE(maze_is_good(solution, kings, king_steps[i]) ==
                (legal && winner == kings->to_move));
        const int32_t cost = cost_of_step(oracle, kings, king_steps[i]);
        least = cost < least ? cost : least;
    }
    REQUIRE(maze_ending(maze, kings) == (least == INT32_MAX ? MAZE_NO_MOVE : MAZE_OPEN));
    REQUIRE(least == INT32_MAX ||
            cost_of_step(oracle, kings, maze_best_step(solution, kings, seed)) == least);
}

START_TEST(good_and_best_steps_match_the_plain_search) {
    Random random = {3};
    for (int32_t round = 0; round < 80; round++) {
        const Maze maze = random_maze(&random, 7, 5);
        MazeSolution *solution = maze_solve(&maze);
        MazeOracle *oracle = maze_oracle_new(&maze);
        for (int32_t i = 0; i < 2 * placings(&maze); i++) {
            const Kings kings = placing(&maze, i / 2, (King)(i % 2));
            if (maze_oracle_allows(oracle, &kings) &&
                !maze_is_flag(&maze, WHITE, kings.at[WHITE])) {
                check_steps(&maze, solution, oracle, &kings, random_next(&random));
            }
        }
        maze_oracle_free(oracle);
        maze_solution_free(solution);
    }
}

static Phrase good_squares(const MazeSolution *solution, const Kings *kings) {
    Phrase squares = "";
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Square to = square_after(kings->at[kings->to_move], king_steps[i]);
        if (maze_is_good(solution, kings, king_steps[i])) {
            squares = phrase("%s %d,%d", squares, (int)to.x, (int)to.y);
        }
    }
    return squares;
}

/* The moves, the good moves, the pairs, those won with each king to move, and the corresponding. */
static Phrase summary(const char *rows) {
    const MazeStart start = maze_drawn(rows);
    MazeSolution *solution = maze_solve(&start.maze);
    int32_t pairs = 0;
    int32_t won[2] = {0};
    int32_t corresponding = 0;
    for (int32_t i = 0; i < 2 * placings(&start.maze); i++) {
        const Kings kings = placing(&start.maze, i / 2, (King)(i % 2));
        const Square white = kings.at[WHITE];
        const Square black = kings.at[BLACK];
        const bool counts = !maze_is_flag(&start.maze, WHITE, white);
        won[kings.to_move] += counts && maze_winner(solution, &kings) == WINNER_WHITE;
        pairs += i % 2 == 0 && counts && maze_can_place(&start.maze, white, black);
        corresponding += i % 2 == 0 && maze_lists_pair(solution, &start, white, black);
    }
    Phrase text =
        phrase("%d;%s; %d %d %d %d", maze_moves(solution, &start.kings),
               good_squares(solution, &start.kings), pairs, won[WHITE], won[BLACK], corresponding);
    maze_solution_free(solution);
    return text;
}

START_TEST(reference_maps_have_their_values) {
    static const char *const table[][2] = {
        {".....*/W.B..*/.....*", "-1;; 134 122 104 12"},
        {"......*/W..B..*/......*", "8; 2,2; 212 194 160 18"},
        {"..W#B*/.....*/.....*/.....*", "8; 2,4; 242 217 172 13"},
        {"W..B.##*/....##.*/.......*/#......*/.......*/..##...*", "14; 2,6; 994 827 643 21"},
        {STUDY, "14; 2,1; 2324 2223 2022 26"}};
    for (int32_t i = 0; i < COUNT_OF(table); i++) {
        Phrase found = summary(table[i][0]);
        ck_assert_str_eq(found, table[i][1]);
    }
}

START_TEST(the_study_has_its_published_squares) {
    static const char *const pairs[] = {"c4b6", "d3c7", "c3b7", "c2b8", "b2a8", "b2c8", "h4g6"};
    MazeStart start = maze_drawn(STUDY);
    start.chess = true;
    MazeSolution *solution = maze_solve(&start.maze);
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        const Square white = {pairs[i][0] - 'a' + 1, pairs[i][1] - '0'};
        const Square black = {pairs[i][2] - 'a' + 1, pairs[i][3] - '0'};
        ck_assert_msg(maze_lists_pair(solution, &start, white, black), "%s", pairs[i]);
    }
    int32_t listed = 0;
    for (int32_t i = 0; i < placings(&start.maze); i++) {
        const Kings kings = placing(&start.maze, i, WHITE);
        listed += maze_lists_pair(solution, &start, kings.at[WHITE], kings.at[BLACK]);
    }
    ck_assert_int_eq(listed, 14);
    start.kings.to_move = BLACK;
    Phrase holding = good_squares(solution, &start.kings);
    ck_assert_str_eq(holding, " 2,7 2,8");
    maze_solution_free(solution);
}

static int32_t moves_on(const char *rows) {
    const MazeStart start = maze_drawn(rows);
    MazeSolution *solution = maze_solve(&start.maze);
    const int32_t moves = maze_moves(solution, &start.kings);
    maze_solution_free(solution);
    return moves;
}

START_TEST(a_king_with_no_move_wins_for_black) {
    ck_assert_int_eq(moves_on("*.W#B."), 2);
    ck_assert_int_eq(moves_on("*.W#B+"), -1);
    ck_assert_int_eq(moves_on("*W#B"), 1);
    ck_assert_int_eq(moves_on("*-W#B."), -1);
}

START_TEST(a_lost_white_presses_on) {
    for (int32_t way = -1; way <= 1; way += 2) {
        const MazeStart start =
            maze_drawn(way > 0 ? ".W.......-*/########B-#" : "*-.......W./#-B########");
        MazeSolution *solution = maze_solve(&start.maze);
        for (uint64_t seed = 0; seed < 10; seed++) {
            ck_assert_int_eq(maze_best_step(solution, &start.kings, seed).dx, way);
        }
        maze_solution_free(solution);
    }
}

START_TEST(a_refused_step_has_its_cause) {
    const MazeStart start = maze_drawn("#-.B/W..*/+#..");
    const Kings near = {{{2, 2}, {4, 3}}, WHITE};
    const Kings black = {{{1, 2}, {4, 3}}, BLACK};
    ck_assert_int_eq(maze_check(&start.maze, &start.kings, (Step){-1, 0}), STEP_OFF_MAP);
    ck_assert_int_eq(maze_check(&start.maze, &start.kings, (Step){0, 1}), STEP_WALL);
    ck_assert_int_eq(maze_check(&start.maze, &start.kings, (Step){1, 1}), STEP_CLOSED);
    ck_assert_int_eq(maze_check(&start.maze, &start.kings, (Step){0, -1}), STEP_LEGAL);
    ck_assert_int_eq(maze_check(&start.maze, &near, (Step){1, 0}), STEP_TOUCHES);
    ck_assert_int_eq(maze_check(&start.maze, &black, (Step){0, -1}), STEP_CLOSED);
    ck_assert_int_eq(maze_ending(&start.maze, &(Kings){{{4, 2}, {2, 3}}, BLACK}), MAZE_FLAG);
}

static int32_t times_stood(const Kings *line, int32_t ply) {
    int32_t times = 0;
    for (int32_t i = ply; i >= 0; i -= 2) {
        times += squares_equal(line[i].at[WHITE], line[ply].at[WHITE]) &&
                 squares_equal(line[i].at[BLACK], line[ply].at[BLACK]);
    }
    return times;
}

START_TEST(the_third_time_ends_the_game) {
    const MazeStart start = maze_drawn("W..../...../...../....B");
    Random random = {4};
    MazeHistory history;
    int32_t repetitions = 0;
    history_init(&history, &start.maze, start.kings);
    for (int32_t tries = 0; tries < 4000; tries++) {
        const Step step = king_steps[random_below(&random, DIRECTIONS)];
        if (maze_check(&start.maze, &history.after[history.ply], step) != STEP_LEGAL) {
            continue;
        }
        history_step(&history, step);
        const bool third = times_stood(history.after, history.ply) == 3;
        REQUIRE(history_ending(&history) == (third ? MAZE_REPETITION : MAZE_OPEN));
        repetitions += third;
        for (int32_t back = third ? random_between(&random, 1, 4) : 0; back > 0; back--) {
            history_take_back(&history);
        }
    }
    ck_assert_int_gt(repetitions, 0);
    history_free(&history);
}

START_TEST(each_king_walks_his_own_floor) {
    const Maze maze = maze_drawn(".+.#./.#.#./.#.#./.-.#.").maze;
    ck_assert_int_eq(maze_walk(&maze, WHITE, (Square){1, 1}, (Square){3, 1}), 6);
    ck_assert_int_eq(maze_walk(&maze, BLACK, (Square){1, 1}, (Square){3, 1}), 2);
    ck_assert_int_eq(maze_walk(&maze, BLACK, (Square){1, 1}, (Square){1, 1}), 0);
    ck_assert_int_eq(maze_walk(&maze, BLACK, (Square){1, 1}, (Square){2, 4}), -1);
    ck_assert_int_eq(maze_walk(&maze, WHITE, (Square){1, 1}, (Square){5, 1}), -1);
}

TEST_GROUP(maze, small_maps_match_the_plain_search, wide_and_tall_maps_match_the_plain_search,
           long_delays_are_counted_exactly, good_and_best_steps_match_the_plain_search,
           reference_maps_have_their_values, the_study_has_its_published_squares,
           a_king_with_no_move_wins_for_black, a_lost_white_presses_on,
           a_refused_step_has_its_cause, the_third_time_ends_the_game,
           each_king_walks_his_own_floor)
