#include "base/lock.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>

/* A file system that has no locks at all must still let the player save. */
static bool take(int fd, int operation) {
    while (flock(fd, operation) != 0) {
        if (errno != EINTR) {
            return errno == ENOLCK || errno == EOPNOTSUPP || errno == ENOSYS;
        }
    }
    return true;
}

bool lock_descriptor(int fd) {
    return take(fd, LOCK_EX | LOCK_NB);
}

/* Whoever held the lock may have replaced the file, and then it is the new one that counts. */
static int open_locked(const char *path, int flags, int operation) {
    for (;;) {
        const int fd = open(path, flags | O_CLOEXEC, 0666);
        const bool locked = fd >= 0 && take(fd, operation);
        if (locked && path_names(path, fd)) {
            return fd;
        }
        close_quietly(fd);
        if (!locked) {
            return -1;
        }
    }
}

/*
 * NFS grants an exclusive lock only to a descriptor that can write. One that cannot takes a shared
 * lock, which a writer's excludes just as well.
 */
int lock_or_give_up(const char *path) {
    const int fd = open_locked(path, O_RDWR | O_APPEND, LOCK_EX | LOCK_NB);
    return fd < 0 && (errno == EACCES || errno == EROFS || errno == EPERM)
               ? open_locked(path, O_RDONLY, LOCK_SH | LOCK_NB)
               : fd;
}

int lock_for_change(const char *path) {
    return make_directories(path_directory(path).text)
               ? open_locked(path, O_RDWR | O_CREAT, LOCK_EX)
               : -1;
}
