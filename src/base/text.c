#include "base/text.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Phrase phrase(const char *format, ...) {
    Phrase result;
    va_list values;
    va_start(values, format);
    vsnprintf(result.text, sizeof result.text, format, values);
    va_end(values);
    return result;
}

void phrase_add(Phrase *to, const char *format, ...) {
    const size_t used = strlen(to->text);
    va_list values;
    va_start(values, format);
    vsnprintf(to->text + used, sizeof to->text - used, format, values);
    va_end(values);
}

bool fail(Phrase *error, const char *format, ...) {
    Phrase message; /* apart from `error`, which may be one of the values */
    va_list values;
    va_start(values, format);
    vsnprintf(message.text, sizeof message.text, format, values);
    va_end(values);
    *error = message;
    return false;
}

Phrase escaped(const char *foreign) {
    enum { SHOWN = 300 }; /* which leaves an error room for its line and its cause */
    Text safe = {0};
    text_add_escaped(&safe, foreign, strlen(foreign));
    const char *end = text_string(&safe) + (safe.length > SHOWN ? safe.length - SHOWN : 0);
    while ((*end & 0xc0) == 0x80) {
        end++;
    }
    const Phrase result = phrase("%s%s", safe.length > SHOWN ? "..." : "", end);
    text_free(&safe);
    return result;
}

Phrase quoted(const char *foreign) {
    enum { SHOWN = 32 };
    return phrase("'%s%s'", escaped(phrase("%.*s", SHOWN, foreign).text).text,
                  strnlen(foreign, SHOWN + 1) > SHOWN ? "..." : "");
}

static int32_t lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

Phrase capitalized(const char *words) {
    Phrase result = phrase("%s", words);
    if (*words >= 'a' && *words <= 'z') {
        result.text[0] = (char)(*words - 'a' + 'A');
    }
    return result;
}

/* Not strcasecmp, whose idea of "I" depends on the locale. */
bool same_word(const char *a, const char *b) {
    for (; lower(*a) == lower(*b); a++, b++) {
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
    *error = phrase("unknown %s %s; expected %s", what, quoted(word).text, names[0]);
    for (int32_t i = 1; i < count; i++) {
        phrase_add(error, "%s%s", i + 1 < count ? ", " : " or ", names[i]);
    }
    return false;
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

void text_clear(Text *text) {
    text->length = 0;
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}
