#include "judge/kings_problem.h"

#include "base/memory.h"
#include "games/kings/cases.h"
#include "games/kings/explain.h"
#include "judge/kings_suite.h"
#include "judge/report.h"

#include <stdlib.h>
#include <string.h>

static const char *const names[2][2] = {[WHITE] = {"Walk", "Alone"}, [BLACK] = {"Salix", "Leaf"}};

typedef struct {
    Trial trial;
    const Kings *cases;
    Kings only_case; /* a copy for `cases` to point to, if there is just one */
    int32_t answered;
    int32_t suspect;         /* the case that was due when it failed, or else the last */
    int32_t agreeing[RULES]; /* how many of its answers each rule gives too */
} KingsTrial;

static const KingsTrial *as_kings(const Trial *trial) {
    return (const KingsTrial *)trial;
}

/* An exit and the memory limit are left to trial_finish, which knows the exit status. */
static bool read_word(Trial *trial) {
    const ReadResult result = trial_read_word(trial);
    if (result == READ_TOO_SLOW) {
        trial_fail_as_slow(trial);
    } else if (result == READ_IDLE) {
        trial_fail(trial, VERDICT_IDLENESS_LIMIT,
                   "it has its whole input, but waits without exiting");
    }
    return result == READ_WORD;
}

/* Returns true even after a wrong winner, so as to learn which rule all the answers follow. */
static bool read_answer(KingsTrial *run, KingsRule rule) {
    Trial *trial = &run->trial;
    const char *word = trial->program.word;
    King named = WHITE;
    for (int32_t part = 0; part < 2; part++) {
        if (!read_word(trial)) {
            return false;
        }
        named = part == 0 && strcmp(word, names[BLACK][0]) == 0 ? BLACK : named;
        if (strcmp(word, names[named][part]) != 0) {
            return trial_fail(
                trial, VERDICT_WRONG_ANSWER,
                phrase("it printed %s; expected 'Walk Alone' or 'Salix Leaf'",
                       quoted(part == 0 ? word : phrase("%s %s", names[named][0], word))));
        }
    }
    const Kings *kings = &run->cases[run->answered];
    const King winners[RULES] = {
        [RULE_OPPOSITION] = kings_winner(kings), [RULE_CONE] = kings_cone_winner(kings)};
    if (named != winners[rule]) {
        trial_fail(trial, VERDICT_WRONG_WINNER,
                   named == WHITE ? "it printed 'Walk Alone'; expected 'Salix Leaf'"
                                  : "it printed 'Salix Leaf'; expected 'Walk Alone'");
    }
    for (int32_t i = 0; i < RULES; i++) {
        run->agreeing[i] += named == winners[i];
    }
    run->answered++;
    if (trial->verdict == VERDICT_ACCEPTED) {
        run->suspect = lesser(run->answered, trial->size - 1);
    }
    return true;
}

/* Several cases are borrowed, and a single one is copied. */
static Trial *run_cases(const Kings *cases, int32_t count, const Options *options) {
    KingsTrial *run = allocate(1, sizeof *run);
    Trial *trial = &run->trial;
    trial->size = count;
    run->only_case = cases[0];
    run->cases = count == 1 ? &run->only_case : cases;
    const Limits limits = {options->time_limit, options->time_limit, options->memory_limit};
    if (!trial_start(trial, options->judged, limits)) {
        return trial;
    }
    const int32_t mark = phrases_mark();
    program_send(&trial->program, kings_input(cases, count));
    phrases_release(mark);
    program_end_input(&trial->program);
    while (run->answered < count && read_answer(run, options->rule)) {
    }
    if (trial->verdict == VERDICT_ACCEPTED && run->answered == count && read_word(trial)) {
        trial_fail(trial, VERDICT_WRONG_ANSWER,
                   phrase("it printed %s after the last answer", quoted(trial->program.word)));
    }
    trial_finish(trial,
                 run->answered == count ? NULL : "it exited before it had answered every case");
    return trial;
}

/* A record, or an input of just one case, comes as a game. Its start is the case to judge. */
static bool rewind_to_case(Game *game, const char *path, Phrase *error) {
    if (game->setup.type != command_table[COMMAND_KINGS].game) {
        return fail(error, "%s: expected king cases, or a record of Two Kings", escaped(path));
    }
    game_seek(game, 0);
    return kings_of(game)->to_move == WHITE ||
           fail(error, "%s: Black moves first; in the contest White does", escaped(path));
}

