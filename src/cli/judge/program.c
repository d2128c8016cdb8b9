#include "cli/judge/program.h"

#include "base/clock.h"
#include "base/signals.h"
#include "cli/judge/activity.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef HAVE_SYS_PRCTL_H
#include <sys/prctl.h>
#endif

enum { PIPE_INPUT, PIPE_OUTPUT, PIPE_ERRORS, PIPE_FAILURE, PIPES };

static const double sample_interval = 0.1;

static int32_t memory_limit; /* in MB, or 0 */
static volatile sig_atomic_t running_group;

static void signal_running(int number) {
    if (running_group > 0) {
        kill(-running_group, number);
    }
}

/* The terminal's Ctrl-Z does not reach the program's group. */
static void suspend(int number) {
    const int cause = errno;
    struct sigaction own;
    signal_running(SIGSTOP);
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &own);
    raise(number);
    sigaction(number, &own, NULL);
    signal_running(SIGCONT);
    errno = cause;
}

void programs_limit_memory(int32_t megabytes) {
    memory_limit = megabytes;
}

bool program_too_big(const Program *program) {
    return memory_limit > 0 && program->megabytes > memory_limit;
}

/* Each thread reserves as much again, which fails if that is more than the machine has. */
static void widen_stack(void) {
    struct rlimit stack;
    if (memory_limit > 0 && getrlimit(RLIMIT_STACK, &stack) == 0) {
        const rlim_t wanted = (rlim_t)(memory_limit < 1024 ? memory_limit : 1024) << 20;
        stack.rlim_cur = wanted < stack.rlim_max ? wanted : stack.rlim_max;
        setrlimit(RLIMIT_STACK, &stack);
    }
}

void programs_prepare(void) {
    sigaction(SIGTSTP,
              &(struct sigaction){.sa_handler = suspend, .sa_flags = SA_RESTART | SA_NODEFER},
              NULL);
    signal(SIGPIPE, SIG_IGN);
    signals_watch(SIGCHLD);
    signals_watch_endings();
#ifdef HAVE_SYS_PRCTL_H
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* so that its orphans can be waited for, too */
#endif
}

static void close_once(int *fd) {
    if (*fd >= 0) {
        close(*fd);
    }
    *fd = -1;
}

/* The failure pipe closes on a successful exec, and otherwise carries errno. */
_Noreturn static void become(char *const *argv, int pipes[PIPES][2]) {
    setpgid(0, 0);
#ifdef HAVE_SYS_PRCTL_H
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    signals_reset();
    widen_stack();
    dup2(pipes[PIPE_INPUT][0], STDIN_FILENO);
    dup2(pipes[PIPE_OUTPUT][1], STDOUT_FILENO);
    dup2(pipes[PIPE_ERRORS][1], STDERR_FILENO);
    execvp(argv[0], argv);
    const int cause = errno;
    _exit(write(pipes[PIPE_FAILURE][1], &cause, sizeof cause) > 0 ? 127 : 126);
}

static int keep(int *fd) {
    const int kept = *fd;
    *fd = -1;
    fcntl(kept, F_SETFL, O_NONBLOCK);
    return kept;
}

bool program_start(Program *program, char *const *argv, double limit, const char **error) {
    int pipes[PIPES][2] = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}};
    int32_t made = 0;
    while (made < PIPES && pipe(pipes[made]) == 0) {
        fcntl(pipes[made][0], F_SETFD, FD_CLOEXEC);
        fcntl(pipes[made][1], F_SETFD, FD_CLOEXEC);
        made++;
    }
    *program = (Program){.pid = made == PIPES ? fork() : -1, .limit = limit};
    if (program->pid == 0) {
        become(argv, pipes);
    }
    int cause = errno;
    running_group = program->pid;
    program->input = keep(&pipes[PIPE_INPUT][1]);
    program->output = keep(&pipes[PIPE_OUTPUT][0]);
    program->errors = keep(&pipes[PIPE_ERRORS][0]);
    close_once(&pipes[PIPE_FAILURE][1]);
    const bool started =
        program->pid > 0 && read(pipes[PIPE_FAILURE][0], &cause, sizeof cause) == 0;
    for (int32_t i = 0; i < PIPES; i++) {
        close_once(&pipes[i][0]);
        close_once(&pipes[i][1]);
    }
    if (started) {
        return true;
    }
    program_stop(program);
    const bool is_here = strchr(argv[0], '/') == NULL && access(argv[0], X_OK) == 0;
    return fail(error,
                is_here ? "cannot start %s: %s; put ./ before a program in this directory"
                        : "cannot start %s: %s",
                escaped(argv[0]), strerror(cause));
}

