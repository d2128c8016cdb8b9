/*
 * Writes that leave the old file or the whole new one, however they end. Every file that the
 * program makes or replaces passes through here. Failures set errno.
 *
 * The new file is .parity-PID.tmp until it is whole. The next run, or write in that folder,
 * removes what a kill has left.
 *
 * A new kind of stored file must keep the promises under "Saved files" in docs/formats.md. So write
 * it through here, keep other windows out with base/lock.h, and report one that cannot be read with
 * store_report and base/faults.h. Give it a row in tests/app/stored_kinds.c, which tries it linked,
 * on a full disk, killed, damaged and with two writers.
 */
#ifndef PARITY_BASE_WHOLE_FILE_H
#define PARITY_BASE_WHOLE_FILE_H

#include "base/files.h"

/* Replacing a symbolic link replaces the file that it leads to, and the link stays. */
typedef enum {
    FILE_KEEP_EXISTING, /* fails with EEXIST */
    FILE_REPLACE,       /* fails with EACCES if the file is read-only */
    FILE_REPLACE_READ_ONLY
} Overwrite;

bool write_file(const char *path, const Text *content, Overwrite overwrite);

/* Never replaces a file. */
bool copy_file(const char *from, const char *to);

/*
 * The steps of those, for a writer who keeps the file open. A temporary is a hidden file beside its
 * target, with the owner and mode of the file that it is to replace. A process has one at a time.
 */
typedef struct {
    int fd; /* negative if it could not be made */
    Path path, target;
    Overwrite overwrite;
} Temporary;

Temporary temporary_open(const char *path, Overwrite overwrite);

/* Gives it the name of its target. After EEXIST, that may be changed within its directory. */
bool temporary_publish(const Temporary *temporary);

/* Call this after every temporary_open. It leaves the descriptor open, and errno as it is. */
void temporary_remove(const Temporary *temporary);

/* Removes the temporaries that killed processes have left in the directory. */
void temporary_sweep(const char *directory);

#endif
