#include "judge/program.h"

#include "base/clock.h"
#include "base/signals.h"
#include "judge/activity.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const double sample_interval = 0.1;

bool program_too_big(const Program *program) {
    return program->megabytes > program->limits.megabytes ||
           program->process.megabytes > program->limits.megabytes;
}

bool program_start(Program *program, char *const *argv, Limits limits, Phrase *error) {
    *program = (Program){.limits = limits};
    return process_start(&program->process, argv, limits.megabytes, error);
}

static void send_queued(Program *program) {
    if (program->sent < program->unsent.length) {
        const ssize_t length = write(program->process.input, program->unsent.bytes + program->sent,
                                     (size_t)(program->unsent.length - program->sent));
        program->sent += length > 0 ? (int32_t)length : 0;
        program->written += length > 0 ? (size_t)length : 0;
    }
    if (program->sent == program->unsent.length) {
        text_clear(&program->unsent);
        program->sent = 0;
        if (program->input_complete) {
            close_once(&program->process.input);
        }
    }
}

void program_send(Program *program, const char *text) {
    text_add_bytes(&program->unsent, text, strlen(text));
    transcript_add(&program->transcript, SENT, text, strlen(text));
    send_queued(program);
}

void program_send_number(Program *program, int32_t number) {
    char line[sizeof "-2147483648\n"];
    snprintf(line, sizeof line, "%d\n", number);
    program_send(program, line);
}

void program_end_input(Program *program) {
    program->input_complete = true;
    send_queued(program);
}

/* Returns how much came; closes the stream at its end. */
static size_t receive(int *fd, char *into, size_t room) {
    const ssize_t length = *fd >= 0 ? read(*fd, into, room) : 0;
    if (length == 0 || (length < 0 && errno != EAGAIN)) {
        close_once(fd);
    }
    return length > 0 ? (size_t)length : 0;
}

static void receive_errors(Program *program) {
    char bytes[1 << 16];
    const size_t length = receive(&program->process.errors, bytes, sizeof bytes);
    program->bytes_since_sample += length;
    transcript_add_errors(&program->transcript, bytes, length);
}

static int watch(int fd, fd_set *set, int limit) {
    if (fd >= 0) {
        FD_SET(fd, set);
    }
    return fd >= limit ? fd + 1 : limit;
}

static void exchange(Program *program) {
    fd_set readable;
    fd_set writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    int limit =
        watch(program->process.output, &readable, watch(program->process.errors, &readable, 0));
    limit = watch(program->unsent.length > 0 ? program->process.input : -1, &writable, limit);
    if (signals_wait(limit, &readable, &writable, program->process.exited ? 0 : sample_interval) &&
        program->process.errors >= 0 && FD_ISSET(program->process.errors, &readable)) {
        receive_errors(program);
    }
    process_notice_exit(&program->process);
    send_queued(program);
    program->heard_at = 0;
    program->heard_length =
        receive(&program->process.output, program->heard, sizeof program->heard);
    program->bytes_since_sample += program->heard_length;
    program->has_printed |= program->heard_length > 0;
    transcript_add(&program->transcript, RECEIVED, program->heard, program->heard_length);
}

/* Processor time decides the time limit, so a busy machine does not fail a good program. */
static Heard check_limits(Program *program) {
    const double window = program->waited - program->sampled_at;
    if (window < sample_interval) {
        return HEARD_WORD;
    }
    const Activity activity = activity_of_family(program->process.pid);
    /* A flood may look asleep, when it only waits for the judge to drain its pipe. */
    const bool floods = program->bytes_since_sample >= sizeof program->heard;
    const bool busy =
        floods || activity.runnable || activity.seconds - program->sampled_seconds > window / 5;
    program->bytes_since_sample = 0;
    program->has_strays |= activity.strays;
    program->sampled_at = program->waited;
    program->sampled_seconds = activity.seconds;
    program->blocked += activity.runnable ? 0 : window;
    /* Having just answered, it is the one that waits for the judge. */
    program->idle += busy || program->heard_length > 0 ? 0 : window;
    if (activity.megabytes > program->megabytes) {
        program->megabytes = activity.megabytes;
    }
    if (program_too_big(program)) {
        return HEARD_TOO_BIG;
    }
    if (activity.seconds > program->limits.seconds ||
        program->blocked > 10 * program->limits.seconds + 5) {
        return HEARD_TOO_SLOW;
    }
    return !busy && program->idle > program->limits.idle_seconds ? HEARD_IDLE : HEARD_WORD;
}

/* Adds what has been heard to the word, and says whether that is complete. */
static bool take_word(Program *program) {
    size_t length = strlen(program->word);
    while (program->heard_at < program->heard_length) {
        const char byte = program->heard[program->heard_at++];
        if (byte == ' ' || (byte >= '\t' && byte <= '\r')) {
            if (length > 0) {
                return true;
            }
            continue;
        }
        const char *shown = byte == '\0' ? "\\0" : (const char[]){byte, '\0'};
        memcpy(program->word + length, shown, strlen(shown) + 1);
        length += strlen(shown);
        if (strcmp(program->word, "\xef\xbb\xbf") == 0) { /* a byte-order mark, as .NET prints */
            program->word[length = 0] = '\0';
        }
        if (length + 3 >= sizeof program->word) {
            return true;
        }
    }
    return false;
}

Heard program_listen(Program *program) {
    program->word[0] = '\0';
    for (double last = clock_seconds(); !take_word(program);) {
        exchange(program);
        const double now = clock_seconds();
        /* Anything longer is a pause of the judge's own. */
        program->waited += now - last < 2 * sample_interval ? now - last : sample_interval;
        last = now;
        if (signals_ending() != 0) {
            return HEARD_INTERRUPT;
        }
        const bool begun = program->word[0] != '\0';
        if (program->heard_length == 0 &&
            (program->process.exited || (begun && program->process.output < 0))) {
            return begun ? HEARD_WORD : HEARD_EXIT;
        }
        const Heard excess = check_limits(program);
        if (excess != HEARD_WORD) {
            return excess;
        }
    }
    return HEARD_WORD;
}

static bool has_read(const Program *program) {
    return process_unread(&program->process) < program->written;
}

void program_stop(Program *program) {
    /* One that has failed by printing a prompt is just about to read. */
    if (program->has_printed && !program->process.exited && !has_read(program)) {
        signals_wait(0, NULL, NULL, sample_interval);
    }
    program->has_read = has_read(program);
    if (program->has_strays) {
        kill_family(program->process.pid);
    }
    process_end(&program->process);
    receive_errors(program);
    process_close(&program->process);
    text_free(&program->unsent);
    transcript_close(&program->transcript);
}
