/* `parity judge --game kings`. */
#include "judge/judge.h"

#include "base/clock.h"
#include "base/output.h"
#include "base/signals.h"
#include "games/import.h"
#include "games/kings/kings.h"
#include "judge/kings_suite.h"
#include "judge/kings_trial.h"
#include "judge/precheck.h"
#include "judge/report.h"

#include <stdlib.h>
#include <string.h>

static const double seconds_to_shrink = 5;

typedef struct {
    const Options *options;
    KingsTrial trial;
    Kings simplest; /* holds the trial's one case, once that is no test's own */
    double deadline;
} Failure;

/* Replaces the failed trial with a run on these cases, if that fails in the same way. */
static bool fails_too(Failure *failure, const Kings *cases, int32_t count) {
    if (clock_seconds() > failure->deadline || signals_ending() != 0) {
        return false;
    }
    report_progress(phrase("looking for a smaller failure: t = %d", count));
    const int32_t mark = phrases_mark();
    const KingsTrial trial = kings_trial_run(cases, count, failure->options);
    const bool same = trial.ruling.verdict == failure->trial.ruling.verdict &&
                      trial.misjudged == failure->trial.misjudged;
    if (same) {
        failure->trial = trial;
    } else {
        phrases_release(mark);
    }
    return same;
}

/* Short runs come first, since a run that fails may take the whole time limit. */
static void drop_cases(Failure *failure) {
    const KingsTrial whole = failure->trial;
    const KingsTrial *trial = &failure->trial;
    if (whole.count == 1 || fails_too(failure, whole.cases + whole.suspect, 1)) {
        return;
    }
    for (int32_t passed = 0; passed + 1 < trial->count;) {
        const int32_t count = lesser(2 * passed + 1, (passed + trial->count) / 2);
        passed = fails_too(failure, whole.cases, count) ? passed : count;
    }
    const Kings *end = trial->cases + trial->count;
    for (int32_t passed = 0; passed + 1 < trial->count;) {
        const int32_t count = lesser(2 * passed + 1, (passed + trial->count) / 2);
        passed = fails_too(failure, end - count, count) ? passed : count;
    }
    if (trial->count > 1 && trial->ruling.verdict == VERDICT_TIME_LIMIT) {
        failure->trial = whole; /* an input that is only just too long would not fail again */
    }
}

static bool fails_at(Failure *failure, int64_t dx, int64_t dy) {
    const Kings kings = {{{0, 0}, {dx, dy}}, WHITE};
    const bool fails = !squares_touch(kings.at[WHITE], kings.at[BLACK]) &&
                       magnitude(dx) <= LARGEST_COORDINATE && magnitude(dy) <= LARGEST_COORDINATE &&
                       fails_too(failure, &kings, 1);
    failure->simplest = fails ? kings : failure->simplest;
    failure->trial.cases = &failure->simplest;
    return fails;
}

/* Moves White to the origin, then halves the offsets and keeps their parity. */
static void simplify_case(Failure *failure) {
    const Kings *kings = &failure->simplest;
    failure->simplest = failure->trial.cases[0];
    fails_at(failure, kings_dx(kings), kings_dy(kings));
    for (bool smaller = true; smaller;) {
        const int64_t dx = kings_dx(kings);
        const int64_t dy = kings_dy(kings);
        const Square half = {dx / 4 * 2 + dx % 2, dy / 4 * 2 + dy % 2};
        smaller = (half.x != dx && fails_at(failure, half.x, dy)) ||
                  (half.y != dy && fails_at(failure, dx, half.y));
    }
}

static const char *verdict_line(const KingsTrial *trial) {
    const char *name = verdict_names[trial->ruling.verdict];
    const char *line = kings_input(trial->cases + trial->suspect, 1) + strlen("1\n");
    if (trial->count == 1) {
        return phrase("%s: case %.*s: %s", name, (int)strlen(line) - 1, line, trial->ruling.cause);
    }
    return trial->misjudged ? phrase("%s: case %d of %d: %s", name, trial->suspect + 1,
                                     trial->count, trial->ruling.cause)
                            : phrase("%s: %s cases: %s", name, number_grouped(trial->count),
                                     trial->ruling.cause);
}

static const char *explanation(const Kings *kings, Rule rule) {
    const char *truth = phrase(kings_winner(kings) == WHITE ? "White (Walk Alone) wins: %s."
                                                            : "Black (Salix Leaf) wins: %s.",
                               kings_why(kings));
    if (rule == RULE_OPPOSITION || kings_cone_winner(kings) == kings_winner(kings)) {
        return truth;
    }
    return phrase("The cone rule names Black here, as |dy| < dx. With best play it is wrong. %s",
                  truth);
}

static void print_rule(const KingsTrial *whole, Rule rule) {
    const Rule other = rule == RULE_CONE ? RULE_OPPOSITION : RULE_CONE;
    if (whole->misjudged && whole->agreeing[other] == whole->count) {
        print_line(other == RULE_CONE
                       ? "Its answers in this test follow the published cone rule, by which Black "
                         "wins if |dy| < dx.\nThat rule is wrong; --rule cone judges by it."
                       : "Its answers in this test follow the true rule; leave out --rule cone to "
                         "judge by that.");
    }
}

