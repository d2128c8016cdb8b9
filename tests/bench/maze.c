/* The Mazes solver on the slowest maps found, beside a plain queue over pairs. */
#include "bench/bench.h"

#include "base/clock.h"
#include "base/memory.h"
#include "engine/maze/choice.h"
#include "engine/maze/solver.h"
#include "support/maze_oracle.h"
#include "support/race_oracle.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIDE = MAZE_SIDE_MOST };

static char two_flags(int32_t x, int32_t y) {
    return y == 1 && (x == 31 || x == 36) ? '*' : '.';
}

static char side_flags(int32_t x, int32_t y) {
    return x == 1 && (y == 31 || y == 36) ? '*' : '.';
}

static char far_edge(int32_t x, int32_t y) {
    return x == SIDE && y > 1 ? '*' : '.';
}

/* The slowest that hill climbing found: two fences that only Black must go round. */
static char fences(int32_t x, int32_t y) {
    if ((x == 8 && y >= 32 && y % 2 == 0) || (x == 30 && y >= 16 && y < 56)) {
        return '+';
    }
    return x == 1 && (y == 36 || y == 42) ? '*' : '.';
}

/* Lanes three squares wide, in which White can force his way past. */
static char corridors(int32_t x, int32_t y) {
    if (x % 4 == 0 && (x % 8 == 0 ? y > 3 : y < SIDE - 2)) {
        return '#';
    }
    return x < 4 && y == 1 ? '*' : '.';
}

static char spiral(int32_t x, int32_t y) {
    const int32_t across = x < SIDE + 1 - x ? x : SIDE + 1 - x;
    const int32_t up = y < SIDE + 1 - y ? y : SIDE + 1 - y;
    const int32_t ring = across < up ? across : up;
    const bool door = x == ring && y > ring && y < ring + 4;
    if ((ring % 4 == 0 && !door) || (y % 4 == 0 && x < y && x > y - 4 && y <= SIDE / 2)) {
        return '#';
    }
    return x == 1 && y < 4 ? '*' : '.';
}

/* Black can shut the short way, and send White round by the longest that fits. */
static char detour(int32_t x, int32_t y) {
    if (x == 1) {
        return '.';
    }
    if (x == 2 && y > 1) {
        return y == 61 ? '*' : '#';
    }
    return y % 2 == 1 || x == (y % 4 == 2 ? SIDE : 3) ? '+' : '#';
}

/* Each king has the two flags that make an open maze slowest. */
static char open_race(int32_t x, int32_t y) {
    return (char)(y == SIDE && (x == 31 || x == 36) ? 'o' : two_flags(x, y));
}

static char race_with_fences(int32_t x, int32_t y) {
    return (char)(x == SIDE && (y == 36 || y == 42) ? 'o' : fences(x, y));
}

static char race_side_by_side(int32_t x, int32_t y) {
    return (char)(y == 1 && (x == 29 || x == 34) ? 'o' : two_flags(x, y));
}

static char race_in_corridors(int32_t x, int32_t y) {
    return (char)(x > SIDE - 4 && x < SIDE && y == 1 ? 'o' : corridors(x, y));
}

static char race_with_detour(int32_t x, int32_t y) {
    return (char)(x == 1 && y == SIDE ? 'o' : detour(x, y));
}

static const struct {
    const char *name;
    char (*mark)(int32_t x, int32_t y);
} maps[] = {{"open, two flags below", two_flags},
            {"open, two flags at the side", side_flags},
            {"open, an edge of flags", far_edge},
            {"fences", fences},
            {"corridors", corridors},
            {"a spiral", spiral},
            {"a long detour", detour},
            {"a race, open, from end to end", open_race},
            {"a race, open, flags side by side", race_side_by_side},
            {"a race with fences", race_with_fences},
            {"a race in corridors", race_in_corridors},
            {"a race with a long detour", race_with_detour}};

