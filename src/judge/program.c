#include "judge/program.h"

#include "base/clock.h"
#include "base/signals.h"
#include "judge/activity.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const double sample_interval = 0.1;

bool program_over_memory_limit(const Program *program) {
    return program->megabytes > program->limits.megabytes ||
           program->process.megabytes > program->limits.megabytes;
}

bool program_start(Program *program, char *const *argv, Limits limits, Phrase *error) {
    *program = (Program){.limits = limits};
    return process_start(&program->process, argv, limits.megabytes, error);
}

static void send_queued(Program *program) {
    if (program->queued_at < program->queued.length) {
        const ssize_t length =
            write(program->process.input, program->queued.bytes + program->queued_at,
                  (size_t)(program->queued.length - program->queued_at));
        program->queued_at += length > 0 ? (int32_t)length : 0;
        program->written += length > 0 ? (size_t)length : 0;
    }
    if (program->queued_at == program->queued.length) {
        text_clear(&program->queued);
        program->queued_at = 0;
        if (program->input_complete) {
            close_if_open(&program->process.input);
        }
    }
}

void program_send(Program *program, const char *text) {
    text_add_bytes(&program->queued, text, strlen(text));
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

/* Returns the number of bytes read, and closes the stream at its end. */
static size_t receive(int *fd, char *into, size_t room) {
    const ssize_t length = *fd >= 0 ? read(*fd, into, room) : 0;
    if (length == 0 || (length < 0 && errno != EAGAIN)) {
        close_if_open(fd);
    }
    return length > 0 ? (size_t)length : 0;
}

static void receive_errors(Program *program) {
    char bytes[1 << 16];
    const size_t length = receive(&program->process.errors, bytes, sizeof bytes);
    program->bytes_since_sample += length;
    transcript_add_errors(&program->transcript, bytes, length);
}

/* Returns the new limit for signals_wait. */
static int watch(int fd, fd_set *set, int limit) {
    if (fd >= 0) {
        FD_SET(fd, set);
    }
    return fd >= limit ? fd + 1 : limit;
}

/* Waits for at most one sample interval, then writes and reads whatever is ready. */
static void exchange(Program *program) {
    fd_set readable;
    fd_set writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    int limit =
        watch(program->process.output, &readable, watch(program->process.errors, &readable, 0));
    limit = watch(program->queued.length > 0 ? program->process.input : -1, &writable, limit);
    if (signals_wait(limit, &readable, &writable, program->process.exited ? 0 : sample_interval) &&
        program->process.errors >= 0 && FD_ISSET(program->process.errors, &readable)) {
        receive_errors(program);
    }
    process_check_exit(&program->process);
    send_queued(program);
    program->received_at = 0;
    program->received_length =
        receive(&program->process.output, program->received, sizeof program->received);
    program->bytes_since_sample += program->received_length;
    program->has_printed |= program->received_length > 0;
    transcript_add(&program->transcript, RECEIVED, program->received, program->received_length);
}

/*
 * Returns READ_WORD while the program is within its limits. Processor time decides the time limit,
 * so that a busy machine does not fail a good program.
 */
static ReadResult check_limits(Program *program) {
    const double window = program->waited_seconds - program->sampled_waited_seconds;
    if (window < sample_interval) {
        return READ_WORD;
    }
    const Activity activity = activity_of_tree(program->process.pid);
    /* A program that floods its pipes looks asleep while it waits for the judge to drain them. */
    const bool floods = program->bytes_since_sample >= sizeof program->received;
    const bool busy =
        floods || activity.runnable || activity.seconds - program->sampled_cpu_seconds > window / 5;
    program->bytes_since_sample = 0;
    program->child_left_group |= activity.child_left_group;
    program->sampled_waited_seconds = program->waited_seconds;
    program->sampled_cpu_seconds = activity.seconds;
    program->blocked_seconds += activity.runnable ? 0 : window;
    /* A program that has just answered is waiting for the judge, so it is not idle. */
    program->idle_seconds += busy || program->received_length > 0 ? 0 : window;
    if (activity.megabytes > program->megabytes) {
        program->megabytes = activity.megabytes;
    }
    if (program_over_memory_limit(program)) {
        return READ_TOO_BIG;
    }
    if (activity.seconds > program->limits.seconds ||
        program->blocked_seconds > 10 * program->limits.seconds + 5) {
        return READ_TOO_SLOW;
    }
    return !busy && program->idle_seconds > program->limits.idle_seconds ? READ_IDLE : READ_WORD;
}

/* Moves received bytes to the word, and says whether that is complete. */
static bool take_word(Program *program) {
    size_t length = strlen(program->word);
    while (program->received_at < program->received_length) {
        const char byte = program->received[program->received_at++];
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

ReadResult program_read_word(Program *program) {
    program->word[0] = '\0';
    for (double last = clock_seconds(); !take_word(program);) {
        exchange(program);
        const double now = clock_seconds();
        /* A longer gap means that the judge itself was paused, which is not charged. */
        program->waited_seconds += now - last < 2 * sample_interval ? now - last : sample_interval;
        last = now;
        if (signals_ending() != 0) {
            return READ_INTERRUPTED;
        }
        const bool begun = program->word[0] != '\0';
        if (program->received_length == 0 &&
            (program->process.exited || (begun && program->process.output < 0))) {
            return begun ? READ_WORD : READ_EXITED;
        }
        const ReadResult limit = check_limits(program);
        if (limit != READ_WORD) {
            return limit;
        }
    }
    return READ_WORD;
}

static bool has_read(const Program *program) {
    return process_unread_bytes(&program->process) < program->written;
}

void program_stop(Program *program) {
    /* A program that failed by printing a prompt is about to read, so it gets time to do so. */
    if (program->has_printed && !program->process.exited && !has_read(program)) {
        signals_wait(0, NULL, NULL, sample_interval);
    }
    program->has_read = has_read(program);
    if (program->child_left_group) {
        kill_tree(program->process.pid);
    }
    process_kill_and_wait(&program->process);
    receive_errors(program);
    process_close(&program->process);
    text_free(&program->queued);
    transcript_close(&program->transcript);
}
