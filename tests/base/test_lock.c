/* Locks on file systems that this machine may not have. */
#include "support/testing.h"

#include "base/lock.h"
#include "support/sandbox.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static int forced_failure;

/* It stands in for the C library's in all of this program's tests, and is as strict as NFS. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int flock(int fd, int operation) {
    const bool lacks_right =
        (operation & LOCK_EX) != 0 && (fcntl(fd, F_GETFL) & O_ACCMODE) == O_RDONLY;
    if (forced_failure != 0 || lacks_right) {
        errno = lacks_right ? EBADF : forced_failure;
        return -1;
    }
    void *address = dlsym(RTLD_NEXT, "flock");
    int (*real)(int, int) = NULL;
    memcpy(&real, &address, sizeof real);
    return real != NULL ? real(fd, operation) : -1;
}

START_TEST(a_file_that_cannot_be_written_still_shows_its_lock) {
    enum { NOBODY = 65534 };
    file_put("game", "");
    const int writer = lock_or_give_up("game");
    ck_assert(writer >= 0 && chmod("game", 0444) == 0 && chmod(".", 0755) == 0);
    const uid_t user = geteuid();
    ck_assert(user != 0 || seteuid(NOBODY) == 0);
    ck_assert(lock_or_give_up("game") < 0 && errno == EWOULDBLOCK);
    close(writer);
    const int reader = lock_or_give_up("game");
    ck_assert(reader >= 0 && lock_for_change("game") < 0 && errno == EACCES);
    close(reader);
    ck_assert_int_eq(seteuid(user), 0);
}
END_TEST

START_TEST(only_a_file_system_without_locks_goes_on_without_one) {
    file_put("game", "");
    forced_failure = EIO;
    ck_assert(lock_or_give_up("game") < 0 && errno == EIO && lock_for_change("game") < 0);
    forced_failure = ENOLCK;
    ck_assert(lock_or_give_up("game") >= 0 && lock_for_change("game") >= 0);
}
END_TEST

TEST_GROUP(lock, a_file_that_cannot_be_written_still_shows_its_lock,
           only_a_file_system_without_locks_goes_on_without_one)
