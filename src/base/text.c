#include "base/text.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char **phrases;
static int32_t phrase_count, phrase_capacity;

Phrase text_to_phrase(Text *text) {
    const char *string = text_string(text);
    phrases = grow(phrases, &phrase_capacity, phrase_count + 1, sizeof(char *));
    phrases[phrase_count++] = text->bytes;
    *text = (Text){0};
    return string;
}

int32_t phrases_mark(void) {
    return phrase_count;
}

void phrases_release(int32_t mark) {
    while (phrase_count > mark) {
        free(phrases[--phrase_count]);
    }
}

Phrase phrase(const char *format, ...) {
    Text text = {0};
    va_list values;
    va_start(values, format);
    text_add_list(&text, format, values);
    va_end(values);
    return text_to_phrase(&text);
}

const char *lasting(const char *string) {
    static char **copies;
    static int32_t count;
    static int32_t capacity;
    for (int32_t i = count - 1; i >= 0; i--) {
        if (strcmp(copies[i], string) == 0) {
            return copies[i];
        }
    }
    copies = grow(copies, &capacity, count + 1, sizeof(char *));
    copies[count] = copy_string(string);
    return copies[count++];
}

const char *translated_format(const char *format, const char *like) {
    (void)like;
    return _(format);
}

bool fail(Phrase *error, const char *format, ...) {
    Text text = {0};
    va_list values;
    va_start(values, format);
    text_add_list(&text, _(format), values);
    va_end(values);
    Phrase cause = text_to_phrase(&text);
    if (error != NULL) {
        *error = cause;
    }
    return false;
}

Phrase escaped(const char *foreign) {
    Text safe = {0};
    text_add_escaped(&safe, foreign, strlen(foreign));
    return text_to_phrase(&safe);
}

Phrase quoted(const char *foreign) {
    enum { SHOWN = 32 };
    return phrase("'%s%s'", escaped(phrase("%.*s", SHOWN, foreign)),
                  strnlen(foreign, SHOWN + 1) > SHOWN ? "..." : "");
}

Phrase padded(const char *text, int32_t columns) {
    const int32_t missing = columns - unicode_width(text);
    return phrase("%s%*s", text, missing > 0 ? missing : 0, "");
}

int32_t ascii_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

/* Not strcasecmp, whose idea of "I" depends on the locale. */
bool same_word(const char *a, const char *b) {
    for (; ascii_lower(*a) == ascii_lower(*b); a++, b++) {
        if (*a == '\0') {
            return true;
        }
    }
    return false;
}

bool name_parse(const char *word, const char *what, const char *const *names, int32_t count,
                int32_t *index, Phrase *error) {
    for (int32_t i = 0; i < count; i++) {
        if (same_word(word, names[i])) {
            *index = i;
            return true;
        }
    }
    if (error == NULL) {
        return false;
    }
    Text others = {0};
    for (int32_t i = 0; i + 1 < count; i++) {
        text_add_item(&others, ", ", names[i]);
    }
    return count == 1 ? fail(error, "unknown %s %s; expected %s", _(what), quoted(word), names[0])
                      : fail(error, "unknown %s %s; expected %s or %s", _(what), quoted(word),
                             text_to_phrase(&others), names[count - 1]);
}

/* Lengthens the text by `length` bytes, which the caller fills. */
static char *extend(Text *text, int32_t length) {
    text->bytes = grow(text->bytes, &text->capacity, text->length + length + 1, 1);
    text->length += length;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - length;
}

void text_add_list(Text *text, const char *format, va_list values) {
    char piece[256];
    va_list again;
    va_copy(again, values);
    const int length = vsnprintf(piece, sizeof piece, format, values);
    if (length >= (int)sizeof piece) {
        vsnprintf(extend(text, length), (size_t)length + 1, format, again);
    } else if (length > 0) {
        text_add_bytes(text, piece, (size_t)length);
    }
    va_end(again);
}

void text_add(Text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    text_add_list(text, format, values);
    va_end(values);
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
    memcpy(extend(text, (int32_t)length), bytes, length);
}

void text_add_item(Text *list, const char *separator, const char *item) {
    text_add(list, "%s%s", list->length > 0 ? separator : "", item);
}

void text_add_escaped(Text *text, const char *foreign, size_t length) {
    for (size_t at = 0; at < length;) {
        const Utf8 next = utf8_decode(foreign + at, length - at);
        if (unicode_is_harmless(next.code)) {
            text_add_bytes(text, foreign + at, next.length);
        } else {
            for (size_t i = 0; i < next.length; i++) {
                text_add(text, "\\x%02x", (unsigned char)foreign[at + i]);
            }
        }
        at += next.length;
    }
}

const char *text_string(const Text *text) {
    return text->length > 0 ? text->bytes : "";
}

void text_drop_last(Text *text) {
    while (text->length > 0 && (text->bytes[--text->length] & 0xc0) == 0x80) {
    }
    extend(text, 0);
}

void text_clear(Text *text) {
    text->length = 0;
}

void text_set(Text *text, const char *string) {
    text_clear(text);
    text_add_bytes(text, string, strlen(string));
}

void text_free(Text *text) {
    const int cause = errno;
    free(text->bytes);
    *text = (Text){0};
    errno = cause;
}
