#include "base/signals.h"

#include "base/memory.h"

#include <signal.h>
#include <unistd.h>

static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t received[NSIG];
static bool watched[NSIG];

static void record_signal(int number) {
    received[number] = 1;
}

void signals_mask(int how, int number) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, number);
    sigprocmask(how, &set, NULL);
}

void signals_watch(int number) {
    signals_mask(SIG_BLOCK, number);
    sigaction(number, &(struct sigaction){.sa_handler = record_signal}, NULL);
    watched[number] = true;
}

void signals_watch_endings(void) {
    for (int32_t i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction inherited;
        sigaction(endings[i], NULL, &inherited);
        if (inherited.sa_handler != SIG_IGN) {
            signals_watch(endings[i]);
        }
    }
}

bool signals_take(int number) {
    const bool taken = received[number] != 0;
    received[number] = 0;
    return taken;
}

int signals_ending(void) {
    for (int32_t i = 0; i < COUNT_OF(endings); i++) {
        if (received[endings[i]]) {
            return endings[i];
        }
    }
    return 0;
}

bool signals_wait(int limit, fd_set *readable, fd_set *writable, double seconds) {
    sigset_t held;
    sigprocmask(SIG_BLOCK, NULL, &held);
    sigset_t unblocked = held;
    for (int number = 1; number < NSIG; number++) {
        if (watched[number]) {
            sigdelset(&unblocked, number);
        }
    }
    const time_t whole = (time_t)seconds;
    const struct timespec timeout = {whole, (long)((seconds - (double)whole) * 1e9)};
    if (pselect(limit, readable, writable, NULL, seconds < 0 ? NULL : &timeout, &unblocked) <= 0) {
        return false;
    }
    /* pselect leaves signals pending when a descriptor is ready, so a flood would hide them. */
    sigprocmask(SIG_SETMASK, &unblocked, NULL);
    sigprocmask(SIG_SETMASK, &held, NULL);
    return true;
}

bool signals_in_foreground(int fd) {
    const pid_t owner = tcgetpgrp(fd);
    return owner <= 0 || owner == getpgrp();
}

bool signals_await_foreground(int fd) {
    signals_watch(SIGCONT);
    signals_wait(0, NULL, NULL, 0);
    while (signals_ending() == 0 && !signals_in_foreground(fd)) {
        received[SIGCONT] = 0;
        signals_obey(SIGTTIN);
        signals_wait(0, NULL, NULL, 0);
        if (!received[SIGCONT]) {
            return false; /* the system did not stop us, so the shell is gone */
        }
    }
    return signals_ending() == 0;
}

bool signals_wait_for_input(int fd, double seconds) {
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(fd, &readable);
    if (!signals_wait(fd + 1, &readable, NULL, seconds)) {
        return false;
    }
    /*
     * In the background, the input belongs to the shell. If the shell is gone, the caller should
     * read anyway, so that the failure ends the program.
     */
    return signals_in_foreground(fd) || (!signals_await_foreground(fd) && signals_ending() == 0);
}

void signals_obey(int number) {
    signal(number, SIG_DFL);
    signals_mask(SIG_UNBLOCK, number);
    watched[number] = false;
    raise(number);
}

void signals_reset(void) {
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
        signals_mask(SIG_UNBLOCK, number);
    }
}
