#include "levels/rush.h"

#include "base/clock.h"
#include "base/random.h"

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
    if (rush->solved > 0) {
        progress_add(
            progress, FEAT_RUSH,
            phrase("%d %s%s", rush->solved, day_name(clock_today()), rush->timed ? "" : UNTIMED),
            CREDIT_PLAIN);
    }
}

RushScore rush_best(const Progress *progress, bool timed, int32_t limit) {
    const Achievements *rushes = &progress->feats[FEAT_RUSH];
    RushScore best = {0, ""};
    for (int32_t i = 0; i < rushes->count; i++) {
        char *rest = NULL;
        const long score = strtol(rushes->items[i].name, &rest, 10);
        if (score > best.score && score < limit && (strstr(rest, UNTIMED) == NULL) == timed) {
            best = (RushScore){(int32_t)score, escaped(phrase("%.10s", rest + (*rest == ' ')))};
        }
    }
    return best;
}
