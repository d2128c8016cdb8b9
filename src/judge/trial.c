#include "judge/trial.h"

#include "table/notation.h"
#include "table/words.h"

#include <string.h>

static const char silent[] = "it waits without answering";
static const double seconds_to_probe = 0.5;

/* An exit is judged later, once its status is known. */
static bool condemn_silence(Trial *trial, ReadResult heard) {
    const bool finished = game_over(&trial->game);
    if (heard == READ_INTERRUPTED) {
        return condemn(&trial->ruling, VERDICT_NONE, "interrupted");
    }
    if (heard == READ_EXITED || heard == READ_TOO_BIG) {
        return false;
    }
    if (trial->program.process.output < 0 && !finished) {
        return condemn(&trial->ruling, VERDICT_WRONG_ANSWER,
                       "it closed its output before the grid was full");
    }
    if (heard == READ_TOO_SLOW) {
        return condemn_as_slow(&trial->ruling, &trial->program);
    }
    if (finished) {
        return condemn(&trial->ruling, VERDICT_IDLENESS_LIMIT,
                       "it filled the grid, but then did not exit");
    }
    return condemn(&trial->ruling, VERDICT_IDLENESS_LIMIT,
                   trial->program.word[0] != '\0'
                       ? "it waits without ending its answer; print a newline, then flush"
                       : silent);
}

static bool hear_number(Trial *trial, Range range, int64_t *number) {
    const ReadResult heard = program_read_word(&trial->program);
    const char *word = trial->program.word;
    const bool cannot_become_number = word[strspn(word, "+-0123456789")] != '\0';
    if (heard != READ_WORD && (heard == READ_INTERRUPTED || !cannot_become_number)) {
        return condemn_silence(trial, heard);
    }
    if (trial->odd_token[0] == '\0' && !cannot_become_number &&
        (word[0] == '+' || (word[0] == '0' && word[1] != '\0'))) {
        memcpy(trial->odd_token, word, sizeof trial->odd_token);
    }
    const char *cause = "";
    return number_parse(word, range, number, &cause) ||
           condemn(&trial->ruling, VERDICT_WRONG_ANSWER, cause);
}

static bool check_move(Trial *trial, Move move) {
    const char *fault = game_check(&trial->game, move);
    return fault == NULL || condemn(&trial->ruling, VERDICT_WRONG_ANSWER, fault);
}

static bool play_turn(Trial *trial) {
    Game *game = &trial->game;
    Board *board = board_of(game);
    int64_t color = 0;
    Square at = {0};
    game_play(game, (Move){.number = plan_color(&trial->plan, game)});
    program_send_number(&trial->program, coloring_ban(game));
    /* The color is checked at once, on a cell known to be free, in case no more comes. */
    if (!hear_number(trial, color_range, &color) ||
        !check_move(trial, token_move(board, (Token){board_first_empty(board), (Color)color})) ||
        !hear_number(trial, (Range){"a row", 1, board->size}, &at.y) ||
        !hear_number(trial, (Range){"a column", 1, board->size}, &at.x)) {
        return false;
    }
    const Move move = {(int16_t)at.x, (int16_t)at.y, (uint8_t)color};
    trial->place = at;
    if (!check_move(trial, move)) {
        return false;
    }
    game_play(game, move);
    return board->conflicts == 0 ||
           condemn(&trial->ruling, VERDICT_WRONG_ANSWER, game_say(game, TOPIC_ENDING));
}

static void hear_exit(Trial *trial) {
    program_end_input(&trial->program);
    const ReadResult heard = program_read_word(&trial->program);
    if (heard != READ_INTERRUPTED && trial->program.word[0] != '\0') {
        condemn(&trial->ruling, VERDICT_WRONG_ANSWER,
                phrase("it printed %s after the grid was full", quoted(trial->program.word)));
    } else {
        condemn_silence(trial, heard);
    }
}

/* The limits are meant for the contest's grids, and grow with the cells beyond them. */
static Limits limits_for(int32_t size, const Options *options) {
    const double growth =
        size > CONTEST_SIZE ? (double)size * size / (CONTEST_SIZE * CONTEST_SIZE) : 1;
    const double seconds = options->time_limit * growth;
    const double megabytes = options->memory_limit * growth;
    return (Limits){seconds, seconds, megabytes < INT32_MAX ? (int32_t)megabytes : INT32_MAX};
}

void trial_run(Trial *trial, const Plan *plan, const Options *options) {
    *trial = (Trial){.plan = *plan};
    coloring_start(&trial->game, plan->size);
    if (!program_start(&trial->program, options->judged, limits_for(plan->size, options),
                       &trial->ruling.cause)) {
        trial->ruling.verdict = VERDICT_NONE;
        return;
    }
    program_send_number(&trial->program, plan->size);
    while (play_turn(trial)) {
        if (game_over(&trial->game)) {
            hear_exit(trial);
            break;
        }
    }
    judge_exit(&trial->ruling, &trial->program);
    if (!game_over(&trial->game)) {
        condemn(&trial->ruling, VERDICT_WRONG_ANSWER, "it exited before the grid was full");
    }
    suspect_files(&trial->ruling, &trial->program);
}

/*
 * Given all the colors but the last of a large grid, a program that only fails to flush overflows
 * its buffer, and one that reads ahead stays silent. NULL if this explains nothing.
 */
static const char *probe_silence(Program *program) {
    program_send_number(program, CONTEST_SIZE);
    for (int32_t turn = 1; turn < CONTEST_SIZE * CONTEST_SIZE; turn++) {
        program_send_number(program, turn % COLORS + 1);
    }
    const ReadResult heard = program_read_word(program);
    if (heard != READ_IDLE) {
        return heard == READ_WORD ? "Its answers stay in a buffer; flush after each answer, as "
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

void trial_explain_silence(Trial *trial, const Options *options) {
    Ruling *ruling = &trial->ruling;
    if (ruling->verdict != VERDICT_IDLENESS_LIMIT || strcmp(ruling->cause, silent) != 0) {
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
    phrase_add(&ruling->cause, ". %s",
               advice != NULL ? advice : "A missing flush is the usual cause");
}
