#include "judge/activity.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/number.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    pid_t pid, parent, group;
    double seconds, megabytes;
    char state; /* set only where ps is used */
} ProcessInfo;

typedef struct {
    ProcessInfo *entries;
    int32_t count, capacity;
} ProcessList;

static void append(ProcessList *list, ProcessInfo entry) {
    list->entries = grow(list->entries, &list->capacity, list->count + 1, sizeof(ProcessInfo));
    list->entries[list->count++] = entry;
}

/* A wait for the disk counts too. Its state is D, or U on macOS. */
static bool is_runnable(char state) {
    return state == 'R' || state == 'D' || state == 'U';
}

#ifdef HAVE_LINUX_PROC

/* Fields of /proc/PID/stat, counted from 1. The four times include waited-for children. */
enum {
    FIELD_STATE = 3,
    FIELD_PARENT = 4,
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

static bool has_runnable_thread(const ProcessInfo *process) {
    DIR *threads = opendir(path_of("/proc/%d/task", (int)process->pid).text);
    if (threads == NULL) {
        return false;
    }
    bool found = false;
    for (const struct dirent *entry; !found && (entry = readdir(threads)) != NULL;) {
        char line[1024];
        const char *state =
            read_stat(path_of("/proc/%d/task/%s/stat", (int)process->pid, entry->d_name).text, line,
                      sizeof line);
        found = state != NULL && is_runnable(*state);
    }
    closedir(threads);
    return found;
}

static void add_process(ProcessList *list, const char *pid) {
    char line[1024];
    char *at = read_stat(path_of("/proc/%s/stat", pid).text, line, sizeof line);
    if (at == NULL) {
        return;
    }
    ProcessInfo entry = {.pid = (pid_t)strtol(pid, NULL, 10)};
    at++;
    for (int32_t field = FIELD_STATE + 1; field <= FIELD_PAGES; field++) {
        const int64_t value = strtoll(at, &at, 10);
        if (field == FIELD_PARENT) {
            entry.parent = (pid_t)value;
        } else if (field == FIELD_GROUP) {
            entry.group = (pid_t)value;
        } else if (field >= FIELD_FIRST_TIME && field <= FIELD_LAST_TIME) {
            entry.seconds += (double)value / (double)sysconf(_SC_CLK_TCK);
        } else if (field == FIELD_PAGES) {
            entry.megabytes = (double)value * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
        }
    }
    append(list, entry);
}

static void list_processes(ProcessList *list) {
    DIR *processes = opendir("/proc");
    if (processes != NULL) {
        for (const struct dirent *entry; (entry = readdir(processes)) != NULL;) {
            if (is_digit(entry->d_name[0])) {
                add_process(list, entry->d_name);
            }
        }
        closedir(processes);
    }
}

#else

/* ps gives only one state for the whole process. */
static bool has_runnable_thread(const ProcessInfo *process) {
    return is_runnable(process->state);
}

/* A line is "PID PARENT GROUP KILOBYTES [HOURS:]MINUTES:SECONDS[.FRACTION] STATE". */
static void add_process(ProcessList *list, char *at) {
    ProcessInfo entry = {.pid = (pid_t)strtol(at, &at, 10)};
    entry.parent = (pid_t)strtol(at, &at, 10);
    entry.group = (pid_t)strtol(at, &at, 10);
    entry.megabytes = strtod(at, &at) / 1024;
    entry.seconds = strtod(at, &at);
    while (*at == ':') {
        entry.seconds = 60 * entry.seconds + strtod(at + 1, &at);
    }
    entry.state = at[strspn(at, " ")];
    append(list, entry);
}

/* Without /proc each system has its own calls for this, but all of them have ps. */
static void list_processes(ProcessList *list) {
    static const char command[] =
        "LC_ALL=C ps -A -o pid= -o ppid= -o pgid= -o rss= -o time= -o state=";
    FILE *processes = popen(command, "r"); /* NOLINT(cert-env33-c): the command is a constant */
    if (processes != NULL) {
        for (char line[256]; fgets(line, sizeof line, processes) != NULL;) {
            add_process(list, line);
        }
        pclose(processes);
    }
}

#endif

/*
 * Moves the members of the tree to the front of the list: first the group, then the children of
 * each member in turn. The caller frees the entries.
 */
static ProcessList list_tree(pid_t leader) {
    ProcessList list = {0};
    list_processes(&list);
    ProcessInfo *all = list.entries;
    int32_t members = 0;
    for (int32_t done = -1; done < members; done++) {
        for (int32_t i = members; i < list.count; i++) {
            const ProcessInfo entry = all[i];
            if (done < 0 ? entry.group == leader || entry.pid == leader
                         : entry.parent == all[done].pid) {
                all[i] = all[members];
                all[members++] = entry;
            }
        }
    }
    list.count = members;
    return list;
}

Activity activity_of_tree(pid_t leader) {
    Activity activity = {0};
    const ProcessList tree = list_tree(leader);
    for (int32_t i = 0; i < tree.count; i++) {
        const ProcessInfo *member = &tree.entries[i];
        activity.seconds += member->seconds;
        activity.megabytes += member->megabytes;
        activity.runnable |= has_runnable_thread(member);
        activity.child_left_group |= member->group != leader;
    }
    free(tree.entries);
    return activity;
}

void kill_tree(pid_t leader) {
    const ProcessList tree = list_tree(leader);
    for (int32_t i = 0; i < tree.count; i++) {
        kill(tree.entries[i].pid, SIGKILL);
    }
    free(tree.entries);
}
