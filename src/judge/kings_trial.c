#include "judge/kings_trial.h"

#include <inttypes.h>
#include <string.h>

static const char *const names[2][2] = {[WHITE] = {"Walk", "Alone"}, [BLACK] = {"Salix", "Leaf"}};

const char *kings_input(const Kings *cases, int32_t count) {
    Text text = {0};
    text_add(&text, "%d\n", count);
    for (int32_t i = 0; i < count; i++) {
        const Square *at = cases[i].at;
        text_add(&text, "%" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 "\n", at[WHITE].x,
                 at[WHITE].y, at[BLACK].x, at[BLACK].y);
    }
    return text_to_phrase(&text);
}

/* An exit is judged later, once its status is known. */
static bool hear_word(KingsTrial *trial) {
    const ReadResult heard = program_read_word(&trial->program);
    if (heard == READ_INTERRUPTED) {
        condemn(&trial->ruling, VERDICT_NONE, "interrupted");
    } else if (heard == READ_TOO_SLOW) {
        condemn_as_slow(&trial->ruling, &trial->program);
    } else if (heard == READ_IDLE) {
        condemn(&trial->ruling, VERDICT_IDLENESS_LIMIT,
                "it has its whole input, but waits without exiting");
    }
    return heard == READ_WORD;
}

/* It listens on after a wrong winner, to learn which rule the answers follow. */
static bool hear_answer(KingsTrial *trial, Rule rule) {
    const char *word = trial->program.word;
    King named = WHITE;
    for (int32_t part = 0; part < 2; part++) {
        if (!hear_word(trial)) {
            return false;
        }
        named = part == 0 && strcmp(word, names[BLACK][0]) == 0 ? BLACK : named;
        if (strcmp(word, names[named][part]) != 0) {
            return condemn(
                &trial->ruling, VERDICT_WRONG_ANSWER,
                phrase("it printed %s; expected 'Walk Alone' or 'Salix Leaf'",
                       quoted(part == 0 ? word : phrase("%s %s", names[named][0], word))));
        }
    }
    const Kings *kings = &trial->cases[trial->answered];
    const King winners[RULES] = {
        [RULE_OPPOSITION] = kings_winner(kings), [RULE_CONE] = kings_cone_winner(kings)};
    if (named != winners[rule] && trial->ruling.verdict == VERDICT_ACCEPTED) {
        trial->misjudged = true;
        condemn(&trial->ruling, VERDICT_WRONG_ANSWER,
                phrase("it printed '%s %s'; expected '%s %s'", names[named][0], names[named][1],
                       names[winners[rule]][0], names[winners[rule]][1]));
    }
    for (int32_t i = 0; i < RULES; i++) {
        trial->agreeing[i] += named == winners[i];
    }
    trial->answered++;
    if (trial->ruling.verdict == VERDICT_ACCEPTED) {
        trial->suspect = lesser(trial->answered, trial->count - 1);
    }
    return true;
}

KingsTrial kings_trial_run(const Kings *cases, int32_t count, const Options *options) {
    KingsTrial trial = {.cases = cases, .count = count};
    const Limits limits = {options->time_limit, options->time_limit, options->memory_limit};
    if (!program_start(&trial.program, options->judged, limits, &trial.ruling.cause)) {
        trial.ruling.verdict = VERDICT_NONE;
        return trial;
    }
    const int32_t mark = phrases_mark();
    program_send(&trial.program, kings_input(cases, count));
    phrases_release(mark);
    program_end_input(&trial.program);
    while (trial.answered < count && hear_answer(&trial, options->rule)) {
    }
    if (trial.ruling.verdict == VERDICT_ACCEPTED && trial.answered == count && hear_word(&trial)) {
        condemn(&trial.ruling, VERDICT_WRONG_ANSWER,
                phrase("it printed %s after the last answer", quoted(trial.program.word)));
    }
    judge_exit(&trial.ruling, &trial.program);
    if (trial.answered < count) {
        condemn(&trial.ruling, VERDICT_WRONG_ANSWER, "it exited before it had answered every case");
    }
    suspect_files(&trial.ruling, &trial.program);
    return trial;
}
