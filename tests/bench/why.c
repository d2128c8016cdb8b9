/* How long an explanation and a hint take. */
#include "bench/bench.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/work.h"
#include "games/chase/chase.h"
#include "games/list.h"
#include "games/maze/maze.h"
#include "levels/graded_name.h"
#include "support/games.h"

#include <math.h>

typedef struct {
    double explanation, hint; /* the slowest, in milliseconds */
} Slowest;

/* Up to the first move from the start that changes the result; empty if there is none. */
static PlayLine first_wrong_move(Game *game) {
    const Result result = game_best_result(game);
    PlayLine wrong = {0};
    for (int32_t i = 0; i < 12 && wrong.count == 0; i++) {
        const Move move = i < 9 ? (Move){.x = (int16_t)(i % 3 - 1), .y = (int16_t)(i / 3 - 1)}
                                : (Move){.number = (uint8_t)(i - 8)};
        if ((i < 9) == (game->setup.type == &maze_type) && game_check(game, move) == NULL) {
            game_play(game, move);
            wrong = game_best_result(game) != result ? play_line_of(game, game->ply) : wrong;
            game_seek(game, game->ply - 1);
        }
    }
    return wrong;
}

/* Each on a copy that has solved nothing yet, which is slower than in any game. */
static void measure(Game game, Slowest *slowest) {
    const int32_t mark = phrases_mark();
    PlayLine lines[] = {{0}, first_wrong_move(&game)};
    for (int32_t i = 0; i <= COUNT_OF(lines); i++) {
        Game fresh = game_copy(&game);
        Explanation explanation = {0};
        const double began = clock_seconds();
        if (i < COUNT_OF(lines)) {
            explanation_make(&explanation, &fresh, fresh.ply, &lines[i]);
        } else {
            fresh.setup.type->hint(&fresh);
        }
        double *worst = i < COUNT_OF(lines) ? &slowest->explanation : &slowest->hint;
        *worst = fmax(*worst, 1000 * (clock_seconds() - began));
        explanation_free(&explanation);
        game_free(&fresh);
    }
    play_line_free(&lines[1]);
    game_free(&game);
    phrases_release(mark);
}

static void report_both(const char *boards, Slowest slowest) {
    report_at_most(phrase("%s: the slowest explanation", boards), slowest.explanation, "ms", 16);
    report_at_most("  and the slowest hint", slowest.hint, "ms", 16);
}

static void bench_campaign(void) {
    Strings paths = {0};
    Slowest slowest = {0};
    list_levels(&paths);
    for (int32_t i = 0; i < paths.count; i++) {
        for (int32_t stage = 0, last = 0; stage <= last; stage++) {
            Round round = open_round(store_name(paths.items[i]), stage);
            last = round.attempt.further_stages;
            if (round.game.setup.type->explain != NULL) {
                measure(game_take(&round.game), &slowest);
            }
            round_free(&round);
        }
    }
    report_both("the campaign", slowest);
    strings_free(&paths);
}

typedef struct {
    double last, longest;
} Silence;

static bool note_silence(void *context, int32_t percent) {
    Silence *silence = context;
    (void)percent;
    silence->longest = fmax(silence->longest, clock_seconds() - silence->last);
    silence->last = clock_seconds();
    return true;
}

/* The board is solved already, as in a game. */
static void bench_large(const char *name, Game game) {
    Explanation explanation = {0};
    game_best_result(&game);
    const double began = clock_seconds();
    Silence silence = {.last = began};
    work_oversee(note_silence, &silence);
    explanation_make(&explanation, &game, 0, &(PlayLine){0});
    note_silence(&silence, 0);
    work_oversee(NULL, NULL);
    report(name, 1000 * (clock_seconds() - began), "ms");
    report("  the longest that a key to stop it waits", 1000 * silence.longest, "ms");
    explanation_free(&explanation);
    game_free(&game);
}

/* Open, with the kings in opposition from two edges. */
static Game largest_map(char behind_white) {
    Text lines = {0};
    for (int32_t y = 1; y <= DRAWING_SIDE_MOST; y++) {
        text_add(&lines, "row %c", behind_white);
        for (int32_t x = 2; x < DRAWING_SIDE_MOST; x++) {
            text_add(&lines, "%c", y != 32 ? '.' : x == 3 ? 'W' : x == 62 ? 'B' : '.');
        }
        text_add(&lines, "*\n");
    }
    return start_game(&maze_type, text_to_phrase(&lines), 0);
}

void bench_why(void) {
    enum { PUZZLES = 500 };
    for (int32_t i = 0; grading_at(all_games, i) != NULL; i++) {
        const Grading *grading = grading_at(all_games, i);
        const Setup setup = setup_of_best_players(grading_game(all_games, grading));
        Slowest slowest = {0};
        for (int32_t number = 0; number < PUZZLES; number++) {
            measure(game_new(&setup, grading->make(number % GRADES + 1, 7000U + (uint64_t)number)),
                    &slowest);
        }
        report_both(phrase("%d graded, %s", PUZZLES, grading->name), slowest);
    }
    bench_campaign();
    bench_large("an open 64×64 maze", largest_map('.'));
    bench_large("an open 64×64 race", largest_map('o'));
    bench_large("the empty 4×4 in Chase",
                start_game(&chase_type, "row ....\nrow ....\nrow ....\nrow ....\n", 0));
}
