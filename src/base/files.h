/* Paths, directory listings and writes that cannot leave half a file. Failures set errno. */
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

/* When the file was last changed, in seconds; 0 if there is no such file. */
double path_modified(const char *path);

/* Creates the directory and its parents, for the owner alone. */
bool make_directories(const char *path);

bool write_all(int fd, const char *bytes, size_t length);

/* Appends all that is left in `fd`. Fails with EFBIG beyond `limit` bytes. */
bool read_all(int fd, Text *text, int32_t limit);

typedef enum { FILE_REPLACE, FILE_KEEP_EXISTING } Overwrite;

/*
 * A temporary is a hidden file in the directory of `path`, to be published there once it is whole.
 * A process has one at a time. It gets the owner and mode of the file that it is to replace.
 */
int temporary_open(const char *path);

/* Gives it its name. FILE_KEEP_EXISTING fails with EEXIST, and may then be tried again. */
bool temporary_publish(const char *path, Overwrite overwrite);

/* Call this after every temporary_open. It leaves the descriptor open, and errno as it is. */
void temporary_remove(const char *path);

/* Removes the temporaries that killed processes have left in the directory. */
void temporary_sweep(const char *directory);

/* Readers see the old file or the whole new one. FILE_KEEP_EXISTING fails with EEXIST. */
bool write_file(const char *path, const Text *content, Overwrite overwrite);

/* Replaces the file too, but does not wait for the disk: it survives a kill, not a power cut. */
bool write_file_quickly(const char *path, const Text *content);

/* Starts as {0}. */
typedef struct {
    char **items;
    int32_t count, capacity;
} Strings;

void strings_add(Strings *strings, const char *string);
bool strings_have(const Strings *strings, const char *string);
void strings_free(Strings *strings);

/* Appends the paths of the directory's visible files that end in `suffix`, sorted by name. */
void list_files(const char *directory, const char *suffix, Strings *paths);

void paths_sort_newest_first(Strings *paths);

#endif
