/* The solver of races, and the computer's steps in them, against the search by the rules alone. */
#include "support/testing.h"

#include "base/random.h"
#include "engine/maze/choice.h"
#include "engine/maze/history.h"
#include "engine/maze/walks.h"
#include "support/maze_oracle.h"
#include "support/race_oracle.h"

/* Cramped ones have many stalemates. White may have no flag. */
static Maze random_race(Random *random, int32_t columns, int32_t rows) {
    Maze maze = {.columns = columns, .rows = rows};
    const int32_t rough = random_below(random, 60);
    for (int32_t i = 0; i < columns * rows; i++) {
        const int32_t kind = random_below(random, 100) < rough ? random_below(random, 5) : 5;
        maze_set(&maze, maze_square(&maze, i), "###+-."[kind]);
    }
    for (int32_t flags = random_between(random, 2, 6); flags > 0; flags--) {
        maze_set(&maze, maze_square(&maze, random_below(random, columns * rows)), "*o"[flags % 2]);
    }
    return maze;
}

static int32_t position_count(const Maze *maze) {
    return 2 * maze->columns * maze->rows * maze->columns * maze->rows;
}

/* False for a position that no game can have. */
static bool nth_position(const Maze *maze, const RaceOracle *oracle, int32_t index, Kings *kings) {
    const int32_t area = maze->columns * maze->rows;
    *kings = (Kings){{maze_square(maze, index / 2 / area), maze_square(maze, index / 2 % area)},
                     (King)(index % 2)};
    return race_oracle_allows(oracle, kings) &&
           maze_mark(maze, kings->at[kings->to_move]) != "*o"[kings->to_move];
}

typedef struct {
    int32_t results[WINNER_NONE + 1], stalemates;
} Tally;

static void check_values(const Maze *maze, const MazeSolution *solution, const RaceOracle *oracle,
                         Tally *tally) {
    for (int32_t i = 0; i < position_count(maze); i++) {
        Kings kings;
        if (!nth_position(maze, oracle, i, &kings)) {
            continue;
        }
        const RaceValue value = race_oracle_value(oracle, &kings);
        REQUIRE(maze_winner(solution, &kings) == value.winner);
        for (King king = WHITE; king <= BLACK; king++) {
            REQUIRE(maze_moves_of(solution, king, &kings) ==
                    (value.winner == winner_is(king) ? value.moves : -1));
        }
        const MazeEnding ending = maze_ending(maze, &kings);
        REQUIRE((ending == MAZE_FLAG) == (value.moves == 0));
        REQUIRE(ending == MAZE_OPEN || maze_winner_at_end(maze, &kings, ending) == value.winner);
        tally->results[value.winner]++;
        tally->stalemates += ending == MAZE_NO_MOVE;
    }
}

static void check_map(const Maze *maze, Tally *tally) {
    MazeSolution *solution = maze_solve(maze);
    RaceOracle *oracle = race_oracle_new(maze, NULL, 0);
    check_values(maze, solution, oracle, tally);
    race_oracle_free(oracle);
    maze_solution_free(solution);
}

START_TEST(small_races_match_the_plain_search) {
    Random random = {1};
    Tally tally = {0};
    for (int32_t i = 0; i < sample_size(3000); i++) {
        const int32_t columns = random_between(&random, 1, 9);
        const Maze maze = random_race(&random, columns, random_between(&random, 1, 7));
        check_map(&maze, &tally);
    }
    ck_assert(tally.results[WINNER_WHITE] > 10000 && tally.results[WINNER_BLACK] > 10000);
    ck_assert(tally.results[WINNER_NONE] > 10000 && tally.stalemates > 1000);
}
END_TEST

START_TEST(wide_and_tall_races_match_the_plain_search) {
    static const int32_t sizes[][2] = {{64, 3}, {3, 64}, {64, 1}, {1, 64}, {11, 8}, {17, 18}};
    Random random = {2};
    Tally tally = {0};
    for (int32_t i = 0; i < sample_size(5) * COUNT_OF(sizes); i++) {
        const int32_t *size = sizes[i % COUNT_OF(sizes)];
        const Maze maze = random_race(&random, size[0], size[1]);
        check_map(&maze, &tally);
    }
    ck_assert_int_gt(tally.results[WINNER_BLACK], 0);
}
END_TEST

/* For the king to move: 1 for a win, 0 for a draw, -1 for a loss. */
static int32_t worth_of(RaceValue value, King king) {
    return value.winner == WINNER_NONE ? 0 : value.winner == winner_is(king) ? 1 : -1;
}

/* What the mover wants most of: a quick win, else a draw with many traps, else a slow loss. */
static int32_t merit_of(const RaceOracle *oracle, const Kings *after) {
    enum { LONGEST = 10000 };
    const King mover = king_other(after->to_move);
    const RaceValue value = race_oracle_value(oracle, after);
    int32_t traps = 0;
    if (value.winner != WINNER_NONE) {
        return worth_of(value, mover) * (LONGEST - value.moves);
    }
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings answered = kings_after(after, king_steps[i]);
        traps += race_oracle_allows(oracle, &answered) &&
                 race_oracle_value(oracle, &answered).winner == winner_is(mover);
    }
    return traps;
}