static KingsTest given_test(const Import *input) {
    KingsTest test = {.name = "the given input",
                      .failure_sentence = "It failed on the given input."};
    if (input->case_count == 0) {
        kings_test_add(&test, *kings_of(&input->game));
    }
    for (int32_t i = 0; i < input->case_count; i++) {
        kings_test_add(&test, ((const Kings *)input->cases)[i]);
    }
    return test;
}

static bool build_suite(Job *job, Import *input, Phrase *error) {
    if (input != NULL && input->case_count == 0 &&
        !rewind_to_case(&input->game, job->options->input, error)) {
        return false;
    }
    KingsTest *tests = allocate(KINGS_TESTS, sizeof *tests);
    if (input != NULL) {
        tests[0] = given_test(input);
    } else {
        kings_suite_build(tests, job->options->setup.seed);
    }
    job->suite = tests;
    job->test_count = input != NULL ? 1 : KINGS_TESTS;
    return true;
}

static void free_suite(void *suite) {
    for (int32_t i = 0; i < KINGS_TESTS; i++) {
        free(((KingsTest *)suite)[i].cases);
    }
    free(suite);
}

static const KingsTest *test_at(const Job *job, int32_t test) {
    return (const KingsTest *)job->suite + test;
}

static Trial *run_test(const Job *job, int32_t test, int32_t passed) {
    const KingsTest *input = test_at(job, test);
    report_progress(phrase("test %d of %d: %s", passed + 1, job->test_count, input->name));
    return run_cases(input->cases, input->count, job->options);
}

static const Kings *suspect_case(const Trial *trial) {
    return &as_kings(trial)->cases[as_kings(trial)->suspect];
}

static bool fails_too(Failure *failure, const Kings *cases, int32_t count, const Options *options) {
    return failure_begin_retry(failure, phrase("looking for a smaller failure: t = %d", count)) &&
           failure_end_retry(failure, run_cases(cases, count, options));
}

/*
 * Tries the suspect case alone, then the shortest start of the input that fails, and then the
 * shortest end of that. Short runs come first, since a run that fails may take the whole time
 * limit.
 */
static void drop_cases(Failure *failure, const Options *options) {
    const Trial *original = failure->original;
    const Kings *start = as_kings(original)->cases;
    if (original->size == 1 || fails_too(failure, suspect_case(original), 1, options)) {
        return;
    }
    for (int32_t passed = 0; passed + 1 < failure->smallest->size;) {
        const int32_t count = lesser(2 * passed + 1, (passed + failure->smallest->size) / 2);
        passed = fails_too(failure, start, count, options) ? passed : count;
    }
    const Kings *end = start + failure->smallest->size;
    for (int32_t passed = 0; passed + 1 < failure->smallest->size;) {
        const int32_t count = lesser(2 * passed + 1, (passed + failure->smallest->size) / 2);
        passed = fails_too(failure, end - count, count, options) ? passed : count;
    }
    if (failure->smallest->size > 1 && original->verdict == VERDICT_TIME_LIMIT) {
        failure_reset(failure); /* an input that is only just too long would not fail again */
    }
}

static bool fails_at_offset(Failure *failure, int64_t dx, int64_t dy, const Options *options) {
    const Kings kings = {{{0, 0}, {dx, dy}}, WHITE};
    return !squares_touch(kings.at[WHITE], kings.at[BLACK]) &&
           magnitude(dx) <= LARGEST_COORDINATE && magnitude(dy) <= LARGEST_COORDINATE &&
           fails_too(failure, &kings, 1, options);
}

/* Moves White to the origin, then halves the offsets and keeps their parity. */
static void simplify_case(Failure *failure, const Options *options) {
    const Kings *first = suspect_case(failure->smallest);
    fails_at_offset(failure, kings_dx(first), kings_dy(first), options);
    for (bool smaller = true; smaller;) {
        const int64_t dx = kings_dx(suspect_case(failure->smallest));
        const int64_t dy = kings_dy(suspect_case(failure->smallest));
        const Square half = {dx / 4 * 2 + dx % 2, dy / 4 * 2 + dy % 2};
        smaller = (half.x != dx && fails_at_offset(failure, half.x, dy, options)) ||
                  (half.y != dy && fails_at_offset(failure, dx, half.y, options));
    }
}

