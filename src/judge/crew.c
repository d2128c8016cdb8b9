#include "judge/crew.h"

#include "base/output.h"
#include "base/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef HAVE_SYS_PRCTL_H
#include <sys/prctl.h>
#endif

static int32_t own_rank; /* among the workers */

static int32_t cores(void) {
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

void crew_raise(_Atomic int32_t *most, int32_t value) {
    int32_t seen = *most;
    while (seen < value && !atomic_compare_exchange_weak(most, &seen, value)) {
    }
}

void crew_note_token(Crew *crew, int32_t game, const char *token) {
    OddToken *own = &crew->odd_tokens[own_rank];
    if (*token != '\0' && (own->text[0] == '\0' || game < own->game)) {
        own->game = game;
        snprintf(own->text, sizeof own->text, "%s", token);
    }
}

const char *crew_first_token(const Crew *crew, int32_t last_game) {
    const char *first = NULL;
    for (int32_t rank = 0; rank < MOST_WORKERS; rank++) {
        const OddToken *token = &crew->odd_tokens[rank];
        if (token->text[0] != '\0' && token->game <= last_game) {
            first = token->text;
            last_game = token->game;
        }
    }
    return first;
}

/* Once asked, this worker can no longer be called off. */
static bool is_called_off(Crew *crew) {
    pid_t self = getpid();
    return !atomic_compare_exchange_strong(&crew->on_last_game, &self, 0) && self == -getpid();
}

int32_t crew_take(Crew *crew) {
    if (is_called_off(crew)) {
        return -1;
    }
    const int64_t game = crew->next++;
    return game < crew->first_failure && game < crew->shared_out ? (int32_t)game : -1;
}

void crew_fail(Crew *crew, int32_t game) {
    int32_t seen = crew->first_failure;
    while (game < seen && !atomic_compare_exchange_weak(&crew->first_failure, &seen, game)) {
    }
    pid_t other = crew->on_last_game;
    if (other > 0 && other != getpid() &&
        atomic_compare_exchange_strong(&crew->on_last_game, &other, -other)) {
        kill(other, SIGTERM);
    }
}

int32_t crew_await(Crew *crew) {
    is_called_off(crew);
    close(crew->barrier[1]);
    while (signals_ending() == 0 && !signals_wait_for_input(crew->barrier[0], -1)) {
    }
    return lesser(crew->first_failure, crew->games - 1);
}

/* The last game is the longest, so one of several workers begins with it. */
_Noreturn static void work(Crew *crew, bool on_last, Worker worker, const void *context) {
#ifdef HAVE_SYS_PRCTL_H
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (on_last) {
        crew->on_last_game = getpid();
    }
    const bool wanted = on_last && crew->first_failure == crew->games;
    _exit((int)output_finish(worker(crew, wanted ? crew->games - 1 : -1, context)));
}

static void tell_all(const pid_t *workers, int32_t count, int number) {
    for (int32_t i = 0; i < count; i++) {
        if (workers[i] > 0) {
            kill(workers[i], number);
        }
    }
}

/* Passes on the signals that were sent to this process alone. */
static Status supervise(pid_t *workers, int32_t count) {
    Status worst = STATUS_DONE;
    for (int32_t left = count; left > 0;) {
        signals_wait(0, NULL, NULL, -1);
        if (signals_ending() != 0) {
            tell_all(workers, count, signals_ending());
        }
        if (signals_take(SIGTSTP)) {
            tell_all(workers, count, SIGTSTP);
            signals_obey(SIGTSTP);
            signals_watch(SIGTSTP);
            tell_all(workers, count, SIGCONT);
        }
        for (int32_t i = 0; i < count; i++) {
            int status = 0;
            if (workers[i] <= 0 ||
                waitpid(workers[i], &status, WNOHANG | WUNTRACED) != workers[i]) {
                continue;
            }
            if (WIFSTOPPED(status)) {
                kill(workers[i], SIGCONT); /* it was so slow to stop that `fg` came first */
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

Status crew_run(int32_t games, Worker worker, const void *context) {
    Crew *crew =
        mmap(NULL, sizeof(Crew), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (crew == MAP_FAILED || pipe(crew->barrier) != 0) {
        return complain(phrase("cannot start the games: %s", strerror(errno)));
    }
    const int32_t wanted = clamp(cores(), 1, lesser(games, MOST_WORKERS));
    pid_t workers[MOST_WORKERS];
    int32_t count = 0;
    crew->first_failure = crew->games = games;
    crew->shared_out = games - (wanted > 1);
    fcntl(crew->barrier[0], F_SETFD, FD_CLOEXEC);
    fcntl(crew->barrier[1], F_SETFD, FD_CLOEXEC);
    signals_watch(SIGCHLD);
    signals_watch_endings();
    while (count < wanted && (workers[count] = fork()) >= 0) {
        if (workers[count] == 0) {
            own_rank = count;
            if (wanted > 1) {
                keep_to_core(count);
            }
            work(crew, count == 0 && wanted > 1, worker, context);
        }
        count++;
    }
    const int cause = errno;
    close(crew->barrier[0]);
    close(crew->barrier[1]);
    signals_watch(SIGTSTP);
    const Status status = count > 0
                              ? supervise(workers, count)
                              : complain(phrase("cannot start the games: %s", strerror(cause)));
    munmap(crew, sizeof(Crew));
    return status;
}
