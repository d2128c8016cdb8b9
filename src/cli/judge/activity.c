#include "cli/judge/activity.h"

#include "base/files.h"
#include "base/number.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* Fields of /proc/PID/stat, counted from 1. The four times include waited-for children. */
enum { FIELD_STATE = 3, FIELD_GROUP = 5, FIELD_FIRST_TIME = 14, FIELD_LAST_TIME = 17 };

static bool add_process(const char *pid, pid_t group, Activity *activity) {
    char line[1024] = {0};
    const int fd = open(path_of("/proc/%s/stat", pid).text, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        return false;
    }
    const bool got = read(fd, line, sizeof line - 1) > 0;
    close(fd);
    char *at = got ? strrchr(line, ')') : NULL; /* the name before it may hold anything */
    if (at == NULL) {
        return false;
    }
    const char state = at[2];
    at += 3;
    for (int32_t field = FIELD_STATE + 1; field <= FIELD_LAST_TIME; field++) {
        const int64_t value = strtoll(at, &at, 10);
        if (field == FIELD_GROUP && value != group) {
            return false;
        }
        if (field >= FIELD_FIRST_TIME) {
            activity->seconds += (double)value / (double)sysconf(_SC_CLK_TCK);
        }
    }
    activity->runnable |= state == 'R';
    return true;
}

Activity activity_of_group(pid_t leader) {
    Activity activity = {0};
    bool found = false;
    DIR *processes = opendir("/proc");
    if (processes != NULL) {
        for (const struct dirent *entry; (entry = readdir(processes)) != NULL;) {
            found |= is_digit(entry->d_name[0]) && add_process(entry->d_name, leader, &activity);
        }
        closedir(processes);
    }
    clockid_t clock = 0;
    struct timespec used;
    if (!found && clock_getcpuclockid(leader, &clock) == 0 && clock_gettime(clock, &used) == 0) {
        activity.seconds = (double)used.tv_sec + (double)used.tv_nsec / 1e9;
    }
    return activity;
}
