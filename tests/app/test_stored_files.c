/* Every kind of stored file goes through the same trials, and none may lose anything. */
#include "app/stored_kinds.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define CHECK(kind, condition) ck_assert_msg(condition, "%s: %s", (kind)->name, #condition)

static void save(const StoredKind *kind, int32_t change) {
    Driver *driver = kind->approach(change);
    key(driver, kind->key);
    stop(driver);
}

/* Starts in a new home, and returns the path of the file that has the first change. */
static Path save_first(const StoredKind *kind) {
    Strings paths = {0};
    Path file = {0};
    sandbox_enter();
    CHECK(kind, !kind->holds(0));
    save(kind, 0);
    CHECK(kind, kind->holds(0) && !kind->holds(1));
    list_files(kind->folder, "", &paths);
    for (int32_t i = 0; i < paths.count; i++) {
        file = path_is_file(paths.items[i]) ? path_of("%s", paths.items[i]) : file;
    }
    strings_free(&paths);
    return file;
}

START_TEST(a_link_stays_and_its_file_is_written) {
    for (const StoredKind *kind = stored_kinds; kind < stored_kinds + STORED_KINDS; kind++) {
        const Path file = save_first(kind);
        const Path target = link_as_dotfile(file.text);
        const char *old = file_get(target.text);
        save(kind, 1);
        CHECK(kind, is_link(file.text) && kind->holds(0) && kind->holds(1));
        CHECK(kind, (strcmp(file_get(target.text), old) == 0) == kind->has_a_file_for_each_change);
    }
}
END_TEST

/* Returns whether the change was saved, or else the player was told that it was not. */
typedef bool (*Mishap)(const StoredKind *kind, int64_t room);

/* With no room at all, with room for half of the file, and with room for a little more than it. */
static void try_each_mishap(Mishap mishap) {
    for (const StoredKind *kind = stored_kinds; kind < stored_kinds + STORED_KINDS; kind++) {
        for (int32_t trial = 0; trial < 6; trial++) {
            const Path file = save_first(kind);
            const bool linked = trial >= 3;
            const Path target = linked ? link_as_dotfile(file.text) : file;
            const char *old = file_get(target.text);
            const int64_t length = (int64_t)strlen(old);
            CHECK(kind, mishap(kind, trial % 3 * (length / 2 + 2)));
            CHECK(kind, is_link(file.text) == linked && kind->holds(0));
            CHECK(kind, trial % 3 == 2 || strncmp(file_get(target.text), old, (size_t)length) == 0);
            save(kind, 2);
            CHECK(kind, kind->holds(0) && kind->holds(2));
        }
    }
}

static bool save_on_full_disk(const StoredKind *kind, int64_t room) {
    Driver *driver = kind->approach(1);
    fill_disk_at(room);
    key(driver, kind->key);
    free_disk();
    const bool told = says(driver, strerror(EFBIG));
    fill_disk_at(room);
    stop(driver);
    free_disk();
    return told || kind->holds(1);
}

START_TEST(a_full_disk_is_reported_and_costs_nothing_that_was_saved) {
    try_each_mishap(save_on_full_disk);
}
END_TEST

static void die(int signal_number) {
    (void)signal_number;
    raise(SIGKILL);
}

/* The kill comes in the very write that passes `room`. */
static bool save_and_be_killed(const StoredKind *kind, int64_t room) {
    int status = 0;
    const pid_t child = fork();
    if (child == 0) {
        Driver *driver = kind->approach(1);
        fill_disk_at(room);
        signal(SIGXFSZ, die);
        key(driver, kind->key);
        _exit(0);
    }
    insist(waitpid(child, &status, 0) == child, "waitpid");
    return status_of(status) == 128 + SIGKILL || (room > 0 && kind->holds(1));
}

START_TEST(a_kill_in_the_middle_of_a_write_costs_nothing_that_was_saved) {
    try_each_mishap(save_and_be_killed);
}
END_TEST

START_TEST(a_damaged_file_is_named_and_kept_and_blocks_nothing) {
    for (const StoredKind *kind = stored_kinds; kind < stored_kinds + STORED_KINDS; kind++) {
        const Path file = save_first(kind);
        Phrase damaged = phrase("%soops \001\n", file_get(file.text));
        file_put(file.text, damaged);
        Driver *driver = kind->read();
        CHECK(kind, says(driver, phrase("%s:", path_last(file.text))));
        stop(driver);
        save(kind, 1);
        CHECK(kind, kind->holds(1));
        CHECK(kind, strstr(file_get(file.text), damaged) != NULL ||
                        strcmp(file_get(phrase("%s.damaged-1", file.text)), damaged) == 0);
    }
}
END_TEST

START_TEST(two_windows_both_keep_their_changes) {
    for (const StoredKind *kind = stored_kinds; kind < stored_kinds + STORED_KINDS; kind++) {
        save_first(kind);
        Driver *first = kind->approach(1);
        Driver *second = kind->approach(2);
        key(first, kind->key);
        key(second, kind->key);
        stop(first);
        stop(second);
        CHECK(kind, kind->holds(0) && kind->holds(1) && kind->holds(2));
    }
}
END_TEST

TEST_GROUP(stored_files, a_link_stays_and_its_file_is_written,
           a_full_disk_is_reported_and_costs_nothing_that_was_saved,
           a_kill_in_the_middle_of_a_write_costs_nothing_that_was_saved,
           a_damaged_file_is_named_and_kept_and_blocks_nothing, two_windows_both_keep_their_changes)
