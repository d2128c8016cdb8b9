#include "levels/rush.h"

#include "base/clock.h"
#include "base/random.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define UNTIMED " untimed"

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
    progress_raise(
        progress, FEAT_SCORE,
        phrase("%s %" PRIu64 "%s", day_name(rush->day), rush->seed, rush->timed ? "" : UNTIMED),
        rush->solved);
}

/* `rest` starts with the day. */
static void consider(RushScore *best, long score, const char *rest, bool timed, int32_t limit) {
    if (score > best->score && score < limit && (strstr(rest, UNTIMED) == NULL) == timed) {
        *best = (RushScore){(int32_t)score, escaped(phrase("%.10s", rest))};
    }
}

RushScore rush_best(const Progress *progress, bool timed, int32_t limit) {
    const Achievements *older = &progress->feats[FEAT_RUSH];
    const Achievements *scores = &progress->feats[FEAT_SCORE];
    RushScore best = {0, ""};
    for (int32_t i = 0; i < older->count; i++) {
        char *rest = NULL;
        const long score = strtol(older->items[i].name, &rest, 10);
        consider(&best, score, rest + (*rest == ' '), timed, limit);
    }
    for (int32_t i = 0; i < scores->count; i++) {
        consider(&best, scores->items[i].count, scores->items[i].name, timed, limit);
    }
    return best;
}