static void check_steps(const MazeSolution *solution, const RaceOracle *oracle, const Kings *kings,
                        uint64_t seed) {
    const int32_t worth = worth_of(race_oracle_value(oracle, kings), kings->to_move);
    int32_t most = INT32_MIN;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(kings, king_steps[i]);
        const bool legal = race_oracle_allows(oracle, &after);
        REQUIRE((maze_check(maze_solved_map(solution), kings, king_steps[i]) == STEP_LEGAL) ==
                legal);
        REQUIRE(maze_is_good(solution, kings, king_steps[i]) ==
                (legal && worth >= 0 &&
                 worth_of(race_oracle_value(oracle, &after), kings->to_move) == worth));
        most = legal ? greater(most, merit_of(oracle, &after)) : most;
    }
    const Kings chosen = kings_after(kings, maze_best_step(solution, kings, seed));
    REQUIRE(race_oracle_allows(oracle, &chosen) && merit_of(oracle, &chosen) == most);

    const Kings passed = {{kings->at[WHITE], kings->at[BLACK]}, king_other(kings->to_move)};
    REQUIRE(maze_correspond(solution, kings->at[WHITE], kings->at[BLACK]) ==
            (worth < worth_of(race_oracle_value(oracle, &passed), kings->to_move)));
}

START_TEST(the_computer_wins_fastest_loses_slowest_and_sets_the_most_traps) {
    Random random = {3};
    for (int32_t round = 0; round < sample_size(200); round++) {
        const Maze maze = random_race(&random, 7, 5);
        MazeSolution *solution = maze_solve(&maze);
        RaceOracle *oracle = race_oracle_new(&maze, NULL, 0);
        for (int32_t i = 0; i < position_count(&maze); i++) {
            Kings kings;
            if (nth_position(&maze, oracle, i, &kings) && maze_ending(&maze, &kings) == MAZE_OPEN) {
                check_steps(solution, oracle, &kings, random_next(&random));
            }
        }
        race_oracle_free(oracle);
        maze_solution_free(solution);
    }
}
END_TEST

/* Black is two steps from his flag, so he wins whichever way White goes. */
START_TEST(a_lost_king_still_runs_for_his_flag) {
    for (int32_t way = -1; way <= 1; way += 2) {
        const MazeStart start = maze_drawn(way > 0 ? "......W..*/##########/....o.B..."
                                                   : "*..W....../##########/...B.o....");
        MazeSolution *solution = maze_solve(&start.maze);
        const Kings kings = start.kings;
        ck_assert_int_eq(maze_winner(solution, &kings), WINNER_BLACK);
        for (uint64_t seed = 0; seed < 10; seed++) {
            ck_assert_int_eq(maze_best_step(solution, &kings, seed).dx, way);
        }
        maze_solution_free(solution);
    }
}
END_TEST

static int32_t list_repeated(const MazeHistory *history, Kings *repeated) {
    int32_t count = 0;
    for (int32_t ply = 0; ply <= history->ply; ply++) {
        const Kings *kings = &history->after[ply];
        for (int32_t earlier = ply - 2; earlier >= 0; earlier -= 2) {
            if (squares_equal(history->after[earlier].at[WHITE], kings->at[WHITE]) &&
                squares_equal(history->after[earlier].at[BLACK], kings->at[BLACK])) {
                repeated[count++] = *kings;
            }
        }
    }
    return count;
}

/* The kings mostly step back to where they came from. Returns how many positions stood twice. */
static int32_t check_shuffling(const Maze *maze, Kings start, Random *random) {
    enum { TRIES = 40 };
    Kings repeated[TRIES];
    MazeHistory history;
    Tally tally = {0};
    history_init(&history, maze, start);
    for (int32_t i = 0; i < TRIES; i++) {
        const Kings *now = &history.after[history.ply];
        Step step = king_steps[random_below(random, DIRECTIONS)];
        if (history.ply >= 2 && random_below(random, 3) > 0) {
            const Square from = now->at[now->to_move];
            const Square back = now[-2].at[now->to_move];
            step = (Step){(int8_t)(back.x - from.x), (int8_t)(back.y - from.y)};
        }
        if (maze_check(maze, now, step) == STEP_LEGAL) {
            history_step(&history, step);
        }
        if (history_ending(&history) != MAZE_OPEN) {
            history_take_back(&history);
        }
    }
    const int32_t count = list_repeated(&history, repeated);
    RaceOracle *oracle = race_oracle_new(maze, repeated, count);
    check_values(maze, history_outlook(&history, history.ply), oracle, &tally);
    race_oracle_free(oracle);
    history_free(&history);
    return count;
}

START_TEST(a_position_that_has_stood_twice_is_a_draw_for_both_kings) {
    Random random = {4};
    int32_t repeated = 0;
    for (int32_t round = 0; round < sample_size(500); round++) {
        const Maze maze = random_race(&random, 6, 5);
        const Kings start = {{maze_square(&maze, random_below(&random, 30)),
                              maze_square(&maze, random_below(&random, 30))},
                             WHITE};
        if (maze_can_place(&maze, start.at[WHITE], start.at[BLACK]) &&
            maze_ending(&maze, &start) == MAZE_OPEN) {
            repeated += check_shuffling(&maze, start, &random);
        }
    }
    ck_assert_int_gt(repeated, 50);
}
END_TEST

TEST_GROUP(race, small_races_match_the_plain_search, wide_and_tall_races_match_the_plain_search,
           the_computer_wins_fastest_loses_slowest_and_sets_the_most_traps,
           a_lost_king_still_runs_for_his_flag,
           a_position_that_has_stood_twice_is_a_draw_for_both_kings)
