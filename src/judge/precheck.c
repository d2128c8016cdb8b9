#include "judge/precheck.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/reader.h"
#include "judge/shell.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A source file from another system may be marked executable, and would run as a shell script. */
static bool is_program(const char *path) {
    char start[256] = {0};
    const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    const ssize_t length = fd >= 0 ? read(fd, start, sizeof start - 1) : -1;
    if (fd >= 0) {
        close(fd);
    }
    return access(path, X_OK) == 0 &&
           (length < 0 || strncmp(start, "#!", 2) == 0 || strlen(start) < (size_t)length);
}

static bool check_command(char *const *command, const char *judge, Phrase *error) {
    static const struct {
        const char *suffix, *compiler, *runner; /* no runner means `java` and the class's name */
    } languages[] = {
        {".c", "gcc -O2", "./a.out"},
        {".cc", "g++ -O2", "./a.out"},
        {".cpp", "g++ -O2", "./a.out"},
        {".cxx", "g++ -O2", "./a.out"},
        {".rs", "rustc -O -o a.out", "./a.out"},
        {".go", "go build -o a.out", "./a.out"},
        {".java", "javac -d .", NULL},
        {".py", NULL, "python3"},
    };
    const char *name = command[0];
    const char *suffix = strrchr(name, '.');
    if (command[1] == NULL && strchr(name, ' ') != NULL && !path_exists(name)) {
        return fail(error, "cannot start %s: it is one word; leave out the quotes: %s -- %s",
                    escaped(name), judge, escaped(name));
    }
    for (int32_t i = 0; suffix != NULL && i < COUNT_OF(languages); i++) {
        if (same_word(suffix, languages[i].suffix) && path_exists(name) && !is_program(name)) {
            Phrase file = for_shell(name);
            const char *base = path_last(name);
            Phrase runner =
                languages[i].runner != NULL
                    ? languages[i].runner
                    : phrase("java %s", for_shell(phrase("%.*s", (int)(suffix - base), base)));
            return fail(
                error, "cannot start %s: it is a source file; try: %s", escaped(name),
                languages[i].compiler != NULL
                    ? phrase("%s %s && %s -- %s", languages[i].compiler, file, judge, runner)
                    : phrase("%s -- %s %s", judge, runner, file));
        }
    }
    return true;
}

static bool is_record(const char *path) {
    Reader reader;
    const bool record = reader_open(&reader, path) && reader_word(&reader) &&
                        same_word(reader.word, "parity") && reader_word(&reader) &&
                        same_word(reader.word, "record");
    reader_close(&reader, NULL);
    return record;
}

static bool check_save(const char *path, Phrase *error) {
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    const bool is_stream = strncmp(path, "/dev/", strlen("/dev/")) == 0;
    if (exists && S_ISREG(status.st_mode) && status.st_size > 0 && !is_stream && !is_record(path)) {
        return fail(error, "%s: it is no record, so --save leaves it alone; choose another name",
                    escaped(path));
    }
    if (exists && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
    } else if (path_is_read_only(path)) {
        errno = EACCES;
    } else if (exists ? access(path, W_OK) == 0
                      : errno == ENOENT && access(path_directory(path).text, W_OK) == 0) {
        return true;
    }
    return fail(error, "%s: cannot write it: %s", escaped(path), strerror(errno));
}

bool precheck(const Options *options, const char *subcommand, Phrase *error) {
    return check_command(options->judged, phrase("parity %s", subcommand), error) &&
           (options->save == NULL || check_save(options->save, error));
}
