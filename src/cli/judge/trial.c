#include "cli/judge/trial.h"

#include "table/notation.h"
#include "table/words.h"

#include <string.h>

/* Closing its input makes it exit, which flushes any answer that it has held back. */
static const char *why_silent(Program *program) {
    program_end_input(program);
    const Heard heard = program_listen(program);
    if (heard == HEARD_EXIT) {
        return "it waits without answering, and had no answer ready when its input was closed. It "
               "probably expects all colors at once; answer each before reading the next";
    }
    return heard == HEARD_WORD ? "it waits without answering, and printed only once its input was "
                                 "closed. A missing flush is the usual cause; flush after each "
                                 "answer, and do not read all colors first"
                               : "it waits without answering. A missing flush is the usual cause; "
                                 "a program that expects all colors at once waits too";
}

/* An exit is judged later, once its status is known. */
static bool condemn_silence(Trial *trial, Heard heard) {
    const bool finished = game_over(&trial->game);
    if (heard == HEARD_INTERRUPT) {
        return condemn(&trial->ruling, VERDICT_NONE, "interrupted");
    }
    if (heard == HEARD_EXIT || heard == HEARD_TOO_BIG) {
        return false;
    }
    if (trial->program.process.output < 0 && !finished) {
        return condemn(&trial->ruling, VERDICT_WRONG_ANSWER,
                       "it closed its output before the grid was full");
    }
    if (heard == HEARD_TOO_SLOW) {
        return condemn_as_slow(&trial->ruling, &trial->program);
    }
    if (finished) {
        return condemn(&trial->ruling, VERDICT_IDLENESS_LIMIT,
                       "it filled the grid, but then did not exit");
    }
    return condemn(&trial->ruling, VERDICT_IDLENESS_LIMIT,
                   trial->program.word[0] != '\0'
                       ? "it waits without ending its answer; print a newline, then flush"
                       : why_silent(&trial->program));
}

static bool hear_number(Trial *trial, Range range, int64_t *number) {
    const Heard heard = program_listen(&trial->program);
    const char *word = trial->program.word;
    const bool cannot_become_number = word[strspn(word, "+-0123456789")] != '\0';
    if (heard != HEARD_WORD && (heard == HEARD_INTERRUPT || !cannot_become_number)) {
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
    const Heard heard = program_listen(&trial->program);
    if (heard != HEARD_INTERRUPT && trial->program.word[0] != '\0') {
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
        condemn(&trial->ruling, VERDICT_WRONG_ANSWER,
                trial->program.has_printed
                    ? "it exited before the grid was full"
                    : "it exited before the grid was full, and printed nothing. If it uses files, "
                      "as freopen does, use the standard streams or compile with -DONLINE_JUDGE");
    }
}
