#include "judge/coloring_problem.h"

#include "base/memory.h"
#include "games/coloring/tiles.h"
#include "games/common/alice_bob.h"
#include "judge/coloring_suite.h"
#include "judge/report.h"
#include "model/words.h"

#include <stdlib.h>
#include <string.h>

enum { GRID_SHOWN = 11 };
static const double seconds_to_probe = 0.5;

typedef struct {
    Trial trial; /* its game goes up to the last legal move */
    Plan plan;
    Square last_answer;
} ColoringTrial;

static const ColoringTrial *as_coloring(const Trial *trial) {
    return (const ColoringTrial *)trial;
}

/* An exit and the memory limit are left to trial_finish, which knows the exit status. */
static bool fail_for_silence(Trial *trial, ReadResult result) {
    const bool finished = game_over(&trial->game);
    if (result == READ_EXITED || result == READ_TOO_BIG || result == READ_INTERRUPTED) {
        return false;
    }
    if (trial->program.process.output < 0 && !finished) {
        return trial_fail(trial, VERDICT_WRONG_ANSWER,
                          "it closed its output before the grid was full");
    }
    if (result == READ_TOO_SLOW) {
        return trial_fail_as_slow(trial);
    }
    if (finished) {
        return trial_fail(trial, VERDICT_IDLENESS_LIMIT,
                          "it filled the grid, but then did not exit");
    }
    return trial_fail(trial, VERDICT_IDLENESS_LIMIT,
                      trial->program.word[0] != '\0'
                          ? "it waits without ending its answer; print a newline, then flush"
                          : "it waits without answering");
}

static bool read_number(Trial *trial, Range range, int64_t *number) {
    const ReadResult result = trial_read_word(trial);
    const char *word = trial->program.word;
    const bool cannot_become_number = word[strspn(word, "+-0123456789")] != '\0';
    if (result != READ_WORD && !cannot_become_number) {
        return fail_for_silence(trial, result);
    }
    if (!cannot_become_number && (word[0] == '+' || (word[0] == '0' && word[1] != '\0'))) {
        trial_note_oddity(trial, ODDITY_NUMBER);
    }
    Phrase cause = "";
    return number_parse(word, range, number, &cause) ||
           trial_fail(trial, VERDICT_WRONG_ANSWER, cause);
}

static bool check_move(Trial *trial, Move move) {
    /* In the contest's words, since scripts read the verdict. */
    Phrase fault = move.number == coloring_ban(&trial->game)
                       ? phrase("Alice named %d, so Bob must play another color", move.number)
                       : game_check(&trial->game, move);
    return fault == NULL || trial_fail(trial, VERDICT_WRONG_ANSWER, fault);
}

static bool play_turn(ColoringTrial *coloring) {
    Trial *trial = &coloring->trial;
    Game *game = &trial->game;
    Board *board = board_of(game);
    int64_t color = 0;
    Square at = {0};
    game_play(game, (Move){.number = plan_color(&coloring->plan, game)});
    program_send_number(&trial->program, coloring_ban(game));
    /* The color is checked at once, on any free cell, since the row and column may never come. */
    if (!read_number(trial, color_range, &color) ||
        !check_move(trial, token_move(board, (Token){board_first_empty(board), (Color)color})) ||
        !read_number(trial, (Range){"a row", 1, board->size}, &at.y) ||
        !read_number(trial, (Range){"a column", 1, board->size}, &at.x)) {
        return false;
    }
    const Move move = {(int16_t)at.x, (int16_t)at.y, (uint8_t)color};
    coloring->last_answer = at;
    if (!check_move(trial, move)) {
        return false;
    }
    game_play(game, move);
    return board->conflicts == 0 ||
           trial_fail(trial, VERDICT_WRONG_ANSWER, game_say(game, TOPIC_ENDING));
}

/* An interactive checker reads nothing after the last move, so only the limits still hold. */
static void expect_exit(Trial *trial) {
    ReadResult result = READ_WORD;
    program_end_input(&trial->program);
    while (result == READ_WORD) {
        result = trial_read_word(trial);
        trial_note_oddity(trial, ODDITY_EXTRA);
    }
    fail_for_silence(trial, result);
}

