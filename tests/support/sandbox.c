#include "support/sandbox.h"

#include "base/memory.h"

#include <fcntl.h>
#include <ftw.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Path root;
static Strings kept;

void insist(bool done, const char *what) {
    if (!done) {
        perror(what);
        abort();
    }
}

void sandbox_create(void) {
    const char *temporary = getenv("TMPDIR");
    root = path_of("%s/parity-test-XXXXXX", temporary != NULL ? temporary : "/tmp");
    insist(mkdtemp(root.text) != NULL, "mkdtemp");
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *where) {
    (void)status, (void)kind, (void)where;
    return remove(path);
}

void sandbox_remove(void) {
    nftw(root.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void sandbox_enter(void) {
    Path home = path_of("%s/XXXXXX", root.text);
    insist(mkdtemp(home.text) != NULL && chdir(home.text) == 0, "sandbox");
    setenv("HOME", home.text, 1);
    setenv("TMPDIR", home.text, 1);
    setenv("XDG_STATE_HOME", path_of("%s/state", home.text).text, 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    /* It has no REP, which libvterm 0.1 gets wrong. */
    setenv("TERM", "screen-256color", 1);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("LANGUAGE");
    unsetenv("NO_COLOR");
    unsetenv("PARITY_DATA_DIR");
}

void sandbox_allow_translation(void) {
    static const char neutral[] = "/usr/lib/locale/C.utf8";
    if (path_exists(neutral)) { /* it stands in, since the machine may have no other */
        insist(make_directories("locales") && symlink(neutral, "locales/en_US.UTF-8") == 0,
               neutral);
        setenv("LOCPATH", path_absolute("./locales").text, 1);
    }
    setenv("LC_ALL", "en_US.UTF-8", 1);
}

void file_write(const char *path, const char *bytes, size_t length) {
    const int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    insist(fd >= 0 && write_all(fd, bytes, length), path);
    close(fd);
}

void file_put(const char *path, const char *text) {
    insist(make_directories(path_directory(path).text), path);
    file_write(path, text, strlen(text));
}

const char *file_get(const char *path) {
    Text text = {0};
    const int fd = open(path, O_RDONLY);
    if (fd >= 0) {
        read_all(fd, &text, 1 << 30);
        close(fd);
    }
    strings_add(&kept, text_string(&text));
    text_free(&text);
    return kept.items[kept.count - 1];
}

Path only_record(const char *shelf) {
    Strings paths = {0};
    list_files(path_of("state/parity/%s", shelf).text, ".parity", &paths);
    const Path path = path_of("%s", paths.count == 1 ? paths.items[0] : "");
    strings_free(&paths);
    return path;
}

void fill_disk_at(int64_t bytes) {
    signal(SIGXFSZ, SIG_IGN);
    insist(setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)bytes, RLIM_INFINITY}) == 0, "limit");
}

void free_disk(void) {
    insist(setrlimit(RLIMIT_FSIZE, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY}) == 0, "limit");
}

bool is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

Path link_as_dotfile(const char *path) {
    const Path moved = path_of("dotfiles/%s", path_last(path));
    Phrase target = phrase("%s", moved.text);
    for (const char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        target = phrase("../%s", target);
    }
    insist(make_directories("dotfiles") && rename(path, moved.text) == 0 &&
               symlink(target, path) == 0,
           path);
    return moved;
}

void keep_to_one_core(void) {
#ifdef CPU_COUNT
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    insist(sched_setaffinity(0, sizeof one, &one) == 0, "sched_setaffinity");
#endif
}

void become(const char *const *argv) {
    char *copy[32] = {0};
    for (int32_t i = 0; argv[i] != NULL && i + 1 < COUNT_OF(copy); i++) {
        copy[i] = copy_string(argv[i]);
    }
    for (int number = 1; number < NSIG; number++) { /* a background job inherits some as ignored */
        signal(number, SIG_DFL);
    }
    alarm(110); /* so that it cannot outlive a failed test for long */
    execvp(copy[0], copy);
    _exit(127);
}

int status_of(int wait_status) {
    return WIFSIGNALED(wait_status) ? 128 + WTERMSIG(wait_status) : WEXITSTATUS(wait_status);
}

Run run(const char *input, const char *const *argv) {
    int status = 0;
    file_write(".in", input, strlen(input));
    const pid_t pid = fork();
    if (pid == 0) {
        dup2(open(".in", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(open(".out", O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), STDOUT_FILENO);
        dup2(open(".err", O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), STDERR_FILENO);
        become(argv);
    }
    insist(pid > 0 && waitpid(pid, &status, 0) == pid, "run");
    return (Run){status_of(status), file_get(".out"), file_get(".err")};
}

Run run_entry(const char *label, const char *input) {
    const char *menu = run("", ARGS(PARITY)).out;
    const char *end = strstr(menu, phrase(". %s", label));
    insist(end != NULL, label);
    const char *number = end;
    while (number > menu && number[-1] != '\n') {
        number--;
    }
    return run(phrase("%.*s\n%s", (int)(end - number), number, input), ARGS(PARITY));
}
