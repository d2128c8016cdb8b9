#include "judge/process.h"

#include "base/number.h"
#include "base/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef HAVE_SYS_PRCTL_H
#include <sys/prctl.h>
#endif

enum { PIPE_INPUT, PIPE_OUTPUT, PIPE_ERRORS, PIPE_FAILURE, PIPES };

static volatile sig_atomic_t running_group;

static void signal_running_group(int number) {
    if (running_group > 0) {
        kill(-running_group, number);
    }
}

/*
 * Ctrl-Z does not reach the program's group, so this handler stops and continues it. SIGTSTP stays
 * blocked until after the raise, so that a second Ctrl-Z does not stop the judge twice.
 */
static void suspend(int number) {
    const int cause = errno;
    struct sigaction own;
    signal_running_group(SIGSTOP);
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &own);
    raise(number);
    signals_mask(SIG_UNBLOCK, SIGTSTP);
    signals_mask(SIG_BLOCK, SIGTSTP);
    sigaction(number, &own, NULL);
    signal_running_group(SIGCONT);
    errno = cause;
}

static void widen_stack(int32_t megabytes) {
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0) {
        const rlim_t wanted = (rlim_t)megabytes << 20;
        stack.rlim_cur = wanted < stack.rlim_max ? wanted : stack.rlim_max;
        setrlimit(RLIMIT_STACK, &stack);
    }
}

/* The user's own options come last, so that they override these. */
static void prepend_options(const char *variable, const char *options) {
    const char *own = getenv(variable);
    setenv(variable, own != NULL ? phrase("%s %s", options, own) : options, 1);
}

/* Left alone, a JVM and a sanitizer keep more garbage than the limit allows. */
static void fit_to_memory(int32_t megabytes) {
    /* Every thread reserves a stack of this size, which fails if the machine has less memory. */
    const int32_t stack = lesser(megabytes, 1024);
    widen_stack(stack);
    /*
     * The user's -Xmx and -Xms override these options. The heap starts small, since a JVM fills it
     * before collecting. Unknown options are ignored, so that a JDK that drops one still starts.
     */
    prepend_options("JDK_JAVA_OPTIONS",
                    phrase("-XX:+IgnoreUnrecognizedVMOptions -XX:ErgoHeapSizeLimit=%dm "
                           "-XX:InitialRAMPercentage=0 -Xss%dm",
                           megabytes, stack));
    prepend_options("ASAN_OPTIONS", phrase("quarantine_size_mb=%d", stack / 8 + 1));
}

void processes_prepare(void) {
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = suspend, .sa_flags = SA_RESTART}, NULL);
    signals_mask(SIG_UNBLOCK, SIGTSTP);
    unsetenv("PYTHONUNBUFFERED"); /* it would hide a missing flush, which the contest does not */
    signal(SIGPIPE, SIG_IGN);
    signals_watch(SIGCHLD);
    signals_watch_endings();
#ifdef HAVE_SYS_PRCTL_H
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* so that its orphans can be waited for, too */
#endif
}

void close_if_open(int *fd) {
    if (*fd >= 0) {
        close(*fd);
    }
    *fd = -1;
}

/* The failure pipe closes on a successful exec, and otherwise carries errno. */
_Noreturn static void exec_in_child(char *const *argv, int32_t megabytes, int pipes[PIPES][2]) {
    setpgid(0, 0);
    /* Drop a Ctrl-Z that came while in the judge's group, since `fg` would not reach this one. */
    signal(SIGTSTP, SIG_IGN);
#ifdef HAVE_SYS_PRCTL_H
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    signals_reset();
    fit_to_memory(megabytes);
    dup2(pipes[PIPE_INPUT][0], STDIN_FILENO);
    dup2(pipes[PIPE_OUTPUT][1], STDOUT_FILENO);
    dup2(pipes[PIPE_ERRORS][1], STDERR_FILENO);
    execvp(argv[0], argv);
    const int cause = errno;
    _exit(write(pipes[PIPE_FAILURE][1], &cause, sizeof cause) > 0 ? 127 : 126);
}

