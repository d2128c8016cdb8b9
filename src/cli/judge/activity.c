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
enum {
    FIELD_STATE = 3,
    FIELD_GROUP = 5,
    FIELD_FIRST_TIME = 14,
    FIELD_LAST_TIME = 17,
    FIELD_PAGES = 24
};

/* Returns the fields from the state on, or NULL. */
static char *read_stat(const char *path, char *line, size_t room) {
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        return NULL;
    }
    const ssize_t length = read(fd, line, room - 1);
    close(fd);
    line[length > 0 ? length : 0] = '\0';
    char *name_end = strrchr(line, ')'); /* the name may hold anything */
    return name_end != NULL ? name_end + 2 : NULL;
}

static bool has_runnable_thread(const char *pid) {
    DIR *threads = opendir(path_of("/proc/%s/task", pid).text);
    if (threads == NULL) {
        return false;
    }
    bool found = false;
    for (const struct dirent *entry; !found && (entry = readdir(threads)) != NULL;) {
        char line[1024];
        const char *state =
            read_stat(path_of("/proc/%s/task/%s/stat", pid, entry->d_name).text, line, sizeof line);
        found = state != NULL && *state == 'R';
    }
    closedir(threads);
    return found;
}

static void add_process(const char *pid, pid_t group, Activity *activity) {
    char line[1024];
    char *at = read_stat(path_of("/proc/%s/stat", pid).text, line, sizeof line);
    if (at == NULL) {
        return;
    }
    at++;
    for (int32_t field = FIELD_STATE + 1; field <= FIELD_PAGES; field++) {
        const int64_t value = strtoll(at, &at, 10);
        if (field == FIELD_GROUP && value != group) {
            return;
        }
        if (field >= FIELD_FIRST_TIME && field <= FIELD_LAST_TIME) {
            activity->seconds += (double)value / (double)sysconf(_SC_CLK_TCK);
        } else if (field == FIELD_PAGES) {
            activity->megabytes += (double)value * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
        }
    }
    activity->runnable |= has_runnable_thread(pid);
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

/* A line is "GROUP KILOBYTES [HOURS:]MINUTES:SECONDS[.FRACTION] STATE". */
static void add_process(char *line, pid_t group, Activity *activity) {
    char *at = line;
    if (strtoll(at, &at, 10) != group) {
        return;
    }
    activity->megabytes += strtod(at, &at) / 1024;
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
    FILE *processes = popen("LC_ALL=C ps -A -o pgid= -o rss= -o time= -o state=", "r");
    if (processes != NULL) {
        for (char line[256]; fgets(line, sizeof line, processes) != NULL;) {
            add_process(line, leader, &activity);
        }
        pclose(processes);
    }
    return activity;
}

#endif
