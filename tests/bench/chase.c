/* The Chase solver: a whole analysis, and the longest that a key can wait for it in a game. */
#include "bench/bench.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "engine/chase/ideas.h"
#include "support/chase_oracle.h"

#include <stdio.h>

/* Keeps the longest time between two calls. */
typedef struct {
    double last, longest_ms;
} Laps;

static void lap(Laps *laps) {
    const double now = clock_seconds();
    const double ms = 1000 * (now - laps->last);
    *laps = (Laps){now, ms > laps->longest_ms ? ms : laps->longest_ms};
}

static void play_at_random(Solver *solver, const ChaseBoard *arena, Chase chase, Random *random,
                           Laps *laps) {
    while (!chase_over(&chase)) {
        solver_best_color(solver, &chase, 0);
        solver_winning_colors(solver, &chase);
        chase_advice(solver, arena, &chase);
        lap(laps);
        chase = chase_ban(&chase, (Color)((chase.ban + random_below(random, 2)) % COLORS + 1));
        Replies replies;
        solver_best_reply(solver, &chase, 0);
        solver_good_replies(solver, &chase, &replies);
        lap(laps);
        chase_safe_replies(arena, &chase, &replies);
        if (replies.count == 0) {
            return;
        }
        chase = chase_put(arena, &chase, replies.at[random_below(random, replies.count)]);
    }
}

static void bench_games(const char *rows) {
    const ChaseStart start = chase_grid(rows, EMPTY, 0, 0);
    ChaseBoard arena;
    const Chase chase = chase_start(&start, &arena);
    Solver *solver = solver_new(&arena);
    Laps laps = {clock_seconds(), 0};
    solver_prepare(solver, &chase);
    lap(&laps);
    report("  preparing a game", laps.longest_ms, "ms");
    laps = (Laps){clock_seconds(), 0};
    Random random = {1};
    for (int32_t game = 0; game < 100; game++) {
        play_at_random(solver, &arena, chase, &random, &laps);
    }
    report_at_most("  the slowest move of 100 random games", laps.longest_ms, "ms", 33);
    solver_free(solver);
}

void bench_chase(void) {
    static const char *const boards[] = {
        "..../..../..../....", "#####3#/#.....#/#.....#/2.....1/#2.####",
        "..#3.......3/..1##.#.#.##/1####2######/###.#####.2#",
        "31.#...#/..##..#./..#....#/3#.2####", ".1..../.....#/......"};
    /* All analyses come first, while this process is small: a child's peak starts from it. */
    for (int32_t i = 0; i < COUNT_OF(boards); i++) {
        const ChaseStart start = chase_grid(boards[i], EMPTY, 0, 0);
        const char *file = "";
        for (int32_t row = 0; row < start.rows; row++) {
            file = phrase("%s%s\n", file, start.at[row]);
        }
        file_put("board", file);
        const Cost cost = cost_of("board", 5, ARGS(PARITY, "analyze", "--game", "chase"));
        report_at_most(phrase("analyze %.50s", boards[i]), cost.ms, "ms", i == 0 ? 50 : 250);
        report_at_most("  memory", cost.mb, "MB", 64);
    }
    for (int32_t i = 0; i < COUNT_OF(boards); i++) {
        printf("  play %s\n", boards[i]);
        bench_games(boards[i]);
    }
}
