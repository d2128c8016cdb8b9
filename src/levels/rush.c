#include "levels/rush.h"

#include "base/clock.h"
#include "base/random.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

Puzzle rush_puzzle(const Rush *rush, GameList games) {
    enum { SOLVED_A_LEVEL = 5 };
    const int32_t played = rush->solved + rush->mistakes;
    Random random = random_stream(rush->seed, (uint64_t)played);
    Puzzle puzzle = puzzle_featured(games, played);
    puzzle.level = lesser(1 + rush->solved / SOLVED_A_LEVEL, LEVELS);
    puzzle.number = random_between(&random, 1, FIRST_DAILY_NUMBER - 1);
    return puzzle;
}

void rush_count(Rush *rush, GameList games, bool solved) {
    const Puzzle puzzle = rush_puzzle(rush, games);
    if (solved) {
        rush->solved++;
    } else if (rush->mistakes < RUSH_MISTAKES) {
        rush->missed[rush->mistakes++] = puzzle;
    }
}

double rush_seconds_left(const Rush *rush, double now) {
    return rush->timed && rush->began > 0 ? rush->began + RUSH_SECONDS - now : RUSH_SECONDS;
}

bool rush_is_over(const Rush *rush, double now) {
    return rush->mistakes == RUSH_MISTAKES || rush_seconds_left(rush, now) <= 0;
}

void rush_record(const Rush *rush, Progress *progress) {
    progress_raise_score(progress,
                         (RushScore){rush->solved, rush->day, (int64_t)rush->seed, rush->timed});
}
