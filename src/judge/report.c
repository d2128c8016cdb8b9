#include "judge/report.h"

#include "base/output.h"
#include "judge/advice.h"
#include "table/record.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

void report_progress(const char *line) {
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r%-48s\r", line);
    }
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
    const char *file = from > 0 ? advice_keep("transcript", transcript->lines, length) : NULL;
    if (file != NULL) {
        print("%s is in %s\n",
              transcript->cut ? "The end of the transcript" : "The whole transcript", file);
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

bool report_save(Game *game, Verdict verdict, const char *path) {
    text_set(&game->title, phrase("Judged: %s", verdict_names[verdict]));
    output_flush(NULL); /* the path may be /dev/stdout */
    if (!record_save(game, path, FILE_REPLACE)) {
        complain(phrase("%s: cannot write it: %s", escaped(path), strerror(errno)));
        return false;
    }
    print("To watch it: parity replay %s\n", for_shell(path));
    return true;
}