static void send_queued(Program *program) {
    if (program->input >= 0 && program->sent < program->unsent.length) {
        const ssize_t length = write(program->input, program->unsent.bytes + program->sent,
                                     (size_t)(program->unsent.length - program->sent));
        if (length >= 0) {
            program->sent += (int32_t)length;
        } else if (errno != EAGAIN) {
            close_once(&program->input); /* it has stopped reading, but may yet answer well */
        }
    }
    if (program->input < 0 || program->sent == program->unsent.length) {
        text_clear(&program->unsent);
        program->sent = 0;
        if (program->input_complete) {
            close_once(&program->input);
        }
    }
}

static void transcribe(Program *program, char direction, const char *bytes, size_t length) {
    char *text = program->transcript;
    size_t end = program->transcript_length;
    if (end + 3 * length + 2 > sizeof program->transcript) {
        const char *line_end = memchr(text + end / 2, '\n', end - end / 2);
        const size_t cut = line_end != NULL ? (size_t)(line_end + 1 - text) : end;
        end -= cut;
        memmove(text, text + cut, end);
    }
    if (direction == '>' && program->mid_line) {
        text[end++] = '\n';
    }
    for (size_t i = 0; i < length; i++) {
        if (end == 0 || text[end - 1] == '\n') {
            text[end++] = direction;
            text[end++] = ' ';
        }
        text[end++] = bytes[i];
        program->mid_line = bytes[i] != '\n';
    }
    text[end] = '\0';
    program->transcript_length = end;
}

void program_send(Program *program, int32_t number) {
    const int32_t start = program->unsent.length;
    text_add(&program->unsent, "%d\n", number);
    transcribe(program, '>', program->unsent.bytes + start,
               (size_t)(program->unsent.length - start));
    send_queued(program);
}

void program_end_input(Program *program) {
    program->input_complete = true;
    send_queued(program);
}

/* Returns how much came; closes the stream at its end. */
static size_t receive(int *fd, char *into, size_t room) {
    const ssize_t length = *fd >= 0 ? read(*fd, into, room) : 0;
    if (length == 0 || (length < 0 && errno != EAGAIN)) {
        close_once(fd);
    }
    return length > 0 ? (size_t)length : 0;
}

/* A sanitizer's diagnosis comes first and a traceback's last, so the middle is dropped. */
static void receive_errors(Program *program) {
    static const char gap[] = "\n...\n";
    enum { ROOM = sizeof program->last_errors, HALF = ROOM / 2, CHUNK = 1 << 16 };
    char all[ROOM + CHUNK];
    memcpy(all, program->last_errors, program->errors_length);
    const size_t fresh = receive(&program->errors, all + program->errors_length, CHUNK);
    program->bytes_since_sample += fresh;
    size_t length = program->errors_length + fresh;
    if (length > ROOM) {
        memmove(all + HALF, all + length - HALF, HALF);
        memcpy(all + HALF - (sizeof gap - 1), gap, sizeof gap - 1);
        length = ROOM;
    }
    memcpy(program->last_errors, all, length);
    program->errors_length = length;
}

