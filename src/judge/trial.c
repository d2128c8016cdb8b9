#include "judge/trial.h"

#include "model/game.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

const char *const verdict_names[VERDICT_NONE] = {
    [VERDICT_ACCEPTED] = "accepted",         [VERDICT_WRONG_ANSWER] = "wrong answer",
    [VERDICT_WRONG_WINNER] = "wrong answer", [VERDICT_IDLENESS_LIMIT] = "idleness limit",
    [VERDICT_TIME_LIMIT] = "time limit",     [VERDICT_RUNTIME_ERROR] = "runtime error",
    [VERDICT_MEMORY_LIMIT] = "memory limit",
};

bool trial_fail(Trial *trial, Verdict verdict, Phrase cause) {
    if (trial->verdict == VERDICT_ACCEPTED) {
        trial->verdict = verdict;
        trial->cause = cause;
    }
    return false;
}

bool trial_fail_as_slow(Trial *trial) {
    return trial_fail(trial, VERDICT_TIME_LIMIT,
                      phrase("it computed for more than %g s", trial->program.limits.seconds));
}

bool trial_failed(const Trial *trial) {
    return trial->verdict != VERDICT_ACCEPTED && trial->verdict != VERDICT_NONE;
}

bool trial_start(Trial *trial, char *const *argv, Limits limits) {
    Phrase error = "";
    return program_start(&trial->program, argv, limits, &error) ||
           trial_fail(trial, VERDICT_NONE, error);
}

ReadResult trial_read_word(Trial *trial) {
    const ReadResult result = program_read_word(&trial->program);
    if (result == READ_INTERRUPTED) {
        trial_fail(trial, VERDICT_NONE, "interrupted");
    }
    return result;
}

void trial_note_oddity(Trial *trial, Oddity oddity) {
    if (trial->odd_words[oddity][0] == '\0') {
        memcpy(trial->odd_words[oddity], trial->program.word, WORD_ROOM);
    }
}

static Phrase killed_by(int number) {
    static const char *const names[NSIG] = {
        [SIGABRT] = "SIGABRT", [SIGBUS] = "SIGBUS",   [SIGFPE] = "SIGFPE",
        [SIGILL] = "SIGILL",   [SIGKILL] = "SIGKILL", [SIGPIPE] = "SIGPIPE",
        [SIGSEGV] = "SIGSEGV", [SIGTERM] = "SIGTERM", [SIGTRAP] = "SIGTRAP",
    };
    return names[number] != NULL
               ? phrase("it was killed by %s (%s)", names[number], strsignal(number))
               : phrase("it was killed by signal %d (%s)", number, strsignal(number));
}

const char *files_advice(const Program *program) {
    if (!program->has_read) {
        return "It never read its input. If it uses files, as freopen does, use the standard "
               "streams or compile with -DONLINE_JUDGE";
    }
    if (!program->has_printed) {
        return "It printed nothing. If it uses files, as freopen does, use the standard streams or "
               "compile with -DONLINE_JUDGE";
    }
    return NULL;
}

void trial_finish(Trial *trial, Phrase early_exit) {
    Program *program = &trial->program;
    program_stop(program);
    const int status = program->process.status;
    if (program_over_memory_limit(program)) {
        trial_fail(trial, VERDICT_MEMORY_LIMIT,
                   phrase("it used more than %d MB", program->limits.megabytes));
    } else if (program->process.seconds > program->limits.seconds) {
        trial_fail_as_slow(trial);
    } else if (WIFSIGNALED(status)) {
        trial_fail(trial, VERDICT_RUNTIME_ERROR, killed_by(WTERMSIG(status)));
    } else if (WEXITSTATUS(status) != 0) {
        trial_fail(trial, VERDICT_RUNTIME_ERROR,
                   phrase("it exited with status %d", WEXITSTATUS(status)));
    } else if (early_exit != NULL) {
        trial_fail(trial, VERDICT_WRONG_ANSWER, early_exit);
    }
    /* A crash or a limit is reason enough to print nothing, so there only unread input counts. */
    if (trial->verdict == VERDICT_WRONG_ANSWER || (trial_failed(trial) && !program->has_read)) {
        trial->advice = files_advice(program);
    }
}

Phrase trial_cause_and_advice(const Trial *trial) {
    if (trial->advice == NULL) {
        return trial->cause;
    }
    const bool has_period = trial->cause[strlen(trial->cause) - 1] == '.';
    return phrase(has_period ? "%s %s" : "%s. %s", trial->cause, trial->advice);
}

void trial_free(Trial *trial) {
    if (trial != NULL) {
        game_free(&trial->game);
        free(trial);
    }
}
