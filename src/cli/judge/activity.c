#include "cli/judge/activity.h"

#include "base/files.h"
#include "base/number.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef HAVE_LINUX_PROC

/* Fields of /proc/PID/stat, counted from 1. The four times include waited-for children. */
enum { FIELD_STATE = 3, FIELD_GROUP = 5, FIELD_FIRST_TIME = 14, FIELD_LAST_TIME = 17 };

static void add_process(const char *pid, pid_t group, Activity *activity) {
    char line[1024] = {0};
    const int fd = open(path_of("/proc/%s/stat", pid).text, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        return;
    }
    const bool got = read(fd, line, sizeof line - 1) > 0;
    close(fd);
    char *at = got ? strrchr(line, ')') : NULL; /* the name before it may hold anything */
    if (at == NULL) {
        return;
    }
    const char state = at[2];
    at += 3;
    for (int32_t field = FIELD_STATE + 1; field <= FIELD_LAST_TIME; field++) {
        const int64_t value = strtoll(at, &at, 10);
        if (field == FIELD_GROUP && value != group) {
            return;
        }
        if (field >= FIELD_FIRST_TIME) {
            activity->seconds += (double)value / (double)sysconf(_SC_CLK_TCK);
        }
    }
    activity->runnable |= state == 'R';
}

Activity activity_of_group(pid_t leader) {
    Activity activity = {0};
    DIR *processes = opendir("/proc");
    if (processes != NULL) {
        for (const struct dirent *entry; (entry = readdir(processes)) != NULL;) {
            if (is_digit(entry->d_name[0])) {
                add_process(entry->d_name, leader, &activity);
            }
        }
        closedir(processes);
    }
    return activity;
}

#else

/* A line is "GROUP [HOURS:]MINUTES:SECONDS[.FRACTION] STATE". */
static void add_process(char *line, pid_t group, Activity *activity) {
    char *at = line;
    if (strtoll(at, &at, 10) != group) {
        return;
    }
    double seconds = strtod(at, &at);
    while (*at == ':') {
        seconds = 60 * seconds + strtod(at + 1, &at);
    }
    activity->seconds += seconds;
    activity->runnable |= at[strspn(at, " ")] == 'R';
}

/* Each of the other systems has calls of its own for this, but all have ps. */
Activity activity_of_group(pid_t leader) {
    Activity activity = {0};
    /* NOLINTNEXTLINE(cert-env33-c): the command is a constant */
    FILE *processes = popen("LC_ALL=C ps -A -o pgid= -o time= -o state=", "r");
    if (processes != NULL) {
        for (char line[256]; fgets(line, sizeof line, processes) != NULL;) {
            add_process(line, leader, &activity);
        }
        pclose(processes);
    }
    return activity;
}

#endif
