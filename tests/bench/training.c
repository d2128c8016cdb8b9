/* Training: where simulated players settle, and how long its puzzles take to make. */
#include "bench/bench.h"

#include "base/clock.h"
#include "games/chase/position.h"
#include "games/common/king_steps.h"
#include "games/list.h"
#include "games/maze/position.h"
#include "levels/catalog.h"
#include "levels/puzzle_search.h"
#include "levels/round.h"
#include "levels/sources/training.h"
#include "store/rating.h"
#include "support/players.h"

#include <stdio.h>
#include <string.h>

enum { PERFECT = -1, FARTHEST_LOOK = 7, PUZZLES = 330, PUZZLES_TO_SETTLE = 30 };

static Move move_of(const Game *game, int32_t look, Random *random) {
    if (look == PERFECT) {
        return game_best_move(game);
    }
    if (strcmp(game->setup.type->name, "chase") == 0) {
        const ChaseStart grid = chase_now(game);
        return (Move){.number = player_color(&grid, look, random)};
    }
    return step_move(player_step(maze_of(game), maze_kings(game), look, random));
}

/* It has nowhere to save, which spares the disk. */
static void new_profile(Profile *profile, uint64_t seed) {
    profile_init(profile, all_games, &level_catalog, "parity");
    profile->store.state = (Path){0};
    profile->seed = seed;
}

/* The first try at a puzzle of the real course, which then gives the next. True if solved. */
static bool try_one(Profile *profile, Level *level, int32_t look, Random *random) {
    const int32_t mark = phrases_mark();
    Round round;
    round_open(&round, profile, level, 0, NULL);
    while (!round.attempt.mistaken && round_state(&round) == ROUND_OPEN) {
        if (game_human_to_move(&round.game)) {
            round_play(&round, move_of(&round.game, look, random));
        } else {
            round_advance(&round);
        }
    }
    const bool solved = !round.attempt.mistaken;
    level->series->next(&round, level);
    round_free(&round);
    phrases_release(mark);
    return solved;
}

typedef struct {
    double grade, percent_solved; /* both once he has settled */
} Settling;

static Settling settle(const Grading *grading, int32_t look) {
    Profile profile;
    Random random = {1};
    Settling sum = {0};
    new_profile(&profile, 1);
    Level level = training_start(&profile, grading);
    for (int32_t i = 0; i < PUZZLES; i++) {
        const bool solved = try_one(&profile, &level, look, &random);
        if (i >= PUZZLES_TO_SETTLE) {
            sum.grade += rating_grade(rating_now(&profile.progress, grading));
            sum.percent_solved += solved ? 100 : 0;
        }
    }
    profile_free(&profile);
    const double counted = PUZZLES - PUZZLES_TO_SETTLE;
    return (Settling){sum.grade / counted, sum.percent_solved / counted};
}

static void bench_players(const Grading *grading) {
    Settling weaker = settle(grading, GUESSER);
    report_at_most(phrase("  a guesser (solves %.0f%%)", weaker.percent_solved), weaker.grade,
                   "grade", 2);
    for (int32_t look = 1; look <= FARTHEST_LOOK; look++) {
        const Settling settled = settle(grading, look);
        report_at_least(phrase("  looking %d ahead (solves %.0f%%)", look, settled.percent_solved),
                        settled.grade, "grade", weaker.grade + 0.01);
        weaker = settled;
    }
    Profile profile;
    int32_t puzzles = 0;
    new_profile(&profile, 1);
    Level level = training_start(&profile, grading);
    for (; rating_grade(rating_now(&profile.progress, grading)) < GRADES; puzzles++) {
        try_one(&profile, &level, PERFECT, NULL);
    }
    profile_free(&profile);
    report_at_most("  a perfect player reaches grade 10 after", puzzles, "", 25);
}

static double slower(double ms, double began) {
    const double since = 1000 * (clock_seconds() - began);
    return since > ms ? since : ms;
}

static void bench_making(const Grading *grading) {
    enum { NUMBERS = 200, FINDS = 30 };
    Profile profile;
    double by_name = 0;
    double moment = 0;
    double ready = 0;
    double unprepared[FINDS];
    new_profile(&profile, 1);
    for (int32_t i = 0; i < GRADES * NUMBERS; i++) {
        const double began = clock_seconds();
        Start start = grading->make(i % GRADES + 1, (uint64_t)i / GRADES);
        by_name = slower(by_name, began);
        start_free(&start);
    }
    for (int32_t i = 0; i < FINDS; i++) {
        const PuzzleRequest wanted = {grading, .grade = GRADES - i % 3};
        const double first = clock_seconds();
        double began = first;
        while (puzzle_search_ahead(&profile, wanted)) {
            moment = slower(moment, began);
            began = clock_seconds();
        }
        unprepared[i] = slower(0, first);
        began = clock_seconds();
        const GradedPuzzle puzzle = puzzle_search_take(&profile, wanted);
        Start start = grading->make(puzzle.grade, (uint64_t)puzzle.number);
        ready = slower(ready, began);
        start_free(&start);
    }
    profile_free(&profile);
    report_at_most("  the slowest of 2,000 puzzles by name", by_name, "ms", 250);
    report("  grades 8 to 10: finding the next, median", median(unprepared, FINDS), "ms");
    report("    the longest that a key waits meanwhile", moment, "ms");
    report("    serving it once it is found, at most", ready, "ms");
}

void bench_training(void) {
    for (int32_t i = 0; grading_at(all_games, i) != NULL; i++) {
        printf("  %s\n", grading_at(all_games, i)->title);
        bench_players(grading_at(all_games, i));
        bench_making(grading_at(all_games, i));
    }
}
