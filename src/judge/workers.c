#include "judge/workers.h"

#include "base/number.h"
#include "base/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef HAVE_SYS_PRCTL_H
#include <sys/prctl.h>
#endif

/* This lies in memory that all the workers share. */
typedef struct {
    int32_t test_count;
    int32_t queue_length;  /* one less than `test_count` if a worker starts with the last test */
    int barrier[2];        /* a pipe, which reaches its end when every worker has closed it */
    _Atomic uint32_t next; /* unsigned, since each worker draws once past the last test */
    _Atomic int32_t first_failure; /* `test_count` while there is none */
    _Atomic int32_t passed;
    _Atomic pid_t on_last_test; /* the worker that starts with it, until done; negated to cancel */
    Totals totals[MOST_WORKERS];
} Shared;

struct Worker {
    Shared *shared;
    Totals *totals; /* its own, which no other worker writes */
    bool starts_with_last_test;
};

static int32_t usable_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return (int32_t)sysconf(_SC_NPROCESSORS_ONLN);
}

/* A judge and a solution take turns, which is much faster on one core than across two. */
static void keep_to_core(int32_t rank) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    CPU_ZERO(&allowed);
    sched_getaffinity(0, sizeof allowed, &allowed);
    for (size_t core = 0; core < CPU_SETSIZE; core++) {
        if (CPU_ISSET(core, &allowed) && rank-- != 0) {
            CPU_CLR(core, &allowed);
        }
    }
    sched_setaffinity(0, sizeof allowed, &allowed);
#else
    (void)rank;
#endif
}

static void add_totals(Totals *sum, const Totals *part) {
    sum->sum_of_sizes += part->sum_of_sizes;
    sum->largest_size = greater(sum->largest_size, part->largest_size);
    if (part->slowest_seconds > sum->slowest_seconds) {
        sum->slowest_seconds = part->slowest_seconds;
    }
    for (int32_t i = 0; i < ODDITIES; i++) {
        if (part->odd[i].word[0] != '\0' &&
            (sum->odd[i].word[0] == '\0' || part->odd[i].test < sum->odd[i].test)) {
            sum->odd[i] = part->odd[i];
        }
    }
}

Totals workers_totals(const Worker *worker) {
    Totals sum = {0};
    for (int32_t i = 0; i < MOST_WORKERS; i++) {
        add_totals(&sum, &worker->shared->totals[i]);
    }
    /* A test after the first failure runs only by chance, so it must not change the report. */
    for (int32_t i = 0; i < ODDITIES; i++) {
        if (sum.odd[i].test > worker->shared->first_failure) {
            sum.odd[i].word[0] = '\0';
        }
    }
    return sum;
}

int32_t workers_passed(const Worker *worker) {
    return worker->shared->passed;
}

/* Returns false if this worker was canceled. If it was not, it no longer can be. */
static bool leave_last_test(Shared *shared) {
    pid_t self = getpid();
    return atomic_compare_exchange_strong(&shared->on_last_test, &self, 0) || self != -getpid();
}

int32_t worker_take_test(Worker *worker) {
    Shared *shared = worker->shared;
    if (worker->starts_with_last_test) {
        worker->starts_with_last_test = false;
        shared->on_last_test = getpid();
        if (shared->first_failure == shared->test_count) {
            return shared->test_count - 1;
        }
    }
    if (!leave_last_test(shared)) {
        return -1;
    }
    const int64_t test = shared->next++;
    return test < shared->first_failure && test < shared->queue_length ? (int32_t)test : -1;
}

/* Also cancels the last test, which can no longer be the first to fail. */
static void record_failure(Shared *shared, int32_t test) {
    int32_t seen = shared->first_failure;
    while (test < seen && !atomic_compare_exchange_weak(&shared->first_failure, &seen, test)) {
    }
    pid_t other = shared->on_last_test;
    if (other > 0 && other != getpid() &&
        atomic_compare_exchange_strong(&shared->on_last_test, &other, -other)) {
        kill(other, SIGTERM);
    }
}

