#include "base/files.h"

#include "base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Path path_of(const char *format, ...) {
    Path path;
    va_list values;
    va_start(values, format);
    if (vsnprintf(path.text, sizeof path.text, format, values) >= (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    va_end(values);
    return path;
}

const char *path_last(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

Path path_directory(const char *path) {
    const int length = (int)(path_last(path) - path);
    return length == 0 ? path_of(".") : path_of("%.*s", length > 1 ? length - 1 : 1, path);
}

bool path_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool path_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool path_is_directory(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

Path path_absolute(const char *path) {
    char *directory = realpath(path_directory(path).text, NULL);
    const Path absolute =
        directory != NULL ? path_of("%s/%s", directory, path_last(path)) : path_of("%s", path);
    free(directory);
    return absolute;
}

Path path_typed(const char *typed) {
    const char *home = getenv("HOME");
    return strncmp(typed, "~/", 2) == 0 && home != NULL ? path_of("%s%s", home, typed + 1)
                                                        : path_of("%s", typed);
}

double path_modified(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
#if defined(HAVE_STRUCT_STAT_ST_MTIM)
    return (double)status.st_mtime + (double)status.st_mtim.tv_nsec / 1e9;
#elif defined(HAVE_STRUCT_STAT_ST_MTIMESPEC)
    return (double)status.st_mtime + (double)status.st_mtimespec.tv_nsec / 1e9;
#else
    return (double)status.st_mtime;
#endif
}

bool make_directories(const char *path) {
    Path partial = path_of("%s/", path);
    for (char *at = partial.text; *at != '\0'; at++) {
        if (*at == '/' && at != partial.text) {
            *at = '\0';
            if (!path_exists(partial.text) && mkdir(partial.text, 0700) != 0 && errno != EEXIST) {
                return false;
            }
            *at = '/';
        }
    }
    return path_exists(path);
}

bool write_all(int fd, const char *bytes, size_t length) {
    while (length > 0) {
        const ssize_t written = write(fd, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) { /* someone else made the descriptor non-blocking */
            poll(&(struct pollfd){.fd = fd, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool read_all(int fd, Text *text, int32_t limit) {
    char chunk[1 << 14];
    while (text->length <= limit) {
        const ssize_t length = read(fd, chunk, sizeof chunk);
        if (length > 0) {
            text_add_bytes(text, chunk, (size_t)length);
        } else if (length == 0 || errno != EINTR) {
            return length == 0;
        }
    }
    errno = EFBIG;
    return false;
}

#define TEMPORARY_PREFIX ".parity-"

static Path temporary_in(const char *directory, long process) {
    return path_of("%s/" TEMPORARY_PREFIX "%ld.tmp", directory, process);
}

static Path own_temporary(const char *path) {
    return temporary_in(path_directory(path).text, getpid());
}

bool temporary_publish(const char *path, Overwrite overwrite) {
    const Path temporary = own_temporary(path);
    if (overwrite == FILE_KEEP_EXISTING) {
        if (link(temporary.text, path) == 0) {
            return true;
        }
        if (errno == EEXIST || path_exists(path)) {
            errno = EEXIST;
            return false;
        }
        /* The file system has no hard links. */
    }
    return rename(temporary.text, path) == 0;
}

void temporary_remove(const char *path) {
    const int cause = errno;
    unlink(own_temporary(path).text);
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

/* Renaming onto a device, a pipe or a symbolic link would replace it, not write to it. */
static bool is_special(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

static void inherit_access(int fd, const char *replaced) {
    struct stat status;
    if (stat(replaced, &status) == 0) {
        /* If the group cannot be kept, its rights must not pass to a different group. */
        const bool same_group = fchown(fd, status.st_uid, status.st_gid) == 0 ||
                                fchown(fd, (uid_t)-1, status.st_gid) == 0;
        fchmod(fd, status.st_mode & (same_group ? 0777 : 0707));
    }
}

int temporary_open(const char *path) {
    temporary_sweep(path_directory(path).text);
    temporary_remove(path); /* an old temporary with our pid may be a hard link to a real file */
    const int fd =
        open(own_temporary(path).text, O_WRONLY | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd >= 0) {
        inherit_access(fd, path);
    }
    return fd;
}

typedef enum { WAIT_FOR_DISK, DO_NOT_WAIT } Syncing;

static bool write_whole(const char *path, const Text *content, Overwrite overwrite,
                        Syncing syncing) {
    const bool in_place = overwrite == FILE_REPLACE && is_special(path);
    const int fd = in_place ? open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)
                            : temporary_open(path);
    if (fd < 0) {
        return false;
    }
    const bool written = write_all(fd, text_string(content), (size_t)content->length) &&
                         (in_place || ((syncing == DO_NOT_WAIT || fsync(fd) == 0) &&
                                       temporary_publish(path, overwrite)));
    const int cause = errno;
    close(fd);
    temporary_remove(path);
    errno = cause;
    return written;
}

bool write_file(const char *path, const Text *content, Overwrite overwrite) {
    return write_whole(path, content, overwrite, WAIT_FOR_DISK);
}

bool write_file_quickly(const char *path, const Text *content) {
    return write_whole(path, content, FILE_REPLACE, DO_NOT_WAIT);
}

void strings_add(Strings *strings, const char *string) {
    strings->items = grow(strings->items, &strings->capacity, strings->count + 1, sizeof(char *));
    strings->items[strings->count++] = copy_string(string);
}

bool strings_have(const Strings *strings, const char *string) {
    for (int32_t i = 0; i < strings->count; i++) {
        if (same_word(strings->items[i], string)) {
            return true;
        }
    }
    return false;
}

void strings_free(Strings *strings) {
    for (int32_t i = 0; i < strings->count; i++) {
        free(strings->items[i]);
    }
    free(strings->items);
    *strings = (Strings){0};
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void list_files(const char *directory, const char *suffix, Strings *paths) {
    DIR *listing = opendir(directory);
    if (listing == NULL) {
        return;
    }
    const int32_t first = paths->count;
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        const size_t length = strlen(entry->d_name);
        if (entry->d_name[0] != '.' && length > strlen(suffix) &&
            strcmp(entry->d_name + length - strlen(suffix), suffix) == 0) {
            strings_add(paths, path_of("%s/%s", directory, entry->d_name).text);
        }
    }
    closedir(listing);
    if (paths->count > first) {
        qsort(paths->items + first, (size_t)(paths->count - first), sizeof(char *), by_name);
    }
}

static int newest_first(const void *a, const void *b) {
    const double later = path_modified(*(char *const *)b) - path_modified(*(char *const *)a);
    return (later > 0) - (later < 0);
}

void paths_sort_newest_first(Strings *paths) {
    if (paths->count > 1) {
        qsort(paths->items, (size_t)paths->count, sizeof(char *), newest_first);
    }
}