/* The limits are meant for the contest's grids, and grow with the cells beyond them. */
static Limits limits_for(int32_t size, const Options *options) {
    const double growth =
        size > CONTEST_SIZE ? (double)size * size / (CONTEST_SIZE * CONTEST_SIZE) : 1;
    const double seconds = options->time_limit * growth;
    const double megabytes = options->memory_limit * growth;
    return (Limits){seconds, seconds, megabytes < INT32_MAX ? (int32_t)megabytes : INT32_MAX};
}

static Trial *play_game(const Plan *plan, const Options *options) {
    ColoringTrial *coloring = allocate(1, sizeof *coloring);
    Trial *trial = &coloring->trial;
    coloring->plan = *plan;
    trial->size = plan->size;
    coloring_start(&trial->game, plan->size);
    if (!trial_start(trial, options->judged, limits_for(plan->size, options))) {
        return trial;
    }
    program_send_number(&trial->program, plan->size);
    while (play_turn(coloring)) {
        if (game_over(&trial->game)) {
            expect_exit(trial);
            break;
        }
    }
    trial_finish(trial, game_over(&trial->game) ? NULL : "it exited before the grid was full");
    return trial;
}

/*
 * Given all the colors but the last of a large grid, a program that only fails to flush overflows
 * its buffer, and one that reads ahead stays silent. Returns the advice, or NULL if neither is so.
 */
static const char *probe_silence(Program *program) {
    program_send_number(program, CONTEST_SIZE);
    for (int32_t turn = 1; turn < CONTEST_SIZE * CONTEST_SIZE; turn++) {
        program_send_number(program, turn % COLORS + 1);
    }
    const ReadResult result = program_read_word(program);
    if (result != READ_IDLE) {
        return result == READ_WORD ? "Its answers stay in a buffer; flush after each answer, as "
                                     "with fflush(stdout), endl or flush=True"
                                   : NULL;
    }
    program_send_number(program, 1);
    program_end_input(program);
    program->idle_seconds = 0;
    return program_read_word(program) == READ_WORD
               ? "It expects all colors at once; answer each, and flush, before reading the next"
               : NULL;
}

/* If the program waited without answering, sets the advice, which may take one more run. */
static void explain_silence(Trial *trial, const Options *options) {
    const bool answer_not_begun = !game_over(&trial->game) && trial->program.word[0] == '\0';
    if (trial->verdict != VERDICT_IDLENESS_LIMIT || !answer_not_begun || trial->advice != NULL) {
        return;
    }
    Program probe;
    const char *advice = NULL;
    Limits limits = limits_for(CONTEST_SIZE, options);
    limits.idle_seconds = seconds_to_probe;
    if (!trial->program.has_printed && program_start(&probe, options->judged, limits, NULL)) {
        advice = probe_silence(&probe);
        program_stop(&probe);
        if (advice == NULL && probe.process.status == 0) {
            advice = files_advice(&probe);
        }
    }
    trial->advice = advice != NULL ? advice : "A missing flush is the usual cause";
}

static bool build_suite(Job *job, Import *input, Phrase *error) {
    const Options *options = job->options;
    const Game *given = input != NULL ? &input->game : NULL;
    if (given != NULL && given->setup.type != command_table[COMMAND_COLOR].game) {
        return fail(error, "%s: it is no game of 3-Coloring; king cases need --game kings",
                    escaped(options->input));
    }
    if (given != NULL && (given->count == 0 || given->plies_before_start != 0)) {
        return fail(error, "%s: expected a game with moves, from an empty grid",
                    escaped(options->input));
    }
    ColoringSuite *suite = allocate(1, sizeof *suite);
    coloring_suite_build(suite, given, options);
    job->suite = suite;
    job->test_count = options->given[OPTION_GAMES] ? options->games : suite->count;
    return true;
}

static void free_suite(void *suite) {
    free(((ColoringSuite *)suite)->plans);
    free(suite);
}

static Trial *run_test(const Job *job, int32_t test, int32_t passed) {
    const Plan plan = coloring_suite_plan(job->suite, test);
    report_progress(phrase("game %d of %d: n = %d", passed + 1, job->test_count, plan.size));
    return play_game(&plan, job->options);
}

static bool fails_too(Failure *failure, const Plan *plan, const Options *options) {
    return failure_begin_retry(failure,
                               phrase("looking for a smaller failure: n = %d", plan->size)) &&
           failure_end_retry(failure, play_game(plan, options));
}

