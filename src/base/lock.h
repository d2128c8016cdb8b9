/*
 * Keeping two copies of the program from one file. A lock is on the file itself, wherever links
 * lead to it, and ends when its descriptor is closed. Failures set errno.
 */
#ifndef PARITY_BASE_LOCK_H
#define PARITY_BASE_LOCK_H

#include <stdbool.h>

/* For a file that is one window's as long as it is open. Both fail with EWOULDBLOCK if it is taken.
 */
bool lock_descriptor(int fd);

/* Opens the file to read, and to append if that is allowed. Negative if it fails. */
int lock_or_give_up(const char *path);

/*
 * For a file that all windows share: waits for its turn to read it and replace it once. A missing
 * file is made, with its directory. Negative if it fails, as it does for a read-only file.
 */
int lock_for_change(const char *path);

#endif