static Maze draw(char (*mark)(int32_t x, int32_t y), int32_t columns, int32_t rows) {
    Maze maze = {.columns = columns, .rows = rows};
    for (int32_t i = 0; i < columns * rows; i++) {
        const int32_t x = i % columns + 1;
        const int32_t y = i / columns + 1;
        maze_set(&maze, (Square){x, y}, mark(x, y));
    }
    return maze;
}

static const Kings kings = {{{1, 63}, {1, 30}}, WHITE};

/* All that an analysis needs, the corresponding squares included. */
static int32_t analyze(const Maze *maze) {
    MazeSolution *solution = maze_solve(maze);
    for (int32_t i = 0; i < SIDE * SIDE * SIDE; i++) {
        maze_corresponding_row(solution, (Square){i / SIDE % SIDE + 1, i / SIDE / SIDE + 1},
                               i % SIDE + 1);
    }
    maze_best_step(solution, &kings, 0);
    const int32_t moves = maze_moves(solution, &kings);
    maze_solution_free(solution);
    return moves;
}

static int32_t search_plainly(const Maze *maze) {
    if (maze->is_race) {
        RaceOracle *oracle = race_oracle_new(maze, NULL, 0);
        const int32_t moves = race_oracle_value(oracle, &kings).moves;
        race_oracle_free(oracle);
        return moves;
    }
    MazeOracle *oracle = maze_oracle_new(maze);
    const int32_t moves = maze_oracle_moves(oracle, &kings);
    maze_oracle_free(oracle);
    return moves;
}

/* In a process of its own, for its peak memory. */
static Cost cost_apart(int32_t (*work)(const Maze *), const Maze *maze, int32_t runs) {
    double times[5];
    struct rusage usage = {0};
    for (int32_t i = 0; i < runs; i++) {
        const double start = clock_seconds();
        const pid_t pid = fork();
        if (pid == 0) {
            work(maze);
            _exit(0);
        }
        int status = 0;
        insist(wait4(pid, &status, 0, &usage) == pid && status == 0, "solving");
        times[i] = 1000 * (clock_seconds() - start);
    }
    return (Cost){median(times, runs), (double)usage.ru_maxrss / 1024};
}

static void bench_steps(void) {
    enum { RUNS = 10000 };
    const Maze maze = draw(two_flags, SIDE, SIDE);
    MazeSolution *solution = maze_solve(&maze);
    const double start = clock_seconds();
    for (int32_t i = 0; i < RUNS; i++) {
        maze_best_step(solution, &(Kings){{{i % SIDE + 1, 40}, {20, 20}}, (King)(i % 2)}, 0);
    }
    report("the best step on a solved map", 1e6 * (clock_seconds() - start) / RUNS, "us");
    maze_solution_free(solution);
}

static void bench_small(const char *name, char corner) {
    enum { RUNS = 1000 };
    Maze maze = draw(two_flags, 11, 8);
    maze_set(&maze, (Square){1, 2}, '*');
    maze_set(&maze, (Square){1, 7}, '*');
    maze_set(&maze, (Square){11, 2}, corner);
    maze_set(&maze, (Square){11, 7}, corner);
    const double start = clock_seconds();
    for (int32_t i = 0; i < RUNS; i++) {
        maze_solution_free(maze_solve(&maze));
    }
    report_at_most(name, 1e6 * (clock_seconds() - start) / RUNS, "us", 1000);
}

void bench_maze(void) {
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        const Maze maze = draw(maps[i].mark, SIDE, SIDE);
        const Cost cost = cost_apart(analyze, &maze, 5);
        const Cost plain = cost_apart(search_plainly, &maze, 1);
        report_at_most(phrase("64x64, %s", maps[i].name), cost.ms, "ms", 250);
        report_at_most("  memory", cost.mb, "MB", maze.is_race ? 48 : 32);
        report_at_least(phrase("  against a plain search, %.0f ms", plain.ms), plain.ms / cost.ms,
                        "times", 10);
    }
    bench_steps();
    bench_small("solving an open 11x8", '.');
    bench_small("the same as a race", 'o');
}
