/*
 * Writes that leave the old file or the whole new one, however they end. Every file that the
 * program makes or replaces passes through here. Failures set errno.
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
