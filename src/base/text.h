/* Strings: passing ones, lasting ones in a growing buffer, and foreign ones made harmless. */
#ifndef PARITY_BASE_TEXT_H
#define PARITY_BASE_TEXT_H

#include "base/language.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/*
 * A string that nobody has to free, and that dies with the frame: when phrases_release is given a
 * mark from before its making. Whatever returns or holds one says so with this type, so that a
 * `const char *` in those places always lasts. To keep a phrase, copy it into a Text.
 */
typedef const char *Phrase;

PRINTF_LIKE(1) Phrase phrase(const char *format, ...);

int32_t phrases_mark(void);
void phrases_release(int32_t mark);

/* A format from a table, translated. The compiler checks its arguments against `like`. */
__attribute__((format_arg(2))) const char *translated_format(const char *format, const char *like);

/*
 * Sets `error`, unless it is NULL, and returns false, so that a check reads `return fail(...)`.
 * It translates the format.
 */
PRINTF_LIKE(2) bool fail(Phrase *error, const char *format, ...);

/* Foreign text with controls and broken UTF-8 spelled as \xNN. */
Phrase escaped(const char *foreign);

/* The start of a foreign word, escaped and in quotes. */
Phrase quoted(const char *foreign);

/* With spaces after it, up to that width on a screen. A width given to printf counts bytes. */
Phrase padded(const char *text, int32_t columns);

int32_t ascii_lower(char letter);

/* Compares without regard to letter case. */
bool same_word(const char *a, const char *b);

/* Finds `word` among `names`. An error calls it an unknown `what`, and lists the names. */
bool name_parse(const char *word, const char *what, const char *const *names, int32_t count,
                int32_t *index, Phrase *error);

/* A copy that lasts as long as the program. Equal strings share one, so it suits names. */
const char *lasting(const char *string);

/* Starts as {0}. */
typedef struct {
    char *bytes;
    int32_t length, capacity;
} Text;

PRINTF_LIKE(2) void text_add(Text *text, const char *format, ...);
__attribute__((format(printf, 2, 0))) void text_add_list(Text *text, const char *format,
                                                         va_list values);
void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add_item(Text *list, const char *separator, const char *item); /* between items only */
void text_add_escaped(Text *text, const char *foreign, size_t length);
const char *text_string(const Text *text);
void text_drop_last(Text *text); /* a whole character */
void text_clear(Text *text);
void text_free(Text *text); /* leaves errno as it is */
void text_set(Text *text, const char *string);

/* Hands the bytes over, and leaves the text empty. */
Phrase text_to_phrase(Text *text);

#endif
