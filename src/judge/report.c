#include "judge/report.h"

#include "base/files.h"
#include "base/output.h"
#include "judge/shell.h"
#include "model/record_write.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_INPUT_SHOWN = 250 };

void report_progress(const char *line) {
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r%-48s\r", line);
    }
}

/* Returns the path of the new file, quoted for a shell, or NULL on failure. */
static Phrase write_temporary(const char *kind, const char *bytes, size_t length) {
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

void report_repeat(const Options *options, const char *subcommand, const char *heading,
                   const char *input) {
    const bool is_short = strlen(input) <= LONGEST_INPUT_SHOWN;
    Phrase file = is_short ? NULL : write_temporary("input", input, strlen(input));
    if (is_short) {
        print("\n%s\n%s", heading, input);
    }
    Text command = {0};
    if (file == NULL) {
        text_add(&command, "printf '%%b' '");
        for (; *input != '\0'; input++) {
            text_add_bytes(&command, *input == '\n' ? "\\n" : input, *input == '\n' ? 2 : 1);
        }
        text_add(&command, "' | ");
    }
    text_add(&command, "%s %s", for_shell(options->program), subcommand);
    if (options->rule == RULE_CONE) {
        text_add(&command, " --rule cone");
    }
    if (options->given[OPTION_TIME_LIMIT]) {
        text_add(&command, " --time-limit %g", options->time_limit);
    }
    if (options->given[OPTION_MEMORY_LIMIT]) {
        text_add(&command, " --memory-limit %d", options->memory_limit);
    }
    text_add(&command, " --input %s --", file != NULL ? file : "-");
    for (char *const *word = options->judged; *word != NULL; word++) {
        text_add(&command, " %s", for_shell(*word));
    }
    print("\nThis command repeats it:\n%s\n", text_to_phrase(&command));
}

static void print_lines(const char *text, size_t length, size_t widest) {
    for (size_t at = 0; at < length;) {
        const char *end = memchr(text + at, '\n', length - at);
        const size_t width = end != NULL ? (size_t)(end - text) - at : length - at;
        Text safe = {0};
        text_add_escaped(&safe, text + at, width < widest ? width : widest);
        print("  | %s%s\n", text_to_phrase(&safe), width > widest ? "..." : "");
        at += width + 1;
    }
}

static void print_exchanges(const Transcript *transcript) {
    enum { LINES_SHOWN = 8, WIDEST = 72 };
    const size_t length = transcript->length;
    size_t from = length;
    for (int32_t lines = 0; from > 0 && lines < LINES_SHOWN;) {
        from--;
        lines += from == 0 || transcript->lines[from - 1] == '\n';
    }
    print_line("\nThe last exchanges (> to it, < from it):");
    print_lines(transcript->lines + from, length - from, WIDEST);
    Phrase file = from > 0 ? write_temporary("transcript", transcript->lines, length) : NULL;
    if (file != NULL) {
        print(transcript->cut ? "The end of the transcript is in %s\n"
                              : "The whole transcript is in %s\n",
              file);
    }
}

void report_streams(const Transcript *transcript) {
    if (transcript->length > 0) {
        print_exchanges(transcript);
    }
    if (transcript->errors_length > 0) {
        print_line("\nIts standard error:");
        print_lines(transcript->errors, transcript->errors_length, SIZE_MAX);
    }
}

/* The path may be /dev/stdout, and to replace the file behind that would lose the report. */
static bool save_record(Game *game, const char *path) {
    const int stream = path_names(path, STDOUT_FILENO) ? STDOUT_FILENO : STDERR_FILENO;
    if (!path_names(path, stream)) {
        return record_save(game, &(Attempt){0}, path, FILE_REPLACE);
    }
    Text record = {0};
    record_write(game, &(Attempt){0}, &record);
    output_flush(NULL);
    const bool written = write_whole_text(stream, &record);
    text_free(&record);
    return written;
}

bool report_save(Trial *trial, const char *path) {
    text_set(&trial->game.title, phrase("Judged: %s", verdict_names[trial->verdict]));
    if (!save_record(&trial->game, path)) {
        complain(phrase("%s: cannot write it: %s", escaped(path), strerror(errno)));
        return false;
    }
    print("To watch it: parity replay %s\n", for_shell(path));
    return true;
}