/* The leader stays a zombie until program_stop, which keeps its group's number from reuse. */
static void notice_exit(Program *program) {
    siginfo_t info = {0};
    if (signals_take(SIGCHLD) &&
        waitid(P_PID, (id_t)program->pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
        info.si_pid != 0) {
        program->exited = true;
        kill(-program->pid, SIGKILL);
    }
}

static int watch(int fd, fd_set *set, int limit) {
    if (fd >= 0) {
        FD_SET(fd, set);
    }
    return fd >= limit ? fd + 1 : limit;
}

static void exchange(Program *program) {
    fd_set readable;
    fd_set writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    int limit = watch(program->output, &readable, watch(program->errors, &readable, 0));
    limit = watch(program->unsent.length > 0 ? program->input : -1, &writable, limit);
    if (signals_wait(limit, &readable, &writable, program->exited ? 0 : sample_interval) &&
        program->errors >= 0 && FD_ISSET(program->errors, &readable)) {
        receive_errors(program);
    }
    notice_exit(program);
    send_queued(program);
    program->heard_at = 0;
    program->heard_length = receive(&program->output, program->heard, sizeof program->heard);
    program->bytes_since_sample += program->heard_length;
    program->has_printed |= program->heard_length > 0;
    transcribe(program, '<', program->heard, program->heard_length);
}

/* Processor time decides the time limit, so a busy machine does not fail a good program. */
static Heard check_limits(Program *program) {
    const double window = program->waited - program->sampled_at;
    if (window < sample_interval) {
        return HEARD_WORD;
    }
    const Activity activity = activity_of_group(program->pid);
    /* A flood may look asleep, when it only waits for the judge to drain its pipe. */
    const bool floods = program->bytes_since_sample >= sizeof program->heard;
    const bool busy =
        floods || activity.runnable || activity.seconds - program->sampled_seconds > window / 5;
    program->bytes_since_sample = 0;
    program->sampled_at = program->waited;
    program->sampled_seconds = activity.seconds;
    program->blocked += activity.runnable ? 0 : window;
    /* Having just answered, it is the one that waits for the judge. */
    program->idle += busy || program->heard_length > 0 ? 0 : window;
    if (activity.megabytes > program->megabytes) {
        program->megabytes = activity.megabytes;
    }
    if (program_too_big(program)) {
        return HEARD_TOO_BIG;
    }
    if (activity.seconds > program->limit || program->blocked > 10 * program->limit + 5) {
        return HEARD_TOO_SLOW;
    }
    return !busy && program->idle > program->limit ? HEARD_IDLE : HEARD_WORD;
}

/* Adds what has been heard to the word, and says whether that is complete. */
static bool take_word(Program *program) {
    size_t length = strlen(program->word);
    while (program->heard_at < program->heard_length) {
        const char byte = program->heard[program->heard_at++];
        if (byte == ' ' || (byte >= '\t' && byte <= '\r')) {
            if (length > 0) {
                return true;
            }
            continue;
        }
        const char *shown = byte == '\0' ? "\\0" : (const char[]){byte, '\0'};
        memcpy(program->word + length, shown, strlen(shown) + 1);
        length += strlen(shown);
        if (strcmp(program->word, "\xef\xbb\xbf") == 0) { /* a byte-order mark, as .NET prints */
            program->word[length = 0] = '\0';
        }
        if (length + 3 >= sizeof program->word) {
            return true;
        }
    }
    return false;
}

Heard program_listen(Program *program) {
    program->word[0] = '\0';
    for (double last = clock_seconds(); !take_word(program);) {
        exchange(program);
        const double now = clock_seconds();
        /* Anything longer is a pause of the judge's own. */
        program->waited += now - last < 2 * sample_interval ? now - last : sample_interval;
        last = now;
        if (signals_ending() != 0) {
            return HEARD_INTERRUPT;
        }
        const bool begun = program->word[0] != '\0';
        if (program->heard_length == 0 && (program->exited || (begun && program->output < 0))) {
            return begun ? HEARD_WORD : HEARD_EXIT;
        }
        const Heard excess = check_limits(program);
        if (excess != HEARD_WORD) {
            return excess;
        }
    }
    return HEARD_WORD;
}

/* A child's peak includes the judge's memory from before exec, so only a higher one is its own. */
static void note_peak(Program *program, const struct rusage *usage) {
#ifdef __APPLE__
    const double megabytes = (double)usage->ru_maxrss / (1 << 20);
#else
    const double megabytes = (double)usage->ru_maxrss / (1 << 10);
#endif
    struct rusage own = {0};
    getrusage(RUSAGE_SELF, &own);
    if (usage->ru_maxrss > 2 * own.ru_maxrss && megabytes > program->megabytes) {
        program->megabytes = megabytes;
    }
}

void program_stop(Program *program) {
    running_group = 0;
    if (program->pid > 0) {
        struct rusage usage = {0};
        kill(-program->pid, SIGKILL);
        kill(program->pid, SIGKILL); /* in case it has left its group */
        wait4(program->pid, &program->status, 0, &usage);
        note_peak(program, &usage);
        while (waitpid(-program->pid, NULL, 0) > 0) {
        }
        program->seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
        receive_errors(program);
    }
    close_once(&program->input);
    close_once(&program->output);
    close_once(&program->errors);
    text_free(&program->unsent);
}
