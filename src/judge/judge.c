#include "judge/judge.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/reader.h"
#include "base/signals.h"
#include "games/list.h"
#include "judge/coloring_problem.h"
#include "judge/kings_problem.h"
#include "judge/report.h"
#include "judge/shell.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A source file from another system may be marked executable, and would run as a shell script. */
static bool is_program(const char *path) {
    char start[256] = {0};
    const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    const ssize_t length = fd >= 0 ? read(fd, start, sizeof start - 1) : -1;
    if (fd >= 0) {
        close(fd);
    }
    return access(path, X_OK) == 0 &&
           (length < 0 || strncmp(start, "#!", 2) == 0 || strlen(start) < (size_t)length);
}

static bool check_command(char *const *command, const char *judge, Phrase *error) {
    static const struct {
        const char *suffix, *compiler, *runner; /* no runner means `java` and the class's name */
    } languages[] = {
        {".c", "gcc -O2", "./a.out"},
        {".cc", "g++ -O2", "./a.out"},
        {".cpp", "g++ -O2", "./a.out"},
        {".cxx", "g++ -O2", "./a.out"},
        {".rs", "rustc -O -o a.out", "./a.out"},
        {".go", "go build -o a.out", "./a.out"},
        {".java", "javac -d .", NULL},
        {".py", NULL, "python3"},
    };
    const char *name = command[0];
    const char *suffix = strrchr(name, '.');
    if (command[1] == NULL && strchr(name, ' ') != NULL && !path_exists(name)) {
        return fail(error, "cannot start %s: it is one word; leave out the quotes: %s -- %s",
                    escaped(name), judge, escaped(name));
    }
    for (int32_t i = 0; suffix != NULL && i < COUNT_OF(languages); i++) {
        if (same_word(suffix, languages[i].suffix) && path_exists(name) && !is_program(name)) {
            Phrase file = for_shell(name);
            const char *base = path_last(name);
            Phrase runner =
                languages[i].runner != NULL
                    ? languages[i].runner
                    : phrase("java %s", for_shell(phrase("%.*s", (int)(suffix - base), base)));
            return fail(
                error, "cannot start %s: it is a source file; try: %s", escaped(name),
                languages[i].compiler != NULL
                    ? phrase("%s %s && %s -- %s", languages[i].compiler, file, judge, runner)
                    : phrase("%s -- %s %s", judge, runner, file));
        }
    }
    return true;
}

static bool is_record(const char *path) {
    Reader reader;
    const bool record = reader_open(&reader, path) && reader_word(&reader) &&
                        same_word(reader.word, "parity") && reader_word(&reader) &&
                        same_word(reader.word, "record");
    reader_close(&reader, NULL);
    return record;
}

static bool check_save(const char *path, Phrase *error) {
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    const bool is_stream = strncmp(path, "/dev/", strlen("/dev/")) == 0;
    if (exists && S_ISREG(status.st_mode) && status.st_size > 0 && !is_stream && !is_record(path)) {
        return fail(error, "%s: it is no record, so --save leaves it alone; choose another name",
                    escaped(path));
    }
    if (exists && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
    } else if (path_is_read_only(path)) {
        errno = EACCES;
    } else if (exists ? access(path, W_OK) == 0
                      : errno == ENOENT && access(path_directory(path).text, W_OK) == 0) {
        return true;
    }
    return fail(error, "%s: cannot write it: %s", escaped(path), strerror(errno));
}

/*
 * Refuses a command that is no program, and a --save that would fail or destroy a file. An error
 * may suggest a command line, in which `subcommand` follows "parity".
 */
static bool precheck(const Options *options, const char *subcommand, Phrase *error) {
    return check_command(options->judged, phrase("parity %s", subcommand), error) &&
           (options->save == NULL || check_save(options->save, error));
}

static const Problem *const problems[SUBJECTS] = {
    [SUBJECT_COLORING] = &coloring_problem,
    [SUBJECT_KINGS] = &kings_problem,
};