static void print_failure(const KingsTrial *trial, const Options *options) {
    const char *input = kings_input(trial->cases, trial->count);
    if (trial->count > 1) {
        print_line("No single case was found that fails alone.");
    }
    report_repeat(options, "judge --game kings", "This input repeats it:", input);
    if (trial->misjudged) {
        print("\n%s\n", explanation(&trial->cases[trial->suspect], options->rule));
    }
    report_streams(&trial->program.transcript);
    print_line("");
}

/* Best play from the suspect case, with the verdict as its first note. */
static bool save(const KingsTrial *trial, const Options *options) {
    Kings kings = trial->cases[trial->suspect];
    Game game;
    import_play_case(&(Import){.cases = &kings}, 0, options->setup.seed, &game);
    if (trial->ruling.verdict != VERDICT_ACCEPTED) {
        text_add(game_annotate(&game), "%s. %s", verdict_line(trial),
                 explanation(&kings, options->rule));
    }
    game_seek(&game, game.count);
    const bool saved = report_save(&game, trial->ruling.verdict, options->save);
    game_free(&game);
    return saved;
}

static Status conclude_failed(const KingsTrial *whole, const char *heading,
                              const Options *options) {
    Failure failure = {.options = options, .trial = *whole};
    failure.deadline = clock_seconds() + seconds_to_shrink;
    drop_cases(&failure);
    if (failure.trial.count == 1 && whole->misjudged && options->input == NULL) {
        simplify_case(&failure);
    }
    report_progress("");
    if (signals_ending() != 0) {
        return STATUS_ERROR;
    }
    print_line(heading);
    print_rule(whole, options->rule);
    print_failure(&failure.trial, options);
    const bool saved = options->save == NULL || save(&failure.trial, options);
    print_line(verdict_line(&failure.trial));
    return saved ? STATUS_JUDGED_FAILED : STATUS_ERROR;
}

static Status judge(const KingsTest *tests, int32_t count, const Options *options) {
    KingsTrial trial = {0};
    int32_t cases = 0;
    double slowest = 0;
    processes_prepare();
    for (int32_t i = 0; i < count; i++) {
        report_progress(phrase("test %d of %d: %s", i + 1, count, tests[i].name));
        trial = kings_trial_run(tests[i].cases, tests[i].count, options);
        report_progress("");
        if (trial.ruling.verdict == VERDICT_NONE) {
            return signals_ending() != 0 ? STATUS_ERROR : complain(trial.ruling.cause);
        }
        if (trial.ruling.verdict != VERDICT_ACCEPTED) {
            return conclude_failed(&trial, tests[i].failure_sentence, options);
        }
        cases += trial.count;
        slowest = trial.program.process.seconds > slowest ? trial.program.process.seconds : slowest;
    }
    const bool saved = options->save == NULL || (trial.count > 0 && save(&trial, options));
    print(cases == 1 ? "accepted: %s case, at most %.2f s a test%s\n"
                     : "accepted: %s cases, at most %.2f s a test%s\n",
          number_grouped(cases), slowest, options->rule == RULE_CONE ? ", by the cone rule" : "");
    return saved ? STATUS_DONE : STATUS_ERROR;
}

static bool take_start(Game *game, const char *path, KingsTest *test, Phrase *error) {
    if (game->setup.type != command_table[COMMAND_KINGS].game) {
        return fail(error, "%s: expected king cases, or a record of Two Kings", escaped(path));
    }
    game_seek(game, 0);
    kings_test_add(test, *kings_of(game));
    return kings_of(game)->to_move == WHITE ||
           fail(error, "%s: Black moves first; in the contest White does", escaped(path));
}

static bool read_input(const char *path, KingsTest *test, Phrase *error) {
    Reader reader;
    Import import = {0};
    reader_open(&reader, path);
    const bool read = import_read(&import, &reader, all_games, 0, error) &&
                      (import.case_count > 0 || take_start(&import.game, path, test, error));
    for (int32_t i = 0; read && i < import.case_count; i++) {
        kings_test_add(test, ((const Kings *)import.cases)[i]);
    }
    import_free(&import);
    return read;
}

Status run_judge_kings(const Options *options) {
    KingsTest tests[KINGS_TESTS] = {
        {.name = "the given input", .failure_sentence = "It failed on the given input."}};
    Phrase error = "";
    const bool given = options->input != NULL;
    const bool ready = precheck(options, "judge --game kings", &error) &&
                       (!given || read_input(options->input, tests, &error));
    if (ready && !given) {
        kings_suite_build(tests, options->setup.seed);
    }
    const Status status = ready ? judge(tests, given ? 1 : KINGS_TESTS, options) : complain(error);
    for (int32_t i = 0; i < KINGS_TESTS; i++) {
        free(tests[i].cases);
    }
    return status;
}
