#include "model/code_search.h"

#include "base/number.h"
#include "base/unicode.h"
#include "model/code.h"

#include <string.h>

/*
 * In bytes: how far a code that is broken into lines may stretch. That is room for the largest
 * board, a title of a thousand bytes, and all that a mail can add. An unbroken one has no limit.
 */
enum { REACH = 8192 };

/* What ASCII has for the character, as a chat or an input method changes it; ' ' for any other. */
static char plain_form(int32_t code) {
    enum { HYPHEN = 0x2010, LONGEST_DASH = 0x2015, WIDE_FIRST = 0xff01, WIDE_LAST = 0xff5e };
    if ((code >= HYPHEN && code <= LONGEST_DASH) || code == U'−' || code == U'﹣') {
        return '-';
    }
    if (code >= WIDE_FIRST && code <= WIDE_LAST) {
        return (char)(code - WIDE_FIRST + '!');
    }
    return (char)(code == U'×' ? 'x' : code >= 0 && code < 0x80 ? code : ' ');
}

/* Moves past the next character, and returns its plain form; 0 at the end. */
static char take(const char **at) {
    const Utf8 next = utf8_decode(*at, UTF8_LONGEST);
    *at += next.code != 0 ? next.length : 0;
    return plain_form(next.code);
}

/* The soft hyphen, spaces and joiners without width, and marks of direction. */
static bool is_invisible(int32_t code) {
    return code == 0xad || (code >= 0x200b && code <= 0x200f) || code == 0x2060 || code == 0xfeff;
}

static char take_visible(const char **at) {
    while (is_invisible(utf8_decode(*at, UTF8_LONGEST).code)) {
        take(at);
    }
    return take(at);
}

static bool is_letter_or_digit(char character) {
    return is_digit(character) || (ascii_lower(character) >= 'a' && ascii_lower(character) <= 'z');
}

/* The stem, the version and the hyphen, before which Markdown may have put a backslash. */
static bool take_prefix(const char **at, Text *code) {
    for (int32_t i = 0; CODE_STEM[i] != '\0'; i++) {
        if (ascii_lower((i == 0 ? take : take_visible)(at)) != CODE_STEM[i]) {
            return false;
        }
    }
    text_set(code, CODE_STEM);
    char next = take_visible(at);
    for (; is_digit(next); next = take_visible(at)) {
        text_add_bytes(code, &next, 1);
    }
    const bool has_version = code->length > (int32_t)strlen(CODE_STEM);
    text_add_bytes(code, "-", 1);
    return has_version && (next == '-' || (next == '\\' && take(at) == '-'));
}

/*
 * Only its letters and digits count, so it may be broken into lines, quoted or put between any
 * marks. It ends where its check fits. If that is nowhere, its first word is left for the error.
 */
static Phrase code_starting(const char *text) {
    const char *at = text;
    Text code = {0};
    if (!take_prefix(&at, &code)) {
        text_free(&code);
        return NULL;
    }
    int32_t first_word = 0;
    bool in_word = false;
    for (char next = ' '; next != '\0';) {
        next = (char)(first_word == 0 || at - text < REACH ? take(&at) : '\0');
        if (is_letter_or_digit(next)) {
            text_add_bytes(&code, &next, 1);
        } else if (in_word && code_has_its_check(code.bytes)) {
            return text_to_phrase(&code);
        } else if (first_word == 0) {
            first_word = code.length;
        }
        if (first_word > 0 && ascii_lower(next) == 'i') {
            break; /* no code has one, and the stem of the next does */
        }
        in_word = is_letter_or_digit(next);
    }
    return phrase("%.*s", first_word, text_to_phrase(&code));
}

/* Whole or not. */
static bool next_code(CodeSearch *search) {
    bool starts_line = search->code == NULL;
    for (search->code = NULL; search->code == NULL && *search->rest != '\0'; search->rest++) {
        const char *at = search->rest;
        if (search->comments == COMMENTS_ARE_SKIPPED && starts_line && strncmp(at, "# ", 2) == 0) {
            search->rest += strcspn(at, "\r\n") - 1;
        }
        search->code = code_starting(at);
        search->line += *at == '\n' || (*at == '\r' && at[1] != '\n');
        starts_line =
            *at == '\n' || *at == '\r' || (starts_line && (*at == ' ' || (uint8_t)*at >= 0x80));
    }
    return search->code != NULL;
}

bool code_search_next(CodeSearch *search) {
    while (next_code(search) && !code_has_its_check(search->code)) {
    }
    return search->code != NULL;
}

/* A whole one comes first, since the subject of a mail may have the same one cut short. */
CodeSearch code_search(const char *text, CommentPolicy comments) {
    CodeSearch first = {NULL, 1, text, comments};
    if (!next_code(&first) || code_has_its_check(first.code)) {
        return first;
    }
    CodeSearch whole = first;
    return code_search_next(&whole) ? whole : first;
}

Phrase code_within(const char *text) {
    return code_search(text, COMMENTS_COUNT).code;
}
