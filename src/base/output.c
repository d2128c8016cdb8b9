#include "base/output.h"

#include "base/files.h"
#include "base/number.h"
#include "base/signals.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

enum { OUTPUT_SIZE = 1 << 16 };

static struct {
    char bytes[OUTPUT_SIZE + OUTPUT_SLACK];
    size_t length;
    int failure; /* an errno, or 0 */
    bool heeds_signals;
} output;

static bool await_reader(void) {
    fd_set writable;
    do {
        FD_ZERO(&writable);
        FD_SET(STDOUT_FILENO, &writable);
    } while (!signals_wait(STDOUT_FILENO + 1, NULL, &writable, signals_ending() != 0 ? 0 : -1) &&
             signals_ending() == 0);
    return signals_ending() == 0;
}

bool output_flush(void *unused) {
    (void)unused;
    /* A pipe that is ready takes PIPE_BUF bytes without blocking. */
    const size_t most = output.heeds_signals ? PIPE_BUF : sizeof output.bytes;
    for (size_t at = 0; at < output.length && output.failure == 0; at += most) {
        const size_t left = output.length - at;
        if (output.heeds_signals && !await_reader()) {
            output.failure = EINTR;
        } else if (!write_all(STDOUT_FILENO, output.bytes + at, left < most ? left : most)) {
            output.failure = errno;
        }
    }
    output.length = 0;
    return output.failure == 0;
}

bool output_failed(void) {
    return output.failure != 0;
}

void output_heed_signals(void) {
    output.heeds_signals = true;
}

char *output_room(void) {
    return output.bytes + output.length;
}

void output_commit(size_t length) {
    output.length += length;
    if (output.length > OUTPUT_SIZE) {
        output_flush(NULL);
    }
}

void print(const char *format, ...) {
    static Text text;
    va_list values;
    va_start(values, format);
    text_clear(&text);
    text_add_list(&text, format, values);
    va_end(values);
    for (int32_t at = 0; at < text.length; at += OUTPUT_SLACK) {
        const size_t length = (size_t)lesser(text.length - at, OUTPUT_SLACK);
        memcpy(output_room(), text.bytes + at, length);
        output_commit(length);
    }
}

void print_line(const char *line) {
    print("%s\n", line);
}

void remark(const char *message) {
    Phrase line = phrase("parity: %s\n", message);
    output_flush(NULL);
    write_all(STDERR_FILENO, line, strlen(line));
}

Status complain(const char *message) {
    remark(message);
    return STATUS_ERROR;
}

Status output_finish(Status status) {
    return output_flush(NULL)
               ? status
               : complain(phrase("cannot write the output: %s", strerror(output.failure)));
}
