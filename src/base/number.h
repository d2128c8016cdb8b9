/* Whole numbers: parsing, and the little arithmetic that every layer needs. */
#ifndef PARITY_BASE_NUMBER_H
#define PARITY_BASE_NUMBER_H

#include "base/text.h"

/* What a number stands for, and the values that it may take. */
typedef struct {
    const char *name; /* with its article: "a color" */
    int64_t least, most;
} Range;

/* Takes a sign and leading zeros. An error names the word, the cause and the range. */
bool number_parse(const char *word, Range range, int64_t *value, Phrase *error);

/* 1234567 as "1,234,567", in every locale, unlike printf's own grouping. */
Phrase number_grouped(int64_t value);

static inline bool is_digit(int32_t character) {
    return character >= '0' && character <= '9';
}

static inline int64_t magnitude(int64_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t lesser(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t greater(int32_t a, int32_t b) {
    return a > b ? a : b;
}

/* Returns `least` if it is greater than `most`. */
static inline int64_t clamp64(int64_t value, int64_t least, int64_t most) {
    const int64_t capped = value > most ? most : value;
    return capped < least ? least : capped;
}

/* Wraps `value`, which may be as low as -count, into the range from 0 to count - 1. */
static inline int32_t cycle(int32_t value, int32_t count) {
    return (value + count) % count;
}

static inline int32_t clamp(int64_t value, int32_t least, int32_t most) {
    return (int32_t)clamp64(value, least, most);
}

#endif
