#include "judge/advice.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *for_shell(const char *word) {
    static const char harmless[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                   "0123456789_-+./:,@";
    if (*word != '\0' && word[strspn(word, harmless)] == '\0') {
        return word;
    }
    const char *quoted_word = "";
    for (const char *quote = NULL; (quote = strchr(word, '\'')) != NULL; word = quote + 1) {
        phrase_add(&quoted_word, "%.*s'\\''", (int)(quote - word), word);
    }
    return escaped(phrase("'%s%s'", quoted_word, word));
}

/* A file from another system may be marked executable, and would be run as a shell script. */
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

static bool check_command(const Options *options, Phrase *error) {
    char *const *command = options->judged;
    const char *judge =
        options->subject == SUBJECT_KINGS ? "parity judge --game kings" : "parity judge";
    static const struct {
        const char *suffix, *compiler, *runner; /* Java's runner names the class */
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
            const char *file = for_shell(name);
            const char *base = path_last(name);
            const char *runner =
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
    } else if (exists ? access(path, W_OK) == 0
                      : errno == ENOENT && access(path_directory(path).text, W_OK) == 0) {
        return true;
    }
    return fail(error, "%s: cannot write it: %s", escaped(path), strerror(errno));
}

bool judge_precheck(const Options *options, Phrase *error) {
    return check_command(options, error) &&
           (options->save == NULL || check_save(options->save, error));
}

const char *advice_keep(const char *kind, const char *bytes, size_t length) {
    const char *directory = getenv("TMPDIR");
    Path path = path_of("%s/parity-%s-XXXXXX",
                        directory != NULL && *directory != '\0' ? directory : "/tmp", kind);
    const int fd = mkstemp(path.text);
    if (fd < 0) {
        return NULL;
    }
    const bool written = write_all(fd, bytes, length);
    close(fd);
    return written ? for_shell(phrase("%s", path.text)) : NULL;
}

const char *advice_repeat(const Options *options, const char *input) {
    Text text = {0};
    const char *file =
        strlen(input) > SHORT_INPUT ? advice_keep("input", input, strlen(input)) : NULL;
    if (file == NULL) {
        text_add(&text, "printf '%%b' '");
        for (; *input != '\0'; input++) {
            text_add_bytes(&text, *input == '\n' ? "\\n" : input, *input == '\n' ? 2 : 1);
        }
        text_add(&text, "' | ");
    }
    text_add(&text, "%s judge", for_shell(options->program));
    if (options->subject == SUBJECT_KINGS) {
        text_add(&text, " --game kings%s", options->rule == RULE_CONE ? " --rule cone" : "");
    }
    if (options->given[OPTION_TIME_LIMIT]) {
        text_add(&text, " --time-limit %g", options->time_limit);
    }
    if (options->given[OPTION_MEMORY_LIMIT]) {
        text_add(&text, " --memory-limit %d", options->memory_limit);
    }
    text_add(&text, " --input %s --", file != NULL ? file : "-");
    for (char *const *word = options->judged; *word != NULL; word++) {
        text_add(&text, " %s", for_shell(*word));
    }
    return text_to_phrase(&text);
}
