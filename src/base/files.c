#include "base/files.h"

#include "base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <poll.h>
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

Path path_behind_links(const char *path) {
    enum { MOST_LINKS = 40 };
    Path at = path_of("%s", path);
    for (int32_t links = 0; links < MOST_LINKS; links++) {
        Path target = {0};
        if (readlink(at.text, target.text, sizeof target.text - 1) < 0) {
            return at;
        }
        at = target.text[0] == '/' ? target
                                   : path_of("%s/%s", path_directory(at.text).text, target.text);
    }
    return (Path){0};
}

bool path_is_read_only(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 &&
           ((status.st_mode & 0222) == 0 || (access(path, W_OK) != 0 && errno == EACCES));
}

bool path_names(const char *path, int fd) {
    struct stat named;
    struct stat opened;
    return stat(path, &named) == 0 && fstat(fd, &opened) == 0 && named.st_dev == opened.st_dev &&
           named.st_ino == opened.st_ino;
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

FileStamp path_stamp(const char *path) {
    struct stat status;
    return stat(path, &status) == 0
               ? (FileStamp){(uint64_t)status.st_ino, status.st_size, path_modified(path)}
               : (FileStamp){0};
}

bool stamps_equal(FileStamp a, FileStamp b) {
    return a.inode == b.inode && a.size == b.size && a.modified == b.modified;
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

bool write_whole_text(int fd, const Text *text) {
    return write_all(fd, text_string(text), (size_t)text->length);
}

void close_quietly(int fd) {
    const int cause = errno;
    if (fd >= 0) {
        close(fd);
    }
    errno = cause;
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
        if (entry->d_name[0] != '.' && entry->d_type != DT_FIFO && length > strlen(suffix) &&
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
