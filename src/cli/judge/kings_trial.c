#include "cli/judge/kings_trial.h"

#include <inttypes.h>
#include <string.h>
#include <sys/wait.h>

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

/* The first cause wins. Returns false, to end the run. */
static bool condemn(KingsTrial *trial, Verdict verdict, const char *cause) {
    if (trial->verdict == VERDICT_ACCEPTED) {
        trial->verdict = verdict;
        trial->cause = cause;
        trial->suspect = lesser(trial->answered, trial->count - 1);
    }
    return false;
}

static void condemn_as_slow(KingsTrial *trial) {
    condemn(trial, VERDICT_TIME_LIMIT,
            phrase("it computed for more than %g s", trial->program.limit));
}

/* An exit is judged later, once its status is known. */
static bool hear_word(KingsTrial *trial) {
    const Heard heard = program_listen(&trial->program);
    if (heard == HEARD_INTERRUPT) {
        condemn(trial, VERDICT_NONE, "interrupted");
    } else if (heard == HEARD_TOO_SLOW) {
        condemn_as_slow(trial);
    } else if (heard == HEARD_IDLE) {
        condemn(trial, VERDICT_IDLENESS_LIMIT, "it has its whole input, but waits without exiting");
    }
    return heard == HEARD_WORD;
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
                trial, VERDICT_WRONG_ANSWER,
                phrase("it printed %s; expected 'Walk Alone' or 'Salix Leaf'",
                       quoted(part == 0 ? word : phrase("%s %s", names[named][0], word))));
        }
    }
    const Kings *kings = &trial->cases[trial->answered];
    const King winners[RULES] = {
        [RULE_OPPOSITION] = kings_winner(kings), [RULE_CONE] = kings_cone_winner(kings)};
    if (named != winners[rule] && trial->verdict == VERDICT_ACCEPTED) {
        trial->misjudged = true;
        condemn(trial, VERDICT_WRONG_ANSWER,
                phrase("it printed '%s %s'; expected '%s %s'", names[named][0], names[named][1],
                       names[winners[rule]][0], names[winners[rule]][1]));
    }
    for (int32_t i = 0; i < RULES; i++) {
        trial->agreeing[i] += named == winners[i];
    }
    trial->answered++;
    return true;
}

static void judge_exit(KingsTrial *trial, int32_t megabytes) {
    const int status = trial->program.status;
    if (program_too_big(&trial->program)) {
        condemn(trial, VERDICT_MEMORY_LIMIT, phrase("it used more than %d MB", megabytes));
    } else if (trial->program.seconds > trial->program.limit) {
        condemn_as_slow(trial);
    } else if (WIFSIGNALED(status)) {
        condemn(trial, VERDICT_RUNTIME_ERROR,
                phrase("it was killed by signal %d (%s)", WTERMSIG(status),
                       strsignal(WTERMSIG(status))));
    } else if (WEXITSTATUS(status) != 0) {
        condemn(trial, VERDICT_RUNTIME_ERROR,
                phrase("it exited with status %d", WEXITSTATUS(status)));
    } else if (trial->answered < trial->count) {
        condemn(trial, VERDICT_WRONG_ANSWER, "it exited before it had answered every case");
    }
}

KingsTrial kings_trial_run(const Kings *cases, int32_t count, const Options *options) {
    KingsTrial trial = {.cases = cases, .count = count};
    programs_limit_memory(options->memory_limit);
    if (!program_start(&trial.program, options->judged, options->time_limit, &trial.cause)) {
        trial.verdict = VERDICT_NONE;
        return trial;
    }
    const int32_t mark = phrases_mark();
    text_add(&trial.program.unsent, "%s", kings_input(cases, count));
    phrases_release(mark);
    program_end_input(&trial.program);
    while (trial.answered < count && hear_answer(&trial, options->rule)) {
    }
    if (trial.verdict == VERDICT_ACCEPTED && trial.answered == count && hear_word(&trial)) {
        condemn(&trial, VERDICT_WRONG_ANSWER,
                phrase("it printed %s after the last answer", quoted(trial.program.word)));
    }
    program_stop(&trial.program);
    judge_exit(&trial, options->memory_limit);
    return trial;
}
