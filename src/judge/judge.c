/* `parity judge`. */
#include "judge/judge.h"

#include "base/clock.h"
#include "base/output.h"
#include "base/signals.h"
#include "games/import.h"
#include "judge/crew.h"
#include "judge/precheck.h"
#include "judge/report.h"
#include "judge/trial.h"

#include <stdlib.h>

static const double seconds_to_shrink = 5;

/* Replaces `failed` with the game of `plan`, if that gets the same verdict. */
static bool fails_too(Trial *failed, const Plan *plan, const Options *options, double deadline) {
    if (clock_seconds() > deadline || signals_ending() != 0) {
        return false;
    }
    Trial trial;
    const int32_t mark = phrases_mark();
    report_progress(phrase("looking for a smaller failure: n = %d", plan->size));
    trial_run(&trial, plan, options);
    if (trial.ruling.verdict != failed->ruling.verdict) {
        game_free(&trial.game);
        phrases_release(mark);
        return false;
    }
    game_free(&failed->game);
    *failed = trial;
    return true;
}

/* Tries the small grids, then bisects the sizes above them, as for an array that is too short. */
static void shrink(Trial *failed, const Options *options) {
    const double deadline = clock_seconds() + seconds_to_shrink;
    ColoringSuite smaller = {0};
    coloring_suite_build_smaller(&smaller, &failed->plan);
    for (int32_t i = 0;
         i < smaller.count && !fails_too(failed, &smaller.plans[i], options, deadline); i++) {
    }
    free(smaller.plans);
    for (int32_t passed = SMALL_SIZE; passed + 1 < failed->plan.size;) {
        Plan plan = failed->plan;
        plan.size = (passed + plan.size) / 2;
        passed = fails_too(failed, &plan, options, deadline) ? passed : plan.size;
    }
}

typedef struct {
    const Options *options;
    ColoringSuite suite;
} Job;

/* Leaves its failure in `kept`, or else the suite's last game if it had that. Returns which. */
static int32_t play_games(Crew *crew, int32_t index, const Job *job, Trial *kept) {
    const int32_t mark = phrases_mark();
    int32_t kept_index = -1;
    for (index = index >= 0 ? index : crew_take(crew); index >= 0; index = crew_take(crew)) {
        const Plan plan = coloring_suite_plan(&job->suite, index);
        Trial trial;
        phrases_release(mark);
        report_progress(phrase("game %d of %d: n = %d", crew->passed + 1, crew->games, plan.size));
        trial_run(&trial, &plan, job->options);
        crew_raise(&crew->largest, plan.size);
        crew_raise(&crew->slowest_ms, (int32_t)(1000 * trial.program.process.seconds));
        const bool failed = trial.ruling.verdict != VERDICT_ACCEPTED;
        crew->passed += !failed;
        crew_note_token(crew, index, trial.odd_token);
        const bool keep = failed || index == crew->games - 1;
        game_free(keep ? &kept->game : &trial.game);
        if (keep) {
            *kept = trial;
            kept_index = index;
        }
        if (failed) {
            crew_fail(crew, index);
            break;
        }
    }
    return kept_index;
}

static Status conclude(Trial *trial, const Crew *crew, const Options *options) {
    const bool accepted = trial->ruling.verdict == VERDICT_ACCEPTED;
    Status status = accepted ? STATUS_DONE : STATUS_JUDGED_FAILED;
    if (accepted && crew->passed < crew->games) {
        return complain("some games were not played: a process of the judge was killed");
    }
    if (!accepted) {
        trial_print_failure(trial, options);
    }
    const char *odd_token = crew_first_token(crew, crew->first_failure);
    if (odd_token != NULL) {
        print("Warning: it printed %s, which a strict checker may refuse.\n", quoted(odd_token));
    }
    if (options->save != NULL && !trial_save(trial, options)) {
        status = STATUS_ERROR;
    }
    if (accepted) {
        print(crew->games == 1 ? "accepted: %s game, n up to %d, at most %.2f s a game\n"
                               : "accepted: %s games, n up to %d, at most %.2f s a game\n",
              number_grouped(crew->games), crew->largest, crew->slowest_ms / 1000.0);
    } else {
        print_line(trial_verdict(trial));
    }
    return status;
}

static bool read_input(const char *path, Import *import, Phrase *error) {
    Reader reader;
    reader_open(&reader, path);
    if (!import_read(import, &reader, all_games, 0, error)) {
        return false;
    }
    const Game *game = &import->game;
    if (game->setup.type != command_table[COMMAND_COLOR].game) {
        return fail(error, "%s: it is no game of 3-Coloring; king cases need --game kings",
                    escaped(path));
    }
    return (game->count > 0 && game->opening == 0) ||
           fail(error, "%s: expected a game with moves, from an empty grid", escaped(path));
}

/* The worker who has the game that counts reports it. */
static Status work(Crew *crew, int32_t first, const void *context) {
    const Job *job = context;
    Trial trial = {0};
    Status status = STATUS_DONE;
    processes_prepare();
    const int32_t index = play_games(crew, first, job, &trial);
    if (crew_await(crew) == index) {
        if (trial.ruling.verdict != VERDICT_ACCEPTED && trial.ruling.verdict != VERDICT_NONE &&
            trial.plan.given == NULL) {
            shrink(&trial, job->options);
        }
        trial_explain_silence(&trial, job->options);
        report_progress("");
        status = signals_ending() != 0                  ? STATUS_ERROR
                 : trial.ruling.verdict == VERDICT_NONE ? complain(trial.ruling.cause)
                                                        : conclude(&trial, crew, job->options);
    }
    game_free(&trial.game);
    return status;
}

static Status judge(const Game *given, const Options *options) {
    Job job = {.options = options};
    coloring_suite_build(&job.suite, given, options);
    const Status status =
        crew_run(options->given[OPTION_GAMES] ? options->games : job.suite.count, work, &job);
    free(job.suite.plans);
    return status;
}

Status run_judge(const Options *options) {
    Import input = {0};
    Phrase error = "";
    const bool ready = precheck(options, "judge", &error) &&
                       (options->input == NULL || read_input(options->input, &input, &error));
    const Status status =
        ready ? judge(options->input != NULL ? &input.game : NULL, options) : complain(error);
    import_free(&input);
    return status;
}
