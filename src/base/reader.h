/*
 * The one reader of all input, word by word, however people save or type it. The first error
 * sticks, as "FILE:LINE: cause", and every later call returns false.
 *
 * What could mean two things is an error, such as a title line, an empty field between numbers,
 * #N/A, 4.5, 1e9, (5) or 1,000. So "1,200" is two values in "0,0 1,200", where a pair is expected,
 * and in "0,0,1,200", where bare commas part all values; but it is an error in "0 0 1,200".
 */
#ifndef PARITY_BASE_READER_H
#define PARITY_BASE_READER_H

#include "base/number.h"
#include "base/quads.h"
#include "base/source.h"
#include "base/unicode.h"

/* What has separated the words of a line so far; some mixtures are ambiguous. */
typedef struct {
    bool has_word;
    bool after_digit;        /* the last word ended in a digit */
    bool after_short_number; /* the last word could be the "12" of "12,345" */
    bool tight_comma;        /* 4,5 */
    bool group_comma;        /* 12,345 */
    bool pair_comma;         /* 12,345 where a pair such as x,y is expected */
    bool loose_pair; /* a pair had no comma, or there were quotes: "12,345" may be one value */
    bool semicolon;
    bool other_gap; /* any separator but a comma without spaces */
    bool in_brackets;
    int32_t words_in_brackets; /* counted up to 3 */
} LineStyle;

typedef struct {
    Source source;
    Phrase name; /* empty for typed text, whose errors name no place */
    bool owns_fd;
    char word[4096];
    size_t word_length;
    int64_t line;      /* where reading stands */
    int64_t word_line; /* where the last word stood, which errors name */
    bool after_return; /* the last character was a CR, so an LF ends no further line */
    bool repeats;      /* the current word has been put back */
    LineStyle style;
    bool admits_illegal; /* the board is read to be mended: see reader_object */
    bool is_quiet;       /* its errors are only counted, so they are not put into words */
    bool failed;
    Phrase error;
} Reader;

/* NULL or "-" is standard input. Close the reader whether or not this succeeds. */
bool reader_open(Reader *reader, const char *path);
void reader_from_memory(Reader *reader, const char *name, const char *bytes, size_t length);

/* Returns false, and fills `error` as `fail` does, if the reader failed. */
bool reader_close(Reader *reader, Phrase *error);

/* Moves to the next word of this line. */
bool reader_word(Reader *reader);

/* Like reader_word, for the second of a pair such as x,y, whose comma groups no thousands. */
bool reader_partner(Reader *reader);

/* Moves to the next word, on this line or a later one. */
bool reader_next(Reader *reader);

/* Clears a failure, and skips the rest of its line. False if the input ends first. */
bool reader_recover(Reader *reader);

/* Puts the current word back, so that it is read again. */
void reader_repeat(Reader *reader);

/* Like reader_word, but a missing word is an error that says what was `expected`. */
bool reader_expect(Reader *reader, const char *expected);

/* Fails unless this line has no more words. */
bool reader_end_line(Reader *reader);

/* Parses the current word. */
bool reader_as_number(Reader *reader, Range range, int64_t *value);

/* These read the next word of this line. */
bool reader_number(Reader *reader, Range range, int64_t *value);
bool reader_name(Reader *reader, const char *what, const char *const *names, int32_t count,
                 int32_t *index);

/* Appends the rest of the line as free text: trimmed, single-spaced and escaped. */
bool reader_rest(Reader *reader, Text *text);

/* Moves from the end of a line to the start of the next. False at the end of the input. */
bool reader_pass_line_end(Reader *reader);

/*
 * The fast path: takes up to `most` clean lines of four numbers that follow a finished line, and
 * stops before anything else. The last of them stood on `word_line`.
 */
int32_t reader_quads(Reader *reader, FourNumbers *quads, int32_t most);

PRINTF_LIKE(2) bool reader_fail(Reader *reader, const char *format, ...);

/* The same for a board that breaks a rule of its game, unless the reader `admits_illegal`. */
bool reader_object(Reader *reader, Phrase cause);

/* For lines.c. reader_peek gives the next character, or END_OF_INPUT, and does not move. */
void reader_skip_comment(Reader *reader);
Utf8 reader_peek_slowly(Reader *reader);

static inline Utf8 reader_peek(Reader *reader) {
    const Source *source = &reader->source;
    if (source->at < source->end && (int8_t)*source->at > 0) {
        return (Utf8){*source->at, 1};
    }
    return reader_peek_slowly(reader);
}

#endif
