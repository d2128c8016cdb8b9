/* Paths, directory listings, and reading and writing descriptors. Failures set errno. */
#ifndef PARITY_BASE_FILES_H
#define PARITY_BASE_FILES_H

#include "base/text.h"

/* A path that would not fit is left empty, so that using it fails and hits no other file. */
typedef struct {
    char text[4096];
} Path;

PRINTF_LIKE(1) Path path_of(const char *format, ...);
const char *path_last(const char *path);
Path path_directory(const char *path);
bool path_exists(const char *path);

/* Both follow a symbolic link. */
bool path_is_file(const char *path);
bool path_is_directory(const char *path);

/* The same for every way to spell its directory, if that exists. */
Path path_absolute(const char *path);

/* As a person types it, who may start it with "~/". */
Path path_typed(const char *typed);

/* Where its symbolic links end, whether or not a file is there. realpath needs one. */
Path path_behind_links(const char *path);

/* Also for root, who could write to it, but is no more meant to than anyone else. */
bool path_is_read_only(const char *path);

/* Whether it is, by now, the file that is open as `fd`. */
bool path_names(const char *path, int fd);

/* When the file was last changed, in seconds; 0 if there is no such file. */
double path_modified(const char *path);

/* What changes when a file is written or replaced. All zero if there is none. */
typedef struct {
    uint64_t inode;
    int64_t size;
    double modified;
} FileStamp;

FileStamp path_stamp(const char *path);
bool stamps_equal(FileStamp a, FileStamp b);

/* Creates the directory and its parents, for the owner alone. */
bool make_directories(const char *path);

bool write_all(int fd, const char *bytes, size_t length);
bool write_whole_text(int fd, const Text *text);

/* Leaves errno as it is, and takes a negative descriptor too. */
void close_quietly(int fd);

/* Appends all that is left in `fd`. Fails with EFBIG beyond `limit` bytes. */
bool read_all(int fd, Text *text, int32_t limit);

/* Starts as {0}. */
typedef struct {
    char **items;
    int32_t count, capacity;
} Strings;

void strings_add(Strings *strings, const char *string);
bool strings_have(const Strings *strings, const char *string);
void strings_free(Strings *strings);

/* Appends the paths of the directory's visible files that end in `suffix`, sorted by name. A pipe
 * is left out, since reading it would wait. */
void list_files(const char *directory, const char *suffix, Strings *paths);

void paths_sort_newest_first(Strings *paths);

#endif
