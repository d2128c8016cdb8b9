#include "judge/transcript.h"

#include <string.h>

/* A proper solution never prints this much more than it is sent, so its transcript stays whole. */
enum { SPARE_ROOM = 1 << 18, ROOM_PER_BYTE_SENT = 16 };

static void drop_older_half(Text *text) {
    const int32_t half = text->length / 2;
    const char *line_end = memchr(text->bytes + half, '\n', (size_t)(text->length - half));
    const int32_t cut = line_end != NULL ? (int32_t)(line_end + 1 - text->bytes) : text->length;
    text->length -= cut;
    memmove(text->bytes, text->bytes + cut, (size_t)text->length + 1);
}

static bool is_mid_line(const Text *text) {
    return text->length > 0 && text->bytes[text->length - 1] != '\n';
}

void transcript_add(Transcript *transcript, Direction direction, const char *bytes, size_t length) {
    Text *text = &transcript->growing;
    transcript->bytes_sent += direction == SENT ? length : 0;
    if ((size_t)text->length > SPARE_ROOM + ROOM_PER_BYTE_SENT * transcript->bytes_sent) {
        drop_older_half(text);
        transcript->cut = true;
    }
    if (direction == SENT && is_mid_line(text)) {
        text_add_bytes(text, "\n", 1);
    }
    for (size_t at = 0; at < length;) {
        const char *end = memchr(bytes + at, '\n', length - at);
        const size_t width = end != NULL ? (size_t)(end + 1 - bytes) - at : length - at;
        if (!is_mid_line(text)) {
            text_add_bytes(text, (const char[]){(char)direction, ' '}, 2);
        }
        text_add_bytes(text, bytes + at, width);
        at += width;
    }
}

/* A sanitizer's diagnosis comes first and a traceback's last, so the middle is dropped. */
void transcript_add_errors(Transcript *transcript, const char *bytes, size_t length) {
    static const char gap[] = "\n...\n";
    enum { ROOM = sizeof transcript->errors, HALF = ROOM / 2 };
    Text all = {0};
    text_add_bytes(&all, transcript->errors, transcript->errors_length);
    text_add_bytes(&all, bytes, length);
    transcript->errors_length = all.length < ROOM ? (size_t)all.length : ROOM;
    memcpy(transcript->errors, text_string(&all), transcript->errors_length);
    if (all.length > ROOM) {
        memcpy(transcript->errors + HALF - (sizeof gap - 1), gap, sizeof gap - 1);
        memcpy(transcript->errors + HALF, all.bytes + all.length - HALF, HALF);
    }
    text_free(&all);
}

void transcript_close(Transcript *transcript) {
    transcript->length = (size_t)transcript->growing.length;
    transcript->lines = text_to_phrase(&transcript->growing);
}