/* A run that passed and one that failed both end with a warning, the save and the verdict. */
static Status conclude(const Job *job, Trial *trial, const Totals *totals) {
    const bool failed = trial_failed(trial);
    bool saved = true;
    if (totals->odd[ODDITY_NUMBER].word[0] != '\0') {
        print("Warning: it printed %s, which a strict checker may refuse.\n",
              quoted(totals->odd[ODDITY_NUMBER].word));
    }
    if (totals->odd[ODDITY_EXTRA].word[0] != '\0') {
        print("Note: it printed more after the grid was full, starting with %s. That is not "
              "judged.\n",
              quoted(totals->odd[ODDITY_EXTRA].word));
    }
    if (job->options->save != NULL) {
        job->problem->prepare_record(job, trial);
        saved = report_save(trial, job->options->save);
    }
    print_line(failed ? job->problem->failed_line(trial)
                      : job->problem->accepted_line(job, totals));
    return !saved ? STATUS_ERROR : failed ? STATUS_JUDGED_FAILED : STATUS_DONE;
}

static Status report_failure(const Job *job, int32_t test, Trial *trial, const Totals *totals) {
    Status status = STATUS_ERROR;
    Failure failure = failure_of(test, trial);
    job->problem->investigate(job, &failure);
    report_progress("");
    if (signals_ending() == 0) {
        job->problem->print_failure(job, &failure);
        report_streams(&failure.smallest->program.transcript);
        print_line("");
        status = conclude(job, failure.smallest, totals);
    }
    failure_reset(&failure);
    return status;
}

/* `trial` is the run of the first test that did not pass, or else of the last test. */
static Status report(const Job *job, const Worker *worker, int32_t test, Trial *trial) {
    const Totals totals = workers_totals(worker);
    if (trial_failed(trial)) {
        return report_failure(job, test, trial, &totals);
    }
    report_progress("");
    if (signals_ending() != 0) {
        return STATUS_ERROR;
    }
    if (trial->verdict == VERDICT_NONE) {
        return complain(trial->cause);
    }
    if (workers_passed(worker) < job->test_count) {
        return complain("some games were not played: a process of the judge was killed");
    }
    return conclude(job, trial, &totals);
}

/* A trial cannot leave its process, so each worker keeps the one that it may have to report. */
static Status run_tests(Worker *worker, const void *context) {
    const Job *job = context;
    const int32_t mark = phrases_mark();
    Trial *kept = NULL;
    int32_t kept_test = -1;
    processes_prepare();
    for (int32_t test = 0; (test = worker_take_test(worker)) >= 0;) {
        phrases_release(mark);
        Trial *trial = job->problem->run_test(job, test, workers_passed(worker));
        const bool passed = trial->verdict == VERDICT_ACCEPTED;
        worker_record(worker, test, trial);
        if (passed && test < job->test_count - 1) {
            trial_free(trial);
            continue;
        }
        trial_free(kept);
        kept = trial;
        kept_test = test;
        if (!passed) {
            break;
        }
    }
    const bool reports = worker_await_others(worker) == kept_test && kept != NULL;
    const Status status = reports ? report(job, worker, kept_test, kept) : STATUS_DONE;
    trial_free(kept);
    return status;
}

static bool read_input(const char *path, Import *input, Phrase *error) {
    Reader reader;
    reader_open(&reader, path);
    return import_read(input, &reader, all_games, 0, error);
}

Status run_judge(const Options *options) {
    const Problem *problem = problems[options->subject];
    const bool has_input = options->input != NULL;
    Job job = {.problem = problem, .options = options};
    Import input = {0};
    Phrase error = "";
    const bool ready = precheck(options, problem->subcommand, &error) &&
                       (!has_input || read_input(options->input, &input, &error)) &&
                       problem->build_suite(&job, has_input ? &input : NULL, &error);
    const Status status = ready
                              ? workers_run(job.test_count, problem->most_workers, run_tests, &job)
                              : complain(error);
    if (ready) {
        problem->free_suite(job.suite);
    }
    import_free(&input);
    return status;
}
