/* What is on the disk at each moment, and what comes back from it. */
#include "app/driver.h"

#include <sys/wait.h>
#include <unistd.h>

static long dead_process(void) {
    const pid_t pid = fork();
    if (pid == 0) {
        _exit(0);
    }
    ck_assert_int_eq(waitpid(pid, NULL, 0), pid);
    return pid;
}

START_TEST(drafts_of_killed_processes_are_swept_and_no_other_file) {
    static const char *const places[] = {STATE, STATE "levels/", STATE "unfinished/", ""};
    const long dead = dead_process();
    const Text content = {0};
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        file_put(phrase("%s.parity-%ld.tmp", places[i], dead), "");
        file_put(phrase("%s.parity-%ld.tmp", places[i], (long)getppid()), "");
        file_put(phrase("%s.parity-%ld.txt", places[i], dead), "");
    }
    stop(start_menu());
    ck_assert(write_file("export", &content, FILE_KEEP_EXISTING));
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        ck_assert(!path_exists(phrase("%s.parity-%ld.tmp", places[i], dead)));
        ck_assert(path_exists(phrase("%s.parity-%ld.tmp", places[i], (long)getppid())));
        ck_assert(path_exists(phrase("%s.parity-%ld.txt", places[i], dead)));
    }
    const char *own = phrase(".parity-%ld.tmp", (long)getpid());
    ck_assert(!path_exists(own));
    file_put("published", "whole");
    ck_assert(link("published", own) == 0 && write_file("export", &content, FILE_REPLACE));
    ck_assert_str_eq(file_get("published"), "whole");
}
END_TEST

TEST_GROUP(saves, drafts_of_killed_processes_are_swept_and_no_other_file)