/* Tries the small grids, then bisects the sizes above them, as for an array that is too short. */
static void shrink(Failure *failure, const Options *options) {
    Plan plan = as_coloring(failure->original)->plan;
    ColoringSuite smaller = {0};
    coloring_suite_build_smaller(&smaller, &plan);
    for (int32_t i = 0; i < smaller.count && !fails_too(failure, &smaller.plans[i], options); i++) {
    }
    free(smaller.plans);
    for (int32_t passed = SMALL_SIZE; passed + 1 < failure->smallest->size;) {
        plan.size = (passed + failure->smallest->size) / 2;
        passed = fails_too(failure, &plan, options) ? passed : plan.size;
    }
}

static void investigate(const Job *job, Failure *failure) {
    if (job->options->input == NULL) {
        shrink(failure, job->options);
    }
    explain_silence(failure->smallest, job->options);
}

static int32_t last_turn(const Game *game) {
    return game_turn_of(game, game->count - 1);
}

/* Alice's color on `turn`, or her last if the game ended sooner. */
static Color ban_on(const Game *game, int32_t turn) {
    return game->moves[game_ply_after(game, lesser(turn, last_turn(game)) - 1)].number;
}

static void print_board(const Trial *trial) {
    const Game *game = &trial->game;
    const int32_t size = trial->size;
    print("\nTurn %d, on which Alice named %d:\n%s", last_turn(game), ban_on(game, last_turn(game)),
          coloring_diagram(&(Scene){
              .game = game, .focus = as_coloring(trial)->last_answer, .reach = GRID_SHOWN}));
    if (size > GRID_SHOWN) {
        print("That is only a part of the %dx%d grid.\n", size, size);
    }
}

static void print_slip(Game *game, bool first, int32_t ply) {
    game_seek(game, ply);
    print(first ? "\nThe game was first lost on turn %d. %s\n%s\n"
                : "\nAlice let that go. It was lost for good on turn %d. %s\n%s\n",
          game_turn_of(game, ply - 1), words_last_move(game), game_say(game, TOPIC_MISTAKE));
    game_seek(game, game->count);
}

/* Bob starts out winning, so the mistakes alternate between him and Alice, his first. */
static void print_slips(Game *game) {
    TurningPoints review = {0};
    review_run(&review, game);
    if (review.count > 0) {
        print_slip(game, true, review.plies[0]);
    }
    if (review.count > 1 && review.count % 2 == 1) {
        print_slip(game, false, review.plies[review.count - 1]);
    }
    review_free(&review);
}

/* The colors after the failure do not matter, but the format needs them. */
static void print_hack(const Job *job, const Game *game) {
    Text hack = {0};
    const int32_t area = board_area(board_of(game));
    text_add(&hack, "%d\n", board_of(game)->size);
    for (int32_t turn = 0; turn < area; turn++) {
        text_add(&hack, "%d%c", ban_on(game, turn + 1), turn + 1 < area ? ' ' : '\n');
    }
    report_repeat(job->options, job->problem->subcommand,
                  "This input repeats it (hack format):", hack.bytes);
    text_free(&hack);
}

static void print_failure(const Job *job, const Failure *failure) {
    Trial *trial = failure->smallest;
    print_line(plan_failure_sentence(&as_coloring(trial)->plan));
    print_hack(job, &trial->game);
    print_board(trial);
    print_slips(&trial->game);
}

static Phrase failed_line(const Trial *trial) {
    return phrase("%s: n = %d, turn %d: %s", verdict_names[trial->verdict], trial->size,
                  last_turn(&trial->game), trial_cause_and_advice(trial));
}

static Phrase accepted_line(const Job *job, const Totals *totals) {
    return phrase(plural("accepted: %s game, n up to %d, at most %.2f s a game",
                         "accepted: %s games, n up to %d, at most %.2f s a game", job->test_count),
                  number_grouped(job->test_count), totals->largest_size, totals->slowest_seconds);
}

/* The verdict becomes the last note of the game that was played. */
static void prepare_record(const Job *job, Trial *trial) {
    (void)job;
    text_add(game_annotate(&trial->game), "%s",
             trial_failed(trial) ? failed_line(trial) : verdict_names[VERDICT_ACCEPTED]);
}

const Problem coloring_problem = {
    .subcommand = "judge",
    .most_workers = MOST_WORKERS,
    .build_suite = build_suite,
    .free_suite = free_suite,
    .run_test = run_test,
    .investigate = investigate,
    .print_failure = print_failure,
    .prepare_record = prepare_record,
    .failed_line = failed_line,
    .accepted_line = accepted_line,
};