void worker_record(Worker *worker, int32_t test, const Trial *trial) {
    Totals part = {trial->size, trial->size, .slowest_seconds = trial->program.process.seconds};
    for (int32_t i = 0; i < ODDITIES; i++) {
        part.odd[i].test = test;
        memcpy(part.odd[i].word, trial->odd_words[i], WORD_ROOM);
    }
    add_totals(worker->totals, &part);
    if (trial->verdict == VERDICT_ACCEPTED) {
        worker->shared->passed++;
    } else {
        record_failure(worker->shared, test);
    }
}

int32_t worker_await_others(Worker *worker) {
    Shared *shared = worker->shared;
    leave_last_test(shared);
    close(shared->barrier[1]);
    while (signals_ending() == 0 && !signals_wait_for_input(shared->barrier[0], -1)) {
    }
    return lesser(shared->first_failure, shared->test_count - 1);
}

/* The last test is the longest, so the first of several workers starts with it. */
_Noreturn static void run_worker(Shared *shared, int32_t rank, bool is_alone, WorkerMain work,
                                 const void *context) {
    Worker worker = {shared, &shared->totals[rank],
                     .starts_with_last_test = rank == 0 && !is_alone};
#ifdef HAVE_SYS_PRCTL_H
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (!is_alone) {
        keep_to_core(rank);
    }
    _exit((int)output_finish(work(&worker, context)));
}

static void signal_all(const pid_t *workers, int32_t count, int number) {
    for (int32_t i = 0; i < count; i++) {
        if (workers[i] > 0) {
            kill(workers[i], number);
        }
    }
}

/* Waits for the workers, and passes on the signals that were sent to this process alone. */
static Status supervise(pid_t *workers, int32_t count) {
    Status worst = STATUS_DONE;
    for (int32_t left = count; left > 0;) {
        signals_wait(0, NULL, NULL, -1);
        if (signals_ending() != 0) {
            signal_all(workers, count, signals_ending());
        }
        if (signals_take(SIGTSTP)) {
            signal_all(workers, count, SIGTSTP);
            signals_obey(SIGTSTP);
            signals_watch(SIGTSTP);
            signal_all(workers, count, SIGCONT);
        }
        for (int32_t i = 0; i < count; i++) {
            int status = 0;
            if (workers[i] <= 0 ||
                waitpid(workers[i], &status, WNOHANG | WUNTRACED) != workers[i]) {
                continue;
            }
            if (WIFSTOPPED(status)) {
                kill(workers[i], SIGCONT); /* it stopped only after the SIGCONT above */
            } else {
                const Status own = WIFEXITED(status) ? (Status)WEXITSTATUS(status) : STATUS_ERROR;
                worst = own > worst ? own : worst;
                workers[i] = 0;
                left--;
            }
        }
    }
    return worst;
}

Status workers_run(int32_t test_count, int32_t most_workers, WorkerMain work, const void *context) {
    Shared *shared =
        mmap(NULL, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED || pipe(shared->barrier) != 0) {
        return complain(phrase("cannot start the games: %s", strerror(errno)));
    }
    const int32_t wanted = clamp(usable_cores(), 1, lesser(test_count, most_workers));
    pid_t workers[MOST_WORKERS];
    int32_t count = 0;
    shared->first_failure = shared->test_count = test_count;
    shared->queue_length = test_count - (wanted > 1);
    fcntl(shared->barrier[0], F_SETFD, FD_CLOEXEC);
    fcntl(shared->barrier[1], F_SETFD, FD_CLOEXEC);
    signals_watch(SIGCHLD);
    signals_watch_endings();
    signals_mask(SIG_BLOCK, SIGTSTP); /* until each process has its own handler for it */
    while (count < wanted && (workers[count] = fork()) >= 0) {
        if (workers[count] == 0) {
            run_worker(shared, count, wanted == 1, work, context);
        }
        count++;
    }
    const int cause = errno;
    close(shared->barrier[0]);
    close(shared->barrier[1]);
    signals_watch(SIGTSTP);
    const Status status = count > 0
                              ? supervise(workers, count)
                              : complain(phrase("cannot start the games: %s", strerror(cause)));
    munmap(shared, sizeof(Shared));
    return status;
}
