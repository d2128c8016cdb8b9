#include "judge/verdict.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

const char *const verdict_names[VERDICT_NONE] = {"accepted",   "wrong answer",  "idleness limit",
                                                 "time limit", "runtime error", "memory limit"};

bool condemn(Ruling *ruling, Verdict verdict, const char *cause) {
    if (ruling->verdict == VERDICT_ACCEPTED) {
        *ruling = (Ruling){verdict, cause};
    }
    return false;
}

bool condemn_as_slow(Ruling *ruling, const Program *program) {
    return condemn(ruling, VERDICT_TIME_LIMIT,
                   phrase("it computed for more than %g s", program->limits.seconds));
}

static const char *signal_words(int number) {
    static const char *const names[NSIG] = {
        [SIGABRT] = "SIGABRT", [SIGBUS] = "SIGBUS",   [SIGFPE] = "SIGFPE",
        [SIGILL] = "SIGILL",   [SIGKILL] = "SIGKILL", [SIGPIPE] = "SIGPIPE",
        [SIGSEGV] = "SIGSEGV", [SIGTERM] = "SIGTERM", [SIGTRAP] = "SIGTRAP",
    };
    return phrase("it was killed by %s (%s)",
                  names[number] != NULL ? names[number] : phrase("signal %d", number),
                  strsignal(number));
}

void judge_exit(Ruling *ruling, Program *program) {
    program_stop(program);
    const int status = program->process.status;
    if (program_over_memory_limit(program)) {
        condemn(ruling, VERDICT_MEMORY_LIMIT,
                phrase("it used more than %d MB", program->limits.megabytes));
    } else if (program->process.seconds > program->limits.seconds) {
        condemn_as_slow(ruling, program);
    } else if (WIFSIGNALED(status)) {
        condemn(ruling, VERDICT_RUNTIME_ERROR, signal_words(WTERMSIG(status)));
    } else if (WEXITSTATUS(status) != 0) {
        condemn(ruling, VERDICT_RUNTIME_ERROR,
                phrase("it exited with status %d", WEXITSTATUS(status)));
    }
}

const char *files_advice(const Program *program) {
    if (program->has_read && program->has_printed) {
        return NULL;
    }
    return phrase("It %s. If it uses files, as freopen does, use the standard streams or compile "
                  "with -DONLINE_JUDGE",
                  program->has_read ? "printed nothing" : "never read its input");
}

/* Having printed nothing says little of a program that crashed, or ran into a limit. */
void suspect_files(Ruling *ruling, const Program *program) {
    const bool failed = ruling->verdict != VERDICT_ACCEPTED && ruling->verdict != VERDICT_NONE;
    const bool suspect = ruling->verdict == VERDICT_WRONG_ANSWER || (failed && !program->has_read);
    const char *advice = suspect ? files_advice(program) : NULL;
    if (advice != NULL) {
        const bool has_stop = ruling->cause[strlen(ruling->cause) - 1] == '.';
        phrase_add(&ruling->cause, "%s %s", has_stop ? "" : ".", advice);
    }
}
