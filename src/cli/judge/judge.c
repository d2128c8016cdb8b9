/* `parity judge`. */
#include "cli/commands.h"

#include "base/clock.h"
#include "base/signals.h"
#include "cli/judge/advice.h"
#include "cli/judge/trial.h"
#include "cli/output.h"
#include "games/import.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const double seconds_to_shrink = 5;

/* An empty line wipes it. */
static void show_progress(const char *line) {
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r%-48s\r", line);
    }
}

/* Replaces `failed` with the game of `plan`, if that gets the same verdict. */
static bool fails_too(Trial *failed, const Plan *plan, const Options *options, double deadline) {
    if (clock_seconds() > deadline || signals_ending() != 0) {
        return false;
    }
    Trial trial;
    show_progress(phrase("looking for a smaller failure: n = %d", plan->size));
    trial_run(&trial, plan, options);
    if (trial.verdict != failed->verdict) {
        game_free(&trial.game);
        return false;
    }
    game_free(&failed->game);
    *failed = trial;
    return true;
}

/* Tries the small grids, then bisects the sizes above them, as for an array that is too short. */
static void shrink(Trial *failed, const Options *options) {
    const double deadline = clock_seconds() + seconds_to_shrink;
    Suite smaller = {0};
    suite_build_smaller(&smaller, &failed->plan);
    for (int32_t i = 0;
         i < smaller.count && !fails_too(failed, &smaller.plans[i], options, deadline); i++) {
    }
    free(smaller.plans);
    for (int32_t passed = SMALL; passed + 1 < failed->plan.size;) {
        Plan plan = failed->plan;
        plan.size = (passed + plan.size) / 2;
        passed = fails_too(failed, &plan, options, deadline) ? passed : plan.size;
    }
}

typedef struct {
    int32_t games, largest;
    double slowest;
} Tally;

/* Leaves the first failure in `trial`, or else the last game. */
static Tally run_suite(Trial *trial, const Game *given, const Options *options) {
    Suite suite = {0};
    Tally tally = {0};
    const int32_t mark = phrases_mark();
    suite_build(&suite, given, options);
    const int32_t games = options->given[OPTION_GAMES] ? options->games : suite.count;
    while (tally.games < games && trial->verdict == VERDICT_ACCEPTED) {
        const Plan plan = suite_plan(&suite, tally.games++);
        phrases_release(mark);
        show_progress(phrase("game %d of %d: n = %d", tally.games, games, plan.size));
        game_free(&trial->game);
        trial_run(trial, &plan, options);
        tally.largest = greater(tally.largest, plan.size);
        tally.slowest =
            trial->program.seconds > tally.slowest ? trial->program.seconds : tally.slowest;
    }
    free(suite.plans);
    return tally;
}

static Status conclude(Trial *trial, const Tally *tally, const Options *options) {
    const bool accepted = trial->verdict == VERDICT_ACCEPTED;
    Status status = accepted ? STATUS_DONE : STATUS_JUDGED_FAILED;
    const char *error = "";
    if (!accepted) {
        report_failure(trial, options);
    }
    if (options->save != NULL && report_save(trial, options->save, &error)) {
        print("To watch it: parity replay %s\n", escaped(options->save));
    } else if (options->save != NULL) {
        status = complain(error);
    }
    if (accepted) {
        print(tally->games == 1 ? "accepted: %s game, n up to %d, at most %.2f s a game\n"
                                : "accepted: %s games, n up to %d, at most %.2f s a game\n",
              number_grouped(tally->games), tally->largest, tally->slowest);
    } else {
        print_line(report_verdict(trial));
    }
    return status;
}

static bool read_input(const char *path, Import *import, const char **error) {
    Reader reader;
    reader_open(&reader, path);
    if (!import_read(import, &reader, all_games, 0, error)) {
        return false;
    }
    const Game *game = &import->game;
    if (game->setup.type != &coloring_type) {
        return fail(error, "%s: it is no game of 3-Coloring; king cases need --game kings",
                    escaped(path));
    }
    return (game->count > 0 && game->opening == 0) ||
           fail(error, "%s: expected a game with moves, from an empty grid", escaped(path));
}

static Status judge(const Game *given, const Options *options) {
    Trial trial = {0};
    programs_prepare();
    const Tally tally = run_suite(&trial, given, options);
    if (trial.verdict != VERDICT_ACCEPTED && trial.verdict != VERDICT_NONE && given == NULL) {
        shrink(&trial, options);
    }
    show_progress("");
    Status status = STATUS_ERROR;
    if (signals_ending() == 0) {
        status = trial.verdict == VERDICT_NONE ? complain(trial.cause)
                                               : conclude(&trial, &tally, options);
    }
    game_free(&trial.game);
    return status;
}

Status run_judge(const Options *options) {
    Import input = {0};
    const char *error = "";
    const bool ready = judge_precheck(options, &error) &&
                       (options->input == NULL || read_input(options->input, &input, &error));
    const Status status =
        ready ? judge(options->input != NULL ? &input.game : NULL, options) : complain(error);
    import_free(&input);
    return status;
}
