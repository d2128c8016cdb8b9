/*
 * Signals as flags. Watched signals are held back except while waiting, so none slips in between
 * a check and a wait, and none cuts a write short.
 */
#ifndef PARITY_BASE_SIGNALS_H
#define PARITY_BASE_SIGNALS_H

#include <stdbool.h>
#include <sys/select.h>

/* `how` is SIG_BLOCK or SIG_UNBLOCK. Safe in a handler. */
void signals_mask(int how, int number);

void signals_watch(int number);

/* Watches INT, TERM, HUP and QUIT, unless the caller of the program has them ignored. */
void signals_watch_endings(void);

/* Whether the signal came since it was last taken. */
bool signals_take(int number);

/* The INT, TERM, HUP or QUIT that came, or 0. */
int signals_ending(void);

/*
 * Waits for the descriptors below `limit`, for a watched signal, or for `seconds` (forever if
 * negative). The sets, which may be NULL, keep what is ready.
 */
bool signals_wait(int limit, fd_set *readable, fd_set *writable, double seconds);

/* False while `fd` is a terminal that the shell has given to another job. */
bool signals_in_foreground(int fd);

/*
 * Stops the job until it is in the foreground. False if an ending signal comes instead, or no shell
 * is left. Just using the terminal would stop it too, but then `kill` could never end it, since the
 * ending signals are held back.
 */
bool signals_await_foreground(int fd);

/* Like signals_wait, for one descriptor. True if it is time to read from it. */
bool signals_wait_for_input(int fd, double seconds);

/* Takes the default action of the signal, as if it had never been watched. */
void signals_obey(int number);

/* For a child about to run another program: every signal back to its default. */
void signals_reset(void);

#endif
