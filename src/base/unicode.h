/*
 * UTF-8, and what to show where a character cannot be shown. Our text is UTF-8 in every locale, so
 * mbrtowc and wcrtomb, which follow the locale, cannot serve.
 */
#ifndef PARITY_BASE_UNICODE_H
#define PARITY_BASE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_BROKEN = -1, UTF8_LONGEST = 4 };

typedef struct {
    int32_t code;  /* UTF8_BROKEN for a byte that starts no valid sequence */
    size_t length; /* at least 1 */
} Utf8;

/* How many bytes a sequence that starts with `lead` claims to have. */
size_t utf8_length(char lead);

/* Reads no further than `available` bytes, or a NUL. */
Utf8 utf8_decode(const char *bytes, size_t available);

size_t utf8_encode(int32_t code, char *out);

/* False for controls and direction overrides, which could steer a terminal. */
bool unicode_is_harmless(int32_t code);

/* An accent, a joiner or the like: it belongs to the character before it, and ASCII omits it. */
bool unicode_is_mark(int32_t code);

/* The columns that it takes on a screen. */
int32_t unicode_width(const char *text);

/* The one ASCII character that stands in for `code`. */
char unicode_to_ascii(int32_t code);

bool locale_is_utf8(void);

#endif
