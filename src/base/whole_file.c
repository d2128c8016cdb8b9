#include "base/whole_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".parity-"

static Path temporary_in(const char *directory, long process) {
    return path_of("%s/" TEMPORARY_PREFIX "%ld.tmp", directory, process);
}

bool temporary_publish(const Temporary *temporary) {
    const char *target = temporary->target.text;
    if (temporary->overwrite == FILE_KEEP_EXISTING) {
        if (link(temporary->path.text, target) == 0) {
            return true;
        }
        if (errno == EEXIST || path_exists(target)) {
            errno = EEXIST;
            return false;
        }
        /* The file system has no hard links. */
    }
    return rename(temporary->path.text, target) == 0;
}

void temporary_remove(const Temporary *temporary) {
    const int cause = errno;
    unlink(temporary->path.text);
    errno = cause;
}

void temporary_sweep(const char *directory) {
    DIR *listing = opendir(directory);
    if (listing == NULL) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        const bool is_temporary =
            strncmp(entry->d_name, TEMPORARY_PREFIX, strlen(TEMPORARY_PREFIX)) == 0;
        const long process =
            is_temporary ? strtol(entry->d_name + strlen(TEMPORARY_PREFIX), NULL, 10) : 0;
        if (process > 0 && kill((pid_t)process, 0) != 0 && errno == ESRCH) {
            unlink(temporary_in(directory, process).text);
        }
    }
    closedir(listing);
}

static void inherit_access(int fd, const char *model) {
    struct stat status;
    if (stat(model, &status) == 0) {
        /* If the group cannot be kept, its rights must not pass to a different group. */
        const bool same_group = fchown(fd, status.st_uid, status.st_gid) == 0 ||
                                fchown(fd, (uid_t)-1, status.st_gid) == 0;
        fchmod(fd, status.st_mode & (same_group ? 0777 : 0707));
    }
}

Temporary temporary_open(const char *path, Overwrite overwrite) {
    const bool replaces = overwrite != FILE_KEEP_EXISTING;
    Temporary temporary = {-1, .target = replaces ? path_behind_links(path) : path_of("%s", path),
                           .overwrite = overwrite};
    if (overwrite == FILE_REPLACE && path_is_read_only(path)) { /* which rename would not heed */
        errno = EACCES;
        return temporary;
    }
    const Path directory = path_directory(temporary.target.text);
    temporary.path = temporary_in(directory.text, getpid());
    temporary_sweep(directory.text);
    temporary_remove(&temporary); /* an old one with our pid may be a hard link to a real file */
    temporary.fd =
        open(temporary.path.text, O_WRONLY | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (temporary.fd >= 0 && replaces) {
        inherit_access(temporary.fd, path);
    }
    return temporary;
}

static bool finish(const Temporary *temporary, bool is_whole) {
    const bool published = is_whole && fsync(temporary->fd) == 0 && temporary_publish(temporary);
    temporary_remove(temporary);
    close_quietly(temporary->fd);
    return published;
}

/* Renaming onto a device or a pipe would replace it, and it has no old content to lose. */
static bool write_stream(const char *path, const Text *content) {
    const int fd = open(path, O_WRONLY | O_CLOEXEC);
    const bool written = fd >= 0 && write_whole_text(fd, content);
    close_quietly(fd);
    return written;
}

bool write_file(const char *path, const Text *content, Overwrite overwrite) {
    if (overwrite != FILE_KEEP_EXISTING && path_exists(path) && !path_is_file(path)) {
        return write_stream(path, content);
    }
    const Temporary temporary = temporary_open(path, overwrite);
    return finish(&temporary, temporary.fd >= 0 && write_whole_text(temporary.fd, content));
}

static bool copy_bytes(int from, int to) {
    char chunk[1 << 16];
    ssize_t length = 0;
    do {
        length = read(from, chunk, sizeof chunk);
    } while (length > 0 && write_all(to, chunk, (size_t)length));
    return length == 0;
}

bool copy_file(const char *from, const char *to) {
    const int source = open(from, O_RDONLY | O_CLOEXEC);
    if (source < 0) {
        return false;
    }
    const Temporary temporary = temporary_open(to, FILE_KEEP_EXISTING);
    if (temporary.fd >= 0) {
        inherit_access(temporary.fd, from);
    }
    const bool copied = finish(&temporary, temporary.fd >= 0 && copy_bytes(source, temporary.fd));
    close_quietly(source);
    return copied;
}
