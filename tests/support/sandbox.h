/* A scratch directory that stands in for the player's home, and running programs in it. */
#ifndef PARITY_TESTS_SANDBOX_H
#define PARITY_TESTS_SANDBOX_H

#include "base/files.h"

#define PARITY BUILD_DIR "/parity"
#define SOLUTION BUILD_DIR "/tests/bin/solution"
#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

void sandbox_create(void);
void sandbox_remove(void);

/* Moves into a new, empty directory, whose `state` is XDG_STATE_HOME. */
void sandbox_enter(void);

/* Ends the program if a step of the test rig itself fails. */
void insist(bool done, const char *what);

void file_write(const char *path, const char *bytes, size_t length);
void file_put(const char *path, const char *text);

/* Kept until the process ends; empty if there is no such file. */
const char *file_get(const char *path);

/* The only record on a shelf of the sandbox's state; empty unless there is exactly one. */
Path only_record(const char *shelf);

/*
 * For this process and its children: a write fails where it would take a file past that size, as on
 * a full disk. Check writes to a file too, so nothing may be asserted until the disk is freed.
 */
void fill_disk_at(int64_t bytes);
void free_disk(void);

bool is_link(const char *path);

/* Moves the file into the folder `dotfiles`, and leaves a link to it. Returns its new path. */
Path link_as_dotfile(const char *path);

/* For this process and its children, where the system can. */
void keep_to_one_core(void);

/* Replaces this process with `argv`. */
_Noreturn void become(const char *const *argv);

typedef struct {
    int status; /* 128 plus the signal, if one ended it */
    const char *out, *err;
} Run;

int status_of(int wait_status);

/* Runs `argv` with `input` as its standard input. */
Run run(const char *input, const char *const *argv);

/* In line mode, chooses the main menu's entry whose label starts so, and goes on with `input`. */
Run run_entry(const char *label, const char *input);

/* Sets a locale in which gettext translates, which newer C libraries refuse even in C.UTF-8. */
void sandbox_allow_translation(void);

/* Where the settings are, from the sandbox. */
#define SETTINGS ".config/parity/settings"

#endif