static void investigate(const Job *job, Failure *failure) {
    drop_cases(failure, job->options);
    if (failure->smallest->size == 1 && failure->smallest->verdict == VERDICT_WRONG_WINNER &&
        job->options->input == NULL) {
        simplify_case(failure, job->options);
    }
}

static Phrase explanation(const Kings *kings, KingsRule rule) {
    Phrase truth = phrase(kings_winner(kings) == WHITE ? "White (Walk Alone) wins: %s."
                                                       : "Black (Salix Leaf) wins: %s.",
                          kings_why(kings));
    if (rule == RULE_OPPOSITION || kings_cone_winner(kings) == kings_winner(kings)) {
        return truth;
    }
    return phrase("The cone rule names Black here, as |dy| < dx. With best play it is wrong. %s",
                  truth);
}

static void print_rule_followed(const Trial *trial, KingsRule rule) {
    const KingsRule other = rule == RULE_CONE ? RULE_OPPOSITION : RULE_CONE;
    if (trial->verdict == VERDICT_WRONG_WINNER && as_kings(trial)->agreeing[other] == trial->size) {
        print_line(other == RULE_CONE
                       ? "Its answers in this test follow the published cone rule, by which Black "
                         "wins if |dy| < dx.\nThat rule is wrong; --rule cone judges by it."
                       : "Its answers in this test follow the true rule; leave out --rule cone to "
                         "judge by that.");
    }
}

static void print_failure(const Job *job, const Failure *failure) {
    const Trial *trial = failure->smallest;
    print_line(test_at(job, failure->test)->failure_sentence);
    print_rule_followed(failure->original, job->options->rule);
    if (trial->size > 1) {
        print_line("No single case was found that fails alone.");
    }
    report_repeat(job->options, job->problem->subcommand,
                  "This input repeats it:", kings_input(as_kings(trial)->cases, trial->size));
    if (trial->verdict == VERDICT_WRONG_WINNER) {
        print("\n%s\n", explanation(suspect_case(trial), job->options->rule));
    }
}

static Phrase failed_line(const Trial *trial) {
    const char *verdict = verdict_names[trial->verdict];
    Phrase cause = trial_cause_and_advice(trial);
    if (trial->size == 1) {
        Phrase line = case_line(suspect_case(trial));
        return phrase("%s: case %.*s: %s", verdict, (int)strcspn(line, "\n"), line, cause);
    }
    if (trial->verdict == VERDICT_WRONG_WINNER) {
        return phrase("%s: case %d of %d: %s", verdict, as_kings(trial)->suspect + 1, trial->size,
                      cause);
    }
    return phrase(plural("%s: %s case: %s", "%s: %s cases: %s", trial->size), verdict,
                  number_grouped(trial->size), cause);
}

static Phrase accepted_line(const Job *job, const Totals *totals) {
    const int64_t cases = totals->sum_of_sizes;
    return phrase(job->options->rule == RULE_CONE
                      ? plural("accepted: %s case, at most %.2f s a test, by the cone rule",
                               "accepted: %s cases, at most %.2f s a test, by the cone rule", cases)
                      : plural("accepted: %s case, at most %.2f s a test",
                               "accepted: %s cases, at most %.2f s a test", cases),
                  number_grouped(cases), totals->slowest_seconds);
}

/* The record shows best play from the suspect case, with a failure as its first note. */
static void prepare_record(const Job *job, Trial *trial) {
    Kings kings = *suspect_case(trial);
    import_play_case(&(Import){.cases = &kings}, 0, job->options->setup.seed, &trial->game);
    if (trial_failed(trial)) {
        text_add(game_annotate(&trial->game), "%s. %s", failed_line(trial),
                 explanation(&kings, job->options->rule));
    }
    game_seek(&trial->game, trial->game.count);
}

const Problem kings_problem = {
    .subcommand = "judge --game kings",
    .most_workers = 1,
    .build_suite = build_suite,
    .free_suite = free_suite,
    .run_test = run_test,
    .investigate = investigate,
    .print_failure = print_failure,
    .prepare_record = prepare_record,
    .failed_line = failed_line,
    .accepted_line = accepted_line,
};