/* Takes a pipe end out of the array, so that it is not closed with the others. */
static int take_nonblocking(int *fd) {
    const int kept = *fd;
    *fd = -1;
    fcntl(kept, F_SETFL, O_NONBLOCK);
    return kept;
}

bool process_start(Process *process, char *const *argv, int32_t megabytes, Phrase *error) {
    int pipes[PIPES][2] = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}};
    int32_t made = 0;
    while (made < PIPES && pipe(pipes[made]) == 0) {
        fcntl(pipes[made][0], F_SETFD, FD_CLOEXEC);
        fcntl(pipes[made][1], F_SETFD, FD_CLOEXEC);
        made++;
    }
    signals_mask(SIG_BLOCK, SIGTSTP); /* until the group exists, and is known */
    *process = (Process){.pid = made == PIPES ? fork() : -1};
    if (process->pid == 0) {
        exec_in_child(argv, megabytes, pipes);
    }
    int cause = errno;
    if (process->pid > 0) {
        setpgid(process->pid, process->pid);
    }
    running_group = process->pid;
    signals_mask(SIG_UNBLOCK, SIGTSTP);
    process->input = take_nonblocking(&pipes[PIPE_INPUT][1]);
    process->child_input =
        pipes[PIPE_INPUT][0]; /* shared with the child, so it must stay blocking */
    pipes[PIPE_INPUT][0] = -1;
    process->output = take_nonblocking(&pipes[PIPE_OUTPUT][0]);
    process->errors = take_nonblocking(&pipes[PIPE_ERRORS][0]);
    close_if_open(&pipes[PIPE_FAILURE][1]);
    const bool started =
        process->pid > 0 && read(pipes[PIPE_FAILURE][0], &cause, sizeof cause) == 0;
    for (int32_t i = 0; i < PIPES; i++) {
        close_if_open(&pipes[i][0]);
        close_if_open(&pipes[i][1]);
    }
    if (started) {
        return true;
    }
    process_kill_and_wait(process);
    process_close(process);
    const bool is_here = strchr(argv[0], '/') == NULL && access(argv[0], X_OK) == 0;
    return fail(error,
                is_here ? "cannot start %s: %s; put ./ before a program in this directory"
                        : "cannot start %s: %s",
                escaped(argv[0]), strerror(cause));
}

size_t process_unread_bytes(const Process *process) {
    int bytes = 0;
    return ioctl(process->child_input, FIONREAD, &bytes) == 0 ? (size_t)bytes : 0;
}

/* The leader is left a zombie for now, so that its group's number cannot be reused. */
void process_check_exit(Process *process) {
    siginfo_t info = {0};
    if (signals_take(SIGCHLD) &&
        waitid(P_PID, (id_t)process->pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
        info.si_pid != 0) {
        process->exited = true;
        kill(-process->pid, SIGKILL);
    }
}

/* A child's peak includes the judge's memory from before exec, so only a far higher one counts. */
static void note_peak(Process *process, const struct rusage *usage) {
#ifdef __APPLE__
    const double megabytes = (double)usage->ru_maxrss / (1 << 20);
#else
    const double megabytes = (double)usage->ru_maxrss / (1 << 10);
#endif
    struct rusage own = {0};
    getrusage(RUSAGE_SELF, &own);
    if (usage->ru_maxrss > 2 * own.ru_maxrss) {
        process->megabytes = megabytes;
    }
}

void process_kill_and_wait(Process *process) {
    running_group = 0;
    if (process->pid > 0) {
        struct rusage usage = {0};
        kill(-process->pid, SIGKILL);
        kill(process->pid, SIGKILL); /* in case it has left its group */
        wait4(process->pid, &process->status, 0, &usage);
        note_peak(process, &usage);
        while (waitpid(-process->pid, NULL, 0) > 0) {
        }
        process->seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    }
}

void process_close(Process *process) {
    close_if_open(&process->input);
    close_if_open(&process->child_input);
    close_if_open(&process->output);
    close_if_open(&process->errors);
}
