#include "base/source.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Two bytes of UTF-16 become at most three of UTF-8, so a chunk always fits the window. */
enum { CHUNK = 1 << 16, WINDOW = 2 * CHUNK };

static char *window_start(const Source *source) {
    return source->buffer + SOURCE_MARGIN;
}

void source_from_fd(Source *source, int fd) {
    /* Not zeroed, since a short file then touches only the first of its pages. */
    *source = (Source){.fd = fd, .buffer = allocate_unzeroed(WINDOW + 2 * SOURCE_MARGIN)};
    memset(source->buffer, 0, 2 * (size_t)SOURCE_MARGIN);
    source->at = source->end = window_start(source);
}

void source_from_memory(Source *source, const char *bytes, size_t length) {
    source_from_fd(source, -1);
    source->memory = bytes;
    source->memory_left = length;
}

void source_free(Source *source) {
    free(source->buffer);
    if (source->undecoded != NULL) {
        iconv_close(source->decoder);
        free(source->undecoded);
    }
}

static size_t read_memory(Source *source, void *into, size_t room) {
    const size_t length = source->memory_left < room ? source->memory_left : room;
    memcpy(into, source->memory, length);
    source->memory += length;
    source->memory_left -= length;
    return length;
}

static size_t read_fd(Source *source, void *into, size_t room) {
    while (source->before_read == NULL || source->before_read(source->context)) {
        const ssize_t length = read(source->fd, into, room);
        if (length >= 0) {
            return (size_t)length;
        }
        if (errno == EAGAIN) { /* someone else made the descriptor non-blocking */
            poll(&(struct pollfd){.fd = source->fd, .events = POLLIN}, 1, -1);
        } else if (errno != EINTR) {
            source->failure = errno;
            break;
        }
    }
    return 0;
}

static size_t read_some(Source *source, void *into, size_t room) {
    if (source->ended) {
        return 0;
    }
    size_t length = source->fd < 0 ? read_memory(source, into, room) : read_fd(source, into, room);
    source->bytes_read += length;
    if (source->byte_limit > 0 && source->bytes_read > source->byte_limit) {
        source->failure = EFBIG;
        length = 0;
    }
    source->ended = length == 0;
    return length;
}

/* Decodes the whole characters among the undecoded bytes, and keeps the rest. */
static size_t decode_utf16(Source *source, char *out) {
    char *from = source->undecoded;
    char *to = out;
    size_t room = 2 * source->undecoded_length;
    while (iconv(source->decoder, &from, &source->undecoded_length, &to, &room) == (size_t)-1 &&
           errno == EILSEQ) {
        /* Half a surrogate pair becomes broken UTF-8, which is an error only within a value. */
        const int32_t high = source->encoding == ENCODING_UTF16_LE;
        to += utf8_encode((uint8_t)from[high] << 8 | (uint8_t)from[!high], to);
        from += 2;
        source->undecoded_length -= 2;
    }
    memmove(source->undecoded, from, source->undecoded_length);
    return (size_t)(to - out);
}

static size_t read_utf16(Source *source, char *out) {
    source->undecoded_length += read_some(source, source->undecoded + source->undecoded_length,
                                          CHUNK - source->undecoded_length);
    if (source->ended && source->undecoded_length > 0 && source->failure == 0) {
        source->failure = EILSEQ;
    }
    return decode_utf16(source, out);
}

/* A byte-order mark tells the encoding. It stays in the text, where it counts as a space. */
static size_t read_first(Source *source, char *out) {
    size_t length = read_some(source, out, CHUNK);
    if (length == 1 && (uint8_t)out[0] >= 0xfe) {
        length += read_some(source, out + 1, CHUNK - 1);
    }
    const bool little = length >= 2 && memcmp(out, "\xff\xfe", 2) == 0;
    const bool big = length >= 2 && memcmp(out, "\xfe\xff", 2) == 0;
    if (!little && !big) {
        source->encoding = ENCODING_UTF8;
        return length;
    }
    source->decoder = iconv_open("UTF-8", little ? "UTF-16LE" : "UTF-16BE");
    if ((intptr_t)source->decoder == -1) {
        source->failure = errno;
        source->ended = true;
        return 0;
    }
    source->encoding = little ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
    source->undecoded = allocate(CHUNK, 1);
    source->undecoded_length = length;
    memcpy(source->undecoded, out, length);
    return decode_utf16(source, out);
}

bool source_need(Source *source, size_t length) {
    size_t held = (size_t)(source->end - source->at);
    while (held < length && !source->ended) {
        char *start = window_start(source);
        memmove(start, source->at, held);
        if (source->encoding == ENCODING_UNKNOWN) {
            held += read_first(source, start);
        } else if (source->encoding == ENCODING_UTF8) {
            held += read_some(source, start + held, CHUNK);
        } else {
            held += read_utf16(source, start + held);
        }
        source->at = start;
        source->end = start + held;
    }
    return held >= length;
}
